package workspace

import (
	"slices"

	"slidewise/core"
)

// Slide makes moves by hand. The route's next moves advance it, and its last
// ones undone go back along it; any others leave it.
func (p *Playback) Slide(moves core.Route) {
	board, err := p.Board().Follow(moves)
	if err != nil || len(moves) == 0 {
		return
	}
	now := &p.w.now
	route, _ := p.Route()
	made, left := route.Route[:now.position], route.Route[now.position:]
	switch {
	case startsWith(left, moves):
		now.position += len(moves)
	case startsWith(made.Reversed(), moves):
		now.position -= len(moves)
	default:
		p.restartFrom(board, now.strayed || p.HasRoute() && len(left) > 0)
		return
	}
	p.Pause()
}

func startsWith(route, moves core.Route) bool {
	return len(route) >= len(moves) && slices.Equal(route[:len(moves)], moves)
}

// Strayed reports whether the board was slid off a route, which Rejoin brings
// back.
func (p *Playback) Strayed() bool { return p.w.now.strayed }

// Rejoin undoes the moves made since leaving the route.
func (p *Playback) Rejoin() {
	for p.Strayed() && p.w.CanUndo() {
		p.w.Undo()
	}
}

// Relocate goes on from a board: along the route if it is on it, and otherwise by
// solving again. It refuses a board that sliding cannot have led to.
func (p *Playback) Relocate(board core.Board) (onRoute bool, err error) {
	if err := p.w.now.CanReachGoal(board); err != nil {
		return false, err
	}
	p.w.Edit.leave()
	if position, found := p.w.now.locate(board); found {
		p.w.now.position = position
		p.Pause()
		return true, nil
	}
	p.restartFrom(board, false)
	p.w.Search.Solve()
	return false, nil
}

func (p *Playback) restartFrom(board core.Board, strayed bool) {
	if puzzle, err := core.NewPuzzle(board, p.w.now.Puzzle.Goal()); err == nil {
		p.w.commit(state{Setup: p.w.now.with(puzzle), strayed: strayed})
	}
}

// locate returns the last place on the route that looks like a board.
func (s *state) locate(board core.Board) (position int, found bool) {
	if s.route == nil {
		return 0, false
	}
	want, here := board.Relabel(s.kind), s.Task().Start()
	found = here == want
	for i, m := range s.route.Route {
		if here, _ = here.Slide(m); here == want {
			position, found = i+1, true
		}
	}
	return position, found
}
