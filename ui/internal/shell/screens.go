package shell

import (
	"slidewise/app/workspace"
	"slidewise/core"
	"slidewise/ui/internal/follow"
	"slidewise/ui/internal/kit"
	"slidewise/ui/internal/learnscreen"
	"slidewise/ui/internal/photo"
	"slidewise/ui/internal/playscreen"
	"slidewise/ui/internal/solver"
)

// screens are the parts of the window.
type screens struct {
	solver, play, learn *kit.Screen
	follow              *follow.Page
	photo               *photo.Flow
}

// newScreens builds the screens, and the links from each to the others.
func newScreens(s *Shell) screens {
	var all screens
	moveFor := func(key core.Move) core.Move { return s.App.Game.Options.MoveFor(key) }
	all.photo = photo.New(s.Window, s.App.Mapper, s.App.Settings)
	all.follow = follow.New(s.Window, s.App, all.photo)
	all.solver = solver.New(s.Window, s.App, solver.Links{
		Photo: all.photo, Follow: all.follow.Show, MoveFor: moveFor,
	})
	all.play = playscreen.New(s.Window, s.App.Game, playscreen.Links{Solve: s.solve, Coach: s.coach})
	all.learn = learnscreen.New(s.Window, s.App.Course, learnscreen.Links{
		SolverBoard: s.App.Workspace.Setup,
		GameBoard:   s.App.Game.HandOver,
		Coach:       s.coach,
		MoveFor:     moveFor,
	})
	return all
}

// solve turns to the solver, at work on a board from another screen.
func (s *Shell) solve(setup workspace.Setup) {
	s.App.Workspace.Set(setup)
	s.show(s.screens.solver)
	s.App.Workspace.Search.Solve()
}

// coach turns to the coach, with a board from another screen.
func (s *Shell) coach(setup workspace.Setup) {
	if err := s.App.Course.Coach(setup); err != nil {
		s.Window.Fail("The coach cannot take this board", err)
		return
	}
	s.show(s.screens.learn)
}

// all lists the screens in the order of the bar.
func (s screens) all() []*kit.Screen { return []*kit.Screen{s.solver, s.play, s.learn} }
