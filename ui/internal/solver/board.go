package solver

import (
	"fmt"

	"slidewise/app/workspace"
	"slidewise/core/notation"
	"slidewise/ui/internal/boardview"
	"slidewise/ui/internal/routeview"
)

func newBoard(b base) *boardview.Board {
	board := boardview.New(b.View, b.scene)
	board.OnTap, board.OnSwap = b.work.Edit.Click, b.work.Edit.Swap
	b.Bind(func() {
		routeview.Animate(b.app, board)
		if b.sliding() {
			board.HideCursor()
		}
	})
	return board
}

func (b base) scene() boardview.Scene {
	edit := b.work.Edit
	var scene boardview.Scene
	switch edit.Mode() {
	case workspace.EditingGoal, workspace.MarkingAlike:
		scene = b.face().Scene(edit.Board())
	case workspace.EditingStart:
		scene = routeview.Standing(b.app, edit.Board())
		b.markStart(scene)
	default:
		if scene = routeview.Scene(b.app, notation.OfTile); b.work.Playback.AtStart() {
			b.markStart(scene)
		}
	}
	scene.Editing = !b.sliding()
	b.markAlike(scene)
	scene.Select(edit.Picked())
	return scene
}

// markStart points to what Fix it swapped, or to what may have been mixed up.
func (b base) markStart(scene boardview.Scene) {
	for _, cell := range b.work.Edit.Repaired() {
		scene.Tiles[cell].Ring = boardview.Target
	}
	for _, pair := range b.work.Suspects() {
		scene.Tiles[pair[0]].Tone, scene.Tiles[pair[1]].Tone = boardview.Doubtful, boardview.Doubtful
	}
}

// markAlike gives the tiles of each group one letter.
func (b base) markAlike(scene boardview.Scene) {
	for cell, tile := range scene.Tiles {
		if group := b.work.Setup().Group(tile.Label); group >= 0 {
			scene.Tiles[cell].Note = fmt.Sprintf("= %c", 'A'+group%26)
			scene.Tiles[cell].Tip = "Interchangeable with the tiles that have this letter"
		}
	}
}
