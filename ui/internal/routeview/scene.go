// Package routeview shows the workspace's route: on the board, as the present
// move, and as a list.
package routeview

import (
	"time"

	"slidewise/app"
	"slidewise/app/settings"
	"slidewise/app/workspace"
	"slidewise/core"
	"slidewise/core/notation"
	"slidewise/ui/internal/boardview"
	"slidewise/ui/internal/kit"
)

// Face returns how the tiles of a setup are drawn.
func Face(a *app.App, setup workspace.Setup) boardview.Face {
	return boardview.Face{Pieces: setup.Picture.Pieces(setup.Puzzle.Size()), Numbers: a.Settings.Numbers, FromZero: setup.FromZero}
}

// Standing returns a board of the workspace's puzzle, with the tiles that are
// home ticked.
func Standing(a *app.App, board core.Board) boardview.Scene {
	setup := a.Workspace.Setup()
	scene := Face(a, setup).Scene(board)
	if setup.Picture != nil && board == setup.Puzzle.Goal() {
		return scene // ticks would only spoil the picture
	}
	for cell, tile := range scene.Tiles {
		if tile.Label != core.Gap && setup.AtHome(cell, tile.Label) {
			scene.Tiles[cell].Tone = boardview.Home
		}
	}
	return scene
}

// Scene returns the board at the present place on the route, with an arrow on
// the tiles that slide next, or on the gap.
func Scene(a *app.App, direction notation.Direction) boardview.Scene {
	board := a.Workspace.Playback.Board()
	scene := Standing(a, board)
	step, ok := a.Workspace.Playback.Next()
	switch {
	case !ok:
	case direction == notation.OfGap:
		scene.MarkGapNext(step.Move, len(step.Labels))
	default:
		scene.MarkNext(step.Move, len(step.Labels))
	}
	return scene
}

// Animate keeps a board's slides shorter than the playback's steps.
func Animate(a *app.App, board *boardview.Board) {
	board.SlideTime = min(200*time.Millisecond, a.Workspace.Playback.StepTime()*3/5)
}

// Directions returns the choice between naming the tile's way and the gap's.
func Directions(stored *settings.Settings, field func(*settings.Values) *notation.Direction) []*kit.Action {
	return kit.Setting(stored, []notation.Direction{notation.OfTile, notation.OfGap},
		func(d notation.Direction) string { return "the " + string(d) }, field)
}
