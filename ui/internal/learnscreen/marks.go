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
	scene.MarkHome(p.Goal())
	if p.Solved() {
		return scene
	}
	for _, cell := range finished {
		if tile := &scene.Tiles[cell]; tile.Tone == boardview.Home {
			tile.Tone = boardview.Settled
		} else if tile.Label != core.Gap {
			tile.Tone = boardview.Wrong
		}
	}
	for _, target := range targets {
		name := "gap"
		if target.Label != core.Gap {
			name = face.Name(target.Label)
			scene.Tiles[board.Find(target.Label)].Tone = boardview.Focus
		}
		place := &scene.Tiles[target.Cell]
		if place.Ring = boardview.Target; place.Label != target.Label {
			place.Note = name + " goes here"
		}
	}
	return scene
}
