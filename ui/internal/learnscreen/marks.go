package learnscreen

import (
	"slidewise/app/learn"
	"slidewise/core"
	"slidewise/ui/internal/boardview"
)

// marked draws a board as the method sees it: finished layers shaded, a star on
// each tile in hand, and a ring where it goes.
func marked(face boardview.Face, p core.Puzzle, finished []int, targets []learn.Target) boardview.Scene {
	board := p.Start()
	scene := face.Scene(board)
	if p.Solved() {
		scene.MarkHome(p.Goal())
		return scene
	}
	for _, cell := range learn.Placed(p) {
		if board.At(cell) != core.Gap {
			scene.Tiles[cell].Tone = boardview.Home
		}
	}
	for _, cell := range finished {
		switch board.At(cell) {
		case p.Goal().At(cell):
			scene.Tiles[cell].Tone = boardview.Settled
		case core.Gap:
		default:
			scene.Tiles[cell].Tone = boardview.Wrong
		}
	}
	for _, target := range targets {
		note := "gap here"
		if target.Label != core.Gap {
			note = face.Name(target.Label) + " here"
			scene.Tiles[board.Find(target.Label)].Tone = boardview.Focus
		}
		if place := &scene.Tiles[target.Cell]; place.Label != target.Label {
			place.Ring, place.Note = boardview.Target, note
		}
	}
	return scene
}
