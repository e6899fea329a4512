package photo

import (
	"fmt"
	"image"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"slidewise/app/mapping"
	"slidewise/core"
	"slidewise/ui/internal/kit"
	"slidewise/ui/internal/look"
)

// verdict is what the review says of a capture.
type verdict struct {
	title, text string
	ink, fill   look.Colour
}

func verdictOf(m *mapping.Mapper) verdict {
	r, doubts := m.Review, m.Review.Doubts()
	switch {
	case !r.HasReading() && r.Problem != "":
		return verdict{"This capture could not be read", kit.Sentence(r.Problem) + " " + r.Advice, look.Bad, look.BadSoft}
	case r.Stale():
		return verdict{"Fit the grid, then read again",
			"Put the four corners on those of the tiles, inside any frame. Roughly is enough.", look.Link, look.AccentSoft}
	case m.Board.Impossible() && r.Confused && len(doubts) > 0 && doubts[0] == r.Found[0]:
		return verdict{"As read, this board is impossible", fmt.Sprintf(
			"Pieces %s and %s are the likeliest to have been taken for each other. If the reading is right, use it: Fix it is offered next.",
			pieceName(doubts[0].Best), pieceName(doubts[0].RunnerUp)), look.Warn, look.WarnSoft}
	case m.Board.Impossible():
		return verdict{"Like this, the board is impossible",
			"Two pieces are probably the wrong way round. Compare the two sides, or undo your last swap.", look.Warn, look.WarnSoft}
	case len(doubts) > 0:
		title := fmt.Sprintf("%d cells to check", len(doubts))
		if len(doubts) == 1 {
			title = "1 cell to check"
		}
		return verdict{title, "Click a marked piece to swap in the runner-up. Drag any piece to swap it with another.", look.Warn, look.WarnSoft}
	}
	return verdict{"Nothing is in doubt", fmt.Sprintf(
		"It is a %s board, and can be solved. If a piece is wrong all the same, drag it to its place.", kit.SizeName(m.Board.Size)), look.Good, look.GoodSoft}
}

// verdictCard holds the verdict, the doubt being looked at, and the offer to
// treat look-alikes as one. Keep takes the reading as it is.
func verdictCard(f *Flow, v *kit.View, keep *kit.Action) (fyne.CanvasObject, []*kit.Action) {
	m := f.mapper
	plate, title, text := kit.NewPlate(look.Clear, look.Clear, look.Radius), kit.NewText(kit.Heading, ""), kit.Paragraph(kit.Caption.In(look.Ink), "")
	v.Bind(func() {
		said := verdictOf(m)
		plate.Set(said.fill, look.Clear)
		title.SetStyle(kit.Heading.In(said.ink))
		title.SetText(said.title)
		text.SetText(said.text)
	})
	same := &kit.Action{
		Label: "Let pieces that look the same stand for each other", Keys: kit.Press(fyne.KeyA),
		Tip:     "Any of them may end in any of their places, which can make the route shorter",
		Title:   func() string { return sameOffer(m.Review.Same) },
		Enabled: func() bool { return !m.Review.Stale() && len(m.Review.Same) > 0 && !m.Recapturing() },
		Checked: func() bool { return m.Review.SameAccepted() },
		Do:      func() { m.Review.AcceptSame(!m.Review.SameAccepted()) },
	}
	refused := func() bool { return !m.Review.HasReading() && !m.Recapturing() }
	wayOut := kit.Row(look.Margin,
		v.QuietButton(&kit.Action{Label: "Crop the completed picture again", Do: m.ShowCrop}),
		v.QuietButton(&kit.Action{Label: "Choose another picture", Do: m.AnotherPicture}),
		v.QuietButton(&kit.Action{Label: "This is a completed picture", Do: m.CaptureIsPicture}))
	keep.Label = "Use the reading as it is"
	words := kit.Column(3, title, text,
		v.When(refused, wayOut),
		v.When(func() bool { return m.Review.Stale() && keep.Enabled() }, kit.Row(0, v.QuietButton(keep))))
	doubt, actions := doubtPanel(f, v)
	content := kit.Column(2, kit.Height(84, kit.Row(look.Margin, kit.Grow(words), doubt)), v.When(same.Enabled, kit.Row(0, v.Toggle(same))))
	return kit.Backed(plate, kit.Padded(look.Margin, 10, content)), append(actions, same)
}

func sameOffer(groups [][]int) string {
	if len(groups) != 1 {
		return fmt.Sprintf("%d sets of pieces look the same: let those in a set take each other's place", len(groups))
	}
	var names []string
	for _, piece := range slices.Concat(groups...) {
		names = append(names, strconv.Itoa(piece))
	}
	return fmt.Sprintf("Pieces %s look the same: let them take each other's place", listed(names, 8))
}

// doubtPanel shows one doubtful cell of the capture beside its two candidates.
func doubtPanel(f *Flow, v *kit.View) (fyne.CanvasObject, []*kit.Action) {
	m := f.mapper
	count := func() int {
		if m.Review.Stale() {
			return 0
		}
		return len(m.Review.Doubts())
	}
	inDoubt, several := func() bool { return count() > 0 }, func() bool { return count() > 1 }
	doubt := func() (d mapping.Doubt) {
		if inDoubt() {
			d = m.Review.Doubts()[m.Review.Focus()]
		}
		return d
	}
	swapIn := &kit.Action{
		Label: "Swap in the runner-up", Title: func() string { return "Swap in " + pieceName(m.Review.Other(doubt())) },
		Keys: kit.Press(fyne.KeyR), Enabled: inDoubt, Do: func() { m.Review.SwapIn(doubt()) },
	}
	previous := &kit.Action{Label: "Previous doubt", Icon: look.StepBack, Keys: kit.Press(fyne.KeyPageUp), Enabled: several, Do: func() { m.Review.Look(-1) }}
	next := &kit.Action{Label: "Next doubt", Icon: look.StepForward, Keys: kit.Press(fyne.KeyPageDown), Enabled: several, Do: func() { m.Review.Look(1) }}

	figure := func(source func() image.Image, caption func() string) fyne.CanvasObject {
		shown := v.Picture(fyne.Size{}, func() image.Image {
			if !inDoubt() {
				return nil
			}
			return source()
		})
		socket := container.NewStack(kit.NewPlate(look.Frame, look.Clear, 8), kit.Padded(2, 2, shown))
		return kit.Width(72, kit.Column(2, container.NewCenter(kit.Width(66, kit.Height(66, socket))), v.Text(kit.Style{Size: 12, Colour: look.Ink, Align: fyne.TextAlignCenter}, caption)))
	}
	piece := func(verb string, label func() int) fyne.CanvasObject {
		return figure(func() image.Image { return f.face().Piece(label()) }, func() string {
			if label() <= core.Gap {
				return verb + " gap"
			}
			return verb + " " + pieceName(label())
		})
	}
	panel := kit.Row(4,
		figure(func() image.Image { return m.Review.Capture().Pieces(m.Board.Size)[doubt().Cell] }, func() string { return "Capture" }),
		piece("Now", func() int { return m.Board.Cells[doubt().Cell] }),
		piece("Or", func() int { return m.Review.Other(doubt()) }),
		kit.Padded(4, 0, kit.Width(140, kit.Column(look.Gap,
			v.Button(swapIn),
			kit.Row(0, v.IconButton(previous),
				kit.Grow(v.Text(centred(kit.Caption.In(look.Ink)), func() string { return fmt.Sprintf("%d of %d", m.Review.Focus()+1, count()) })),
				v.IconButton(next))))))
	return v.When(inDoubt, panel), []*kit.Action{swapIn, previous, next}
}
