package workspace

import (
	"errors"
	"fmt"
	"hash/crc32"
	"slices"

	"slidewise/app/internal/store"
	"slidewise/app/picture"
	"slidewise/core"
	"slidewise/core/solve"
)

// A puzzle file holds its picture. The session names it instead, as it is
// written at every move.
var (
	puzzleFormat  = store.Format[saved]{Name: "puzzle", Version: 1}
	sessionFormat = store.Format[saved]{Name: "session", Version: 1}
)

type saved struct {
	Start    core.Board    `json:"start"`
	Goal     core.Board    `json:"goal"`
	Alike    [][]int       `json:"alike,omitempty"`
	FromZero bool          `json:"from_zero,omitempty"`
	Repaired []int         `json:"repaired,omitempty"`
	Route    *savedRoute   `json:"route,omitempty"`
	Picture  *savedPicture `json:"picture,omitempty"`

	Following bool `json:"following,omitempty"` // in the session only
}

type savedPicture struct {
	picture.Ref
	Data []byte `json:"data,omitempty"`
}

type savedRoute struct {
	Moves      core.Route   `json:"moves"`
	Position   int          `json:"position"`
	Stages     []savedStage `json:"stages,omitempty"`
	Metric     core.Metric  `json:"metric"`
	LowerBound int          `json:"lower_bound"`
	BoundCheck uint32       `json:"bound_check"`
}

type savedStage struct {
	Name  string `json:"name"`
	Moves int    `json:"moves"`
}

// boundCheck ties a lower bound to its puzzle. A route can be replayed, but a
// bound cannot, and an edited file must not pass for a proof.
func boundCheck(task core.Puzzle, metric core.Metric, bound int) uint32 {
	return crc32.ChecksumIEEE(fmt.Appendf(nil, "%v;%v;%s;%d", task.Start(), task.Goal(), metric, bound))
}

// saved returns all of the state but its picture.
func (s *state) saved() saved {
	file := saved{Start: s.Puzzle.Start(), Goal: s.Puzzle.Goal(), Alike: s.Alike, FromZero: s.FromZero, Repaired: s.repaired}
	if r := s.route; r != nil {
		file.Route = &savedRoute{
			Moves: r.Route, Position: s.position, Metric: r.Metric,
			LowerBound: r.LowerBound, BoundCheck: boundCheck(s.Task(), r.Metric, r.LowerBound),
		}
		for _, stage := range r.Stages {
			file.Route.Stages = append(file.Route.Stages, savedStage(stage))
		}
	}
	return file
}

// Validate makes the store refuse a file that restore would.
func (f *saved) Validate() error {
	_, err := f.restore()
	return err
}

// restore returns all of the state but its picture.
func (f *saved) restore() (state, error) {
	p, err := core.NewPuzzle(f.Start, f.Goal)
	if err != nil {
		return state{}, err
	}
	s := state{Setup: Setup{Puzzle: p, Alike: f.Alike, FromZero: f.FromZero}}
	if len(f.Repaired) > 0 {
		s.repaired = f.Repaired
	}
	noTile := func(label int) bool { return label == core.Gap || f.Goal.Find(label) < 0 }
	noCell := func(cell int) bool { return cell < 0 || cell >= p.Size().Cells() }
	switch {
	case slices.ContainsFunc(slices.Concat(f.Alike...), noTile):
		return state{}, errors.New("a tile marked as alike is not on the board")
	case len(f.Repaired) != 0 && len(f.Repaired) != 2 || slices.ContainsFunc(f.Repaired, noCell):
		return state{}, errors.New("the swapped cells are not two cells of the board")
	case f.Picture != nil && slices.Max(f.Goal.Labels()) > p.Size().Cells():
		return state{}, errors.New("a tile has no piece of the picture")
	case f.Route != nil:
		s.position = f.Route.Position
		s.route, err = f.Route.restore(s.Task())
	}
	return s, err
}

func (r *savedRoute) restore(task core.Puzzle) (*solve.Result, error) {
	if err := task.Verify(r.Moves); err != nil {
		return nil, err
	}
	if r.Position < 0 || r.Position > len(r.Moves) {
		return nil, fmt.Errorf("the route has no move %d", r.Position)
	}
	if r.Metric != core.Tiles && r.Metric != core.Clicks {
		return nil, fmt.Errorf("%q is no way to count moves", r.Metric)
	}
	result := unproven(task, r.Moves, r.Metric)
	if r.BoundCheck == boundCheck(task, r.Metric, r.LowerBound) && r.LowerBound <= result.Length() {
		result.LowerBound = r.LowerBound
	}
	staged := 0
	for _, stage := range r.Stages {
		result.Stages = append(result.Stages, solve.Stage(stage))
		if staged += stage.Moves; stage.Moves < 0 || stage.Moves > len(r.Moves) || staged > len(r.Moves) {
			return nil, errors.New("the stages do not fit the route")
		}
	}
	return result, nil
}

// unproven returns a route from elsewhere with the bound that needs no search.
func unproven(task core.Puzzle, route core.Route, metric core.Metric) *solve.Result {
	bound := task.Manhattan()
	if metric == core.Clicks {
		longestRun := max(task.Size().Cols, task.Size().Rows) - 1
		bound = (bound + longestRun - 1) / longestRun
	}
	return &solve.Result{Route: route, Metric: metric, LowerBound: bound}
}
