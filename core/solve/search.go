package solve

import (
	"slices"
	"strings"
	"sync/atomic"

	"slidewise/core"
	"slidewise/core/solve/internal/assign"
	"slidewise/core/solve/internal/exact"
	"slidewise/core/solve/internal/grid"
	"slidewise/core/solve/internal/layers"
	"slidewise/core/solve/internal/pattern"
	"slidewise/core/solve/internal/small"
)

const (
	// maxAlternatives is how many assignments of interchangeable tiles the beam
	// tries.
	maxAlternatives = 4
	// maxCandidateCells limits the assignments that a proof goes through, by
	// their cells in all. It admits the 20,160 that a 3x3 can have.
	maxCandidateCells = 200_000
)

// search is the state of one call to Solve. A puzzle without repeated labels is
// a single position: its only alternative and its only candidate.
type search struct {
	Options
	puzzle core.Puzzle
	tables *pattern.Cache
	best   *record

	alternatives []grid.Position // for the beam to choose from
	candidates   []candidate     // for the proof to go through
	floor        int             // a bound for the positions that are not candidates
	countless    bool            // whether there are such positions

	reassignments atomic.Uint64 // how many have begun, which seeds the next
}

// candidate is a position, and the least that a route for it can cost.
type candidate struct {
	grid.Position
	bound int
}

// newSearch records a first route and bound, which take milliseconds at any
// size. It calls finish, then or later, once the route is proven.
func newSearch(p core.Puzzle, opts Options, tables *pattern.Cache, finish func()) *search {
	s := &search{Options: opts, puzzle: p, tables: tables, best: newRecord(opts.Progress, finish)}
	choices := assign.New(p)
	s.listCandidates(choices, p.Size())
	s.alternatives = choices.Promising(maxAlternatives)
	if p.Size().Cells() <= small.MaxCells {
		s.alternatives[0] = s.lowestCandidate().Position
	}
	first := s.layerResult(s.alternatives[0])
	first.LowerBound = s.candidateBound()
	s.best.begin(s.withKnown(first))
	return s
}

func (s *search) listCandidates(choices assign.Choices, size core.Size) {
	positions, floor := choices.Nearest(maxCandidateCells / size.Cells())
	s.floor, s.countless = floor, floor != assign.Unlimited
	if s.Metric == core.Clicks {
		longestRun := max(size.Cols, size.Rows) - 1
		s.floor = (floor-1)/longestRun + 1
	}
	bound := exact.LowerBound
	if size.Cells() <= small.MaxCells {
		bound = small.Cost
	}
	for _, position := range positions {
		s.candidates = append(s.candidates, candidate{position, bound(position, s.Metric)})
	}
}

func (s *search) lowestCandidate() candidate {
	return slices.MinFunc(s.candidates, func(a, b candidate) int { return a.bound - b.bound })
}

// candidateBound returns a bound that holds however tiles are assigned.
func (s *search) candidateBound() int {
	if len(s.candidates) == 0 {
		return s.floor
	}
	return min(s.floor, s.lowestCandidate().bound)
}

// withKnown adds to a result what still holds of the caller's earlier one.
func (s *search) withKnown(r Result) Result {
	known := s.Known
	if known.puzzle != nil && *known.puzzle == *r.puzzle && known.Metric == r.Metric {
		r.LowerBound = max(r.LowerBound, known.LowerBound)
	}
	if s.Method != Layers && known.Route.Cost(r.Metric) < r.Length() && r.puzzle.Verify(known.Route) == nil {
		r.Route, r.Stages = known.Route, known.Stages
	}
	return r
}

func (s *search) layerResult(position grid.Position) Result {
	p := s.puzzle // a copy, so that a result does not keep the search in memory
	result := Result{Metric: s.Metric, puzzle: &p}
	for _, stage := range layers.Solve(position, s.Metric) {
		result.Route = append(result.Route, stage.Route...)
		result.Stages = append(result.Stages, Stage{s.stageName(stage), len(stage.Route)})
	}
	return result
}

func (s *search) stageName(stage layers.Stage) string {
	var tiles []string
	for _, home := range stage.Homes {
		tiles = append(tiles, s.TileName(s.puzzle.Goal().At(home)))
	}
	switch len(tiles) {
	case 0:
		return stage.Place
	case 1:
		return stage.Place + ": " + tiles[0]
	}
	return stage.Place + ": " + strings.Join(tiles, " and ") + " together"
}
