package playscreen

import (
	"fmt"
	"strconv"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"slidewise/app/play"
	"slidewise/ui/internal/kit"
	"slidewise/ui/internal/look"
)

func (s *screen) scoreCard() fyne.CanvasObject {
	game := s.game
	figure := func(name string, now func() string, best func(play.Record) string) fyne.CanvasObject {
		return kit.Column(0,
			kit.NewText(kit.Caption, name),
			s.Text(kit.Title, func() string {
				if game.Options.HideCounter && game.State() != play.Won {
					return "–"
				}
				return now()
			}),
			s.Text(kit.Caption, func() string {
				if record, ok := game.Records.Of(game.Puzzle().Size()); ok {
					return "Best " + best(record)
				}
				return "No record yet"
			}),
		)
	}
	moves := figure("Moves",
		func() string { return strconv.Itoa(game.Moves()) },
		func(r play.Record) string { return strconv.Itoa(r.Moves) })
	clock := figure("Time", s.clock, func(r play.Record) string { return exactTime(r.Time()) })
	return kit.Card(kit.Row(look.Gap,
		kit.Grow(kit.Halves(moves, clock)),
		container.NewCenter(kit.Width(108, container.NewStack(
			s.When(func() bool { return s.in(play.Ready)() || s.in(play.Running)() }, s.PrimaryButton(s.do.pause)),
			s.When(s.in(play.Paused), s.PrimaryButton(s.do.resume)),
			s.When(s.in(play.Won), s.PrimaryButton(s.do.again)),
		))),
	))
}

func (s *screen) clock() string {
	if s.game.State() == play.Won {
		return exactTime(s.game.Elapsed())
	}
	return roughTime(s.game.Elapsed())
}

// roughTime writes "1:07", or "1:02:07".
func roughTime(d time.Duration) string {
	seconds := int(d.Seconds())
	if d >= time.Hour {
		return fmt.Sprintf("%d:%02d:%02d", seconds/3600, seconds/60%60, seconds%60)
	}
	return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
}

// exactTime writes "1:07.4".
func exactTime(d time.Duration) string {
	return fmt.Sprintf("%s.%d", roughTime(d), d.Milliseconds()/100%10)
}

func showRecords(w *kit.Window, records *play.Records) {
	d := w.NewDialog("Records")
	sizes := records.Sizes()
	right := fyne.TextAlignTrailing
	table := container.NewGridWithColumns(3,
		kit.NewText(kit.Caption, "Size"),
		kit.NewText(kit.Caption.Aligned(right), "Fewest moves"),
		kit.NewText(kit.Caption.Aligned(right), "Least time"))
	for _, size := range sizes {
		record, _ := records.Of(size)
		table.Add(kit.Height(22, kit.NewText(kit.Strong, kit.SizeName(size))))
		table.Add(kit.NewText(kit.Body.Aligned(right), strconv.Itoa(record.Moves)))
		table.Add(kit.NewText(kit.Body.Aligned(right), exactTime(record.Time())))
	}
	list := kit.Height(min(table.MinSize().Height, 280), container.NewVScroll(kit.Padded(look.Gap, 0, table)))
	if len(sizes) == 0 {
		list = kit.Column(0, kit.NewText(kit.Body, "There are no records yet."))
	}
	reset := &kit.Action{Label: "Reset records…", Enabled: func() bool { return len(sizes) > 0 }, Do: func() {
		d.Close()
		w.Confirm("Reset the records?", "The best moves and times of every size will be forgotten for good.", "Reset", records.Reset)
	}}
	d.Show(kit.Column(look.Margin, list,
		kit.Paragraph(kit.Caption, "Only a game without hints, undo or other help sets a record. Records stay on this computer."),
		kit.Row(0, d.QuietButton(reset)),
	))
}
