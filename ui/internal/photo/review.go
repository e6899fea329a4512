package photo

import (
	"image"
	"slices"

	"fyne.io/fyne/v2"

	"slidewise/app/mapping"
	"slidewise/core"
	"slidewise/imagemap"
	"slidewise/ui/internal/boardview"
	"slidewise/ui/internal/kit"
	"slidewise/ui/internal/look"
	"slidewise/ui/internal/photo/gridview"
)

// reviewPage shows a capture beside its reading, under the verdict.
func reviewPage(f *Flow, v *kit.View) (fyne.CanvasObject, func() []*kit.Action) {
	m := f.mapper
	stale := func() bool { return m.Review.Stale() }
	finish := f.finish(func() bool { return m.Review.HasReading() })
	again := &kit.Action{Label: "Read again", Keys: kit.Enter(), Enabled: stale, Do: m.ReadAgain}
	keep := *finish
	keep.Keys = nil
	byHand := &kit.Action{Label: "Map by hand", Tip: "Place pieces from the completed picture", Keys: kit.Press(fyne.KeyH), Do: m.ShowTray}
	bar := f.bar(v, v.Button(byHand),
		v.When(stale, v.PrimaryButton(again)), v.When(kit.Not(stale), v.PrimaryButton(finish)))

	verdict, verdictActions := verdictCard(f, v, &keep)
	capture, captureActions := capturePane(f, v)
	reading, board := readingPane(f, v)
	gutter := func() fyne.CanvasObject { return kit.Width(look.Gap, kit.Spacer()) }
	body := kit.Padded(look.Margin, 12, kit.Column(10, verdict, kit.Grow(kit.Halves(kit.Row(0, kit.Grow(capture), gutter()), kit.Row(0, gutter(), kit.Grow(reading))))))

	actions := slices.Concat([]*kit.Action{again, finish, byHand, f.common.numbers, f.unpick()}, verdictActions, captureActions)
	return framed(bar, body), func() []*kit.Action {
		if !m.Review.HasReading() {
			return actions
		}
		return slices.Concat(actions, []*kit.Action{f.common.undo, f.common.redo}, board.CursorActions())
	}
}

func capturePane(f *Flow, v *kit.View) (fyne.CanvasObject, []*kit.Action) {
	m := f.mapper
	zoom := zoomAction(v, func() (*image.NRGBA, bool) { return m.Review.Capture().Source(), m.Review.HasReading() })
	another := f.chooseCapture("Choose another capture…")
	grid := gridview.New(v, func() gridview.Scene {
		r := m.Review
		scene := gridview.Scene{Image: r.Capture().Source(), Grid: r.Grid, Free: true, Zoom: zoom.Checked()}
		if doubts := r.Doubts(); len(doubts) > 0 && r.Size == r.Read.Size {
			scene.Marks = map[int]gridview.Mark{}
			for _, doubt := range doubts {
				scene.Marks[doubt.Cell] = gridview.Doubtful
			}
			scene.Marks[doubts[r.Focus()].Cell] = gridview.Current
		}
		return scene
	})
	grid.OnDrag = func(corners imagemap.Quad) { m.Review.SetGrid(mapping.Grid{Corners: corners, Size: m.Review.Size}) }
	grid.OnTap = func(cell int) { m.Review.LookAt(cell) }

	resize := kit.SizePicker{
		Current: func() core.Size { return m.Review.Size },
		Choose:  func(size core.Size) { m.Review.SetGrid(mapping.Grid{Corners: m.Review.Corners, Size: size}) },
	}.Menu(f.window)
	resize.Enabled, resize.Keys = kit.Not(m.Recapturing), kit.Press(fyne.KeyS)
	head := kit.Row(look.Gap, kit.NewText(kit.Heading, "Your capture"), kit.Spacer(),
		v.Button(resize), v.IconButton(zoom), v.IconButton(another), v.IconButton(f.common.paste))
	return kit.Column(look.Gap, head, kit.Grow(grid)), []*kit.Action{resize, zoom, another}
}

// readingPane shows the completed picture while there is no reading.
func readingPane(f *Flow, v *kit.View) (fyne.CanvasObject, *boardview.Board) {
	m := f.mapper
	read := func() bool { return m.Review.HasReading() }
	board := editedBoard(f, v, func() boardview.Scene {
		if !read() {
			return f.face().Scene(m.Board.Goal())
		}
		scene := boardScene(f)
		for _, doubt := range m.Review.Doubts() {
			tile := &scene.Tiles[doubt.Cell]
			tile.Tone, tile.Tip = boardview.Doubtful, "Click to swap in "+pieceName(m.Review.Other(doubt))
		}
		return scene
	})
	board.OnTap = func(cell int) {
		if read() {
			m.Review.Tap(cell)
		}
	}
	head := kit.Row(look.Gap, v.Text(kit.Heading, either(read, "The reading", "Completed picture")), kit.Spacer(),
		v.Toggle(f.common.numbers), v.When(read, kit.Row(look.Gap, v.IconButton(f.common.undo), v.IconButton(f.common.redo))))
	return kit.Column(look.Gap, kit.Height(36, head), kit.Grow(board)), board
}
