package photo

import (
	"fmt"
	"image"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"

	"slidewise/app/mapping"
	"slidewise/core"
	"slidewise/ui/internal/boardview"
	"slidewise/ui/internal/kit"
	"slidewise/ui/internal/look"
)

// arrangePage maps the scramble by hand. The completed picture is the tray.
func arrangePage(f *Flow, v *kit.View) (fyne.CanvasObject, func() []*kit.Action) {
	m := f.mapper
	board := editedBoard(f, v, func() boardview.Scene {
		scene := boardScene(f)
		if target := m.Board.Target(); target != mapping.NoCell && m.Board.Picked() == mapping.NoCell {
			scene.Tiles[target].Ring, scene.Tiles[target].Text = boardview.Target, m.Board.Typed()
		}
		return scene
	})
	board.OnTap = func(cell int) { m.Board.Tap(cell) }
	tray := boardview.New(v, func() boardview.Scene { return trayScene(f) })
	tray.OnTap = func(cell int) { m.Board.Place(m.Board.Goal().At(cell)) }
	v.Bind(func() { // the arrow keys serve one of the two
		if m.Board.Complete() {
			tray.HideCursor()
		} else {
			board.HideCursor()
		}
	})

	finish := f.finish(func() bool { return true })
	fill := &kit.Action{
		Label: "Fill the rest", Tip: "Put the other pieces in, in order, to swap from there", Keys: kit.Press(fyne.KeyF),
		Enabled: func() bool { return !m.Board.Complete() }, Do: func() { m.Board.Fill() },
	}
	empty := &kit.Action{
		Label: "Clear", Tip: "Send every piece back to the tray", Keys: kit.Press(fyne.KeyDelete),
		Enabled: func() bool { return m.Board.Placed() > 0 }, Do: func() { m.Board.Clear() },
	}
	capture, captureActions := captureCards(f, v)
	main := kit.Column(10,
		kit.Column(2, v.Text(kit.Heading, func() string { return arrangeTitle(m.Board) }), v.Paragraph(kit.Caption, func() string { return arrangeHint(m.Board) })),
		kit.Grow(board),
		kit.Row(look.Gap, v.IconButton(f.common.undo), v.IconButton(f.common.redo), kit.Spacer(), v.Button(fill), v.Button(empty)))
	side := kit.Column(10, append(capture,
		kit.Grow(kit.Card(
			kit.Row(look.Gap, kit.NewText(kit.Heading, "Completed picture"), kit.Spacer(), v.Toggle(f.common.numbers)),
			kit.Grow(kit.Height(110, tray)))))...)

	actions := slices.Concat(typingActions(m, board, tray), []*kit.Action{finish, fill, empty, f.common.undo, f.common.redo, f.common.numbers, f.unpick()}, captureActions)
	return framed(f.bar(v, v.PrimaryButton(finish)), kit.Beside(main, side)), func() []*kit.Action {
		if m.Board.Complete() {
			return slices.Concat(actions, board.CursorActions())
		}
		return slices.Concat(actions, tray.CursorActions())
	}
}

// editedBoard is a board whose pieces are swapped by dragging.
func editedBoard(f *Flow, v *kit.View, scene func() boardview.Scene) *boardview.Board {
	board := boardview.New(v, scene)
	board.OnSwap = func(from, to int) { f.mapper.Board.Swap(from, to) }
	return board
}

// boardScene shows the pieces placed so far.
func boardScene(f *Flow) boardview.Scene {
	board, face := f.mapper.Board, f.face()
	scene := boardview.Scene{Size: board.Size, Editing: true, Sample: face.Pieces[0]}
	for _, label := range board.Cells {
		tile := face.Tile(max(label, core.Gap))
		switch label {
		case core.Gap:
			tile.Tone, tile.Note = boardview.Hole, "gap"
		case mapping.Empty:
			tile.Tone = boardview.Vacant
		}
		scene.Tiles = append(scene.Tiles, tile)
	}
	if picked := board.Picked(); picked != mapping.NoCell {
		scene.Tiles[picked].Ring = boardview.Selected
	}
	return scene
}

// trayScene fades the pieces that are placed, until all are.
func trayScene(f *Flow) boardview.Scene {
	board := f.mapper.Board
	scene := f.face().Scene(board.Goal())
	for cell, tile := range scene.Tiles {
		switch held := board.Holds(tile.Label); {
		case tile.Label == core.Gap && !held:
			tile.Tone, tile.Text = boardview.Vacant, "gap"
		case tile.Label != core.Gap && held && !board.Complete():
			tile.Tone = boardview.Placed
		}
		if picked := board.Picked(); picked != mapping.NoCell && board.Cells[picked] == tile.Label {
			tile.Ring = boardview.Selected
		}
		scene.Tiles[cell] = tile
	}
	return scene
}

func arrangeTitle(b *mapping.Board) string {
	switch {
	case b.Picked() != mapping.NoCell:
		return "Swap it with which piece?"
	case b.Impossible():
		return "All placed, but this board is impossible"
	case b.Complete():
		return "All placed. Does it match yours?"
	}
	return fmt.Sprintf("Which piece is in %s?", b.Size.CellName(b.Target()))
}

func arrangeHint(b *mapping.Board) string {
	switch {
	case b.Typed() != "":
		return fmt.Sprintf("Piece %s: press Space, or type its next digit.", b.Typed())
	case b.Picked() != mapping.NoCell:
		return "Click it here or in the completed picture. Esc lets go."
	case b.Impossible():
		return "Two pieces are probably the wrong way round. Click both to swap them."
	case b.Complete():
		return "Click two pieces, or drag one, to swap them."
	}
	return fmt.Sprintf("Click it in the completed picture, or type its number. %d of %d placed.", b.Placed(), len(b.Cells))
}

// typingActions take numbers with or without spaces between them, so Space picks
// the cell at a cursor only after an arrow key.
func typingActions(m *mapping.Mapper, board, tray *boardview.Board) []*kit.Action {
	typing := func() bool { return m.Board.Typed() != "" }
	actions := []*kit.Action{
		{Label: "Place the typed piece", Keys: append(kit.Press(fyne.KeySpace), kit.Enter()...), Enabled: typing, Do: func() { m.Board.PlaceTyped() }},
		{Label: "Drop the typed digit", Keys: kit.Press(fyne.KeyBackspace), Enabled: typing, Do: func() { m.Board.Unpick() }},
		{Keys: kit.Press(fyne.KeySpace), Enabled: func() bool { return !board.HasCursor() && !tray.HasCursor() }, Do: func() {}},
		{Keys: kit.Press(fyne.KeyComma, fyne.KeySlash), Enabled: typing, Do: func() { m.Board.PlaceTyped() }},
	}
	for digit := range 10 {
		actions = append(actions, &kit.Action{Keys: kit.Press(fyne.KeyName(strconv.Itoa(digit))), Do: func() {
			board.HideCursor()
			tray.HideCursor()
			m.Board.Type(digit)
		}})
	}
	return actions
}

// captureCards offer the quicker way, or keep the capture in view to copy from.
func captureCards(f *Flow, v *kit.View) ([]fyne.CanvasObject, []*kit.Action) {
	m := f.mapper
	hasCapture := func() bool { return m.Review != nil }
	choose := f.chooseCapture("Choose a file…")
	back := &kit.Action{Label: "Back to the capture", Keys: kit.Press(fyne.KeyC), Enabled: hasCapture, Do: m.ShowReview}
	capture := v.Picture(fyne.NewSquareSize(110), func() image.Image {
		if !hasCapture() {
			return nil
		}
		return m.Review.Capture().Thumbnail()
	})
	offer := kit.TintedCard(look.AccentSoft,
		kit.Column(2,
			kit.NewText(kit.Heading, "Have your scramble read for you"),
			kit.Paragraph(kit.Caption.In(look.Ink), "Paste or drop a screenshot or a photo of it.")),
		kit.Row(look.Gap, v.Button(f.common.paste), v.Button(choose)))
	original := kit.Card(kit.Row(look.Gap, kit.NewText(kit.Heading, "Your capture"), kit.Spacer(), v.QuietButton(back)), kit.Grow(capture))
	return []fyne.CanvasObject{v.When(kit.Not(hasCapture), offer), v.When(hasCapture, kit.Grow(original))}, []*kit.Action{choose, back}
}
