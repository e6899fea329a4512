package playscreen

import (
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"slidewise/app/play"
	"slidewise/core"
	"slidewise/ui/internal/boardview"
	"slidewise/ui/internal/kit"
)

func (s *screen) board() fyne.CanvasObject {
	board := boardview.New(s.View, s.scene)
	board.OnTap = func(cell int) { s.slide(s.game.Puzzle().Start().Push(cell)) }
	paused := kit.Card(
		kit.NewText(kit.Title.Aligned(fyne.TextAlignCenter), "Paused"),
		kit.NewText(kit.Caption, "Click the board or press Space to go on."),
	)
	return container.NewStack(board, s.When(s.in(play.Paused), container.NewCenter(paused)))
}

// slide takes the focus off any button, so that Space is Pause again.
func (s *screen) slide(route core.Route) {
	s.Window.Canvas().Unfocus()
	s.game.Slide(route)
}

func (s *screen) face() boardview.Face {
	options := s.game.Options
	return boardview.Face{Pieces: options.Picture().Pieces(s.game.Puzzle().Size()), Numbers: options.Guide || !options.BarePieces}
}

func (s *screen) scene() boardview.Scene {
	puzzle, face := s.game.Puzzle(), s.face()
	scene := face.Scene(puzzle.Start())
	switch {
	case s.game.State() == play.Paused: // thinking time is playing time
		for cell, tile := range scene.Tiles {
			scene.Tiles[cell] = boardview.Tile{Label: tile.Label, Tone: boardview.Used}
		}
		return scene
	case puzzle.Solved() && face.Pieces != nil: // the reward is the whole picture
		for cell, piece := range face.Pieces {
			scene.Tiles[cell] = boardview.Tile{Label: scene.Tiles[cell].Label, Piece: piece}
		}
		return scene
	}
	scene.MarkHome(puzzle.Goal())
	if s.game.Options.Guide {
		addGuide(scene, puzzle.Goal(), face.Pieces != nil)
	}
	if hint, ok := s.game.Hint(); ok {
		scene.MarkNext(hint.Move, 1)
	}
	return scene
}

// addGuide tells on each tile where it belongs.
func addGuide(scene boardview.Scene, goal core.Board, pictured bool) {
	note := "row %d, col %d"
	switch side := max(scene.Size.Cols, scene.Size.Rows); {
	case side > 9:
		note = "%d,%d"
	case side > 5 || pictured:
		note = "r%d c%d"
	}
	for cell := range scene.Tiles {
		tile := &scene.Tiles[cell]
		if tile.Label == core.Gap {
			continue
		}
		home := goal.Find(tile.Label)
		row, col := scene.Size.RowCol(home)
		tile.Note = fmt.Sprintf(note, row+1, col+1)
		tile.Tip = fmt.Sprintf("Tile %d: %s", tile.Label, scene.Size.CellName(home))
	}
}
