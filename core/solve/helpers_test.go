package solve_test

import (
	"context"
	"errors"
	"math/rand/v2"
	"testing"
	"time"

	"slidewise/core"
	"slidewise/core/solve"
)

var (
	methods = []solve.Method{solve.Short, solve.Shortest, solve.Layers}
	metrics = []core.Metric{core.Tiles, core.Clicks}
)

// ample is a budget that no test comes near, even on a busy machine.
const ample = time.Minute

func newSolver(t *testing.T) *solve.Solver {
	solver := solve.New("")
	t.Cleanup(solver.Close)
	return solver
}

func seeded(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, 0)) }

func puzzle(t *testing.T, start, goal string) core.Puzzle {
	t.Helper()
	from, startErr := core.ParseBoard(start)
	to, goalErr := core.ParseBoard(goal)
	p, err := core.NewPuzzle(from, to)
	if err := errors.Join(startErr, goalErr, err); err != nil {
		t.Fatal(err)
	}
	return p
}

// randomGoal returns any arrangement of tiles that share some number of labels.
func randomGoal(t *testing.T, size core.Size, kinds int, rng *rand.Rand) core.Board {
	t.Helper()
	labels := rng.Perm(size.Cells())
	for cell, label := range labels {
		if label != core.Gap {
			labels[cell] = 1 + label%kinds
		}
	}
	goal, err := core.NewBoard(size, labels)
	if err != nil {
		t.Fatal(err)
	}
	return goal
}

// mustSolve solves a puzzle and checks what holds for every result, those
// reported on the way included.
func mustSolve(ctx context.Context, t *testing.T, solver *solve.Solver, p core.Puzzle, opts solve.Options) solve.Result {
	t.Helper()
	var reports []solve.Result
	watch := opts.Progress
	opts.Progress = func(r solve.Result) {
		if reports = append(reports, r); watch != nil {
			watch(r)
		}
	}
	result, err := solver.Solve(ctx, p, opts)
	if err != nil || len(reports) == 0 {
		t.Errorf("%v: %d reports and error %v", p, len(reports), err)
		return result
	}
	previous := reports[0]
	for _, r := range append(reports, result) {
		if err := p.Verify(r.Route); err != nil || r.LowerBound > r.Length() {
			t.Errorf("%v: route %v with bound %d: %v", p, r.Route, r.LowerBound, err)
		}
		if r.Length() > previous.Length() || r.LowerBound < previous.LowerBound {
			t.Errorf("%v: %d..%d came after %d..%d", p, r.LowerBound, r.Length(), previous.LowerBound, previous.Length())
		}
		previous = r
	}
	return result
}
