package beam

import (
	"context"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"slidewise/core"
	"slidewise/core/solve/internal/grid"
	"slidewise/core/solve/internal/solvetest"
)

var metrics = []core.Metric{core.Tiles, core.Clicks}

// deal returns a random puzzle with the gap's home anywhere.
func deal(size core.Size, rng *rand.Rand) core.Puzzle {
	return core.Shuffle(core.GoalWithout(size, rng.IntN(size.Cells())), rng)
}

func TestSearchSolvesEveryShape(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 0))
	sides := []int{2, 3, 5, 8, 16}
	for _, cols := range sides {
		for _, rows := range sides {
			for _, metric := range metrics {
				puzzle := deal(core.Size{Cols: cols, Rows: rows}, rng)
				route, _ := Search(t.Context(), grid.FromPuzzle(puzzle), metric, 4)
				if err := puzzle.Verify(route); err != nil {
					t.Errorf("%v by %s: %v", puzzle.Start(), metric, err)
				}
			}
		}
	}
}

func TestSearchIsRepeatable(t *testing.T) {
	p := grid.FromPuzzle(deal(core.Square(6), rand.New(rand.NewPCG(2, 0))))
	first, _ := Search(t.Context(), p, core.Tiles, 50)
	second, _ := Search(t.Context(), p, core.Tiles, 50)
	if !slices.Equal(first, second) {
		t.Errorf("got %v, then %v", first, second)
	}
}

func TestImproveEndsByItselfAtTheShortestRouteOfATinyBoard(t *testing.T) {
	rng := rand.New(rand.NewPCG(4, 0))
	goal := core.Standard.Goal(core.Size{Cols: 4, Rows: 2})
	for _, metric := range metrics {
		costs := solvetest.Costs(goal, metric)
		for _, puzzle := range []core.Puzzle{core.SolvedPuzzle(goal), core.Walk(goal, 1, rng), core.Shuffle(goal, rng), core.Shuffle(goal, rng)} {
			cost := -1
			Improve(t.Context(), grid.FromPuzzle(puzzle), Options{Metric: metric, Workers: 2, Found: func(route core.Route) {
				cost = route.Cost(metric)
			}})
			if want := costs[puzzle.Start()]; cost != want {
				t.Errorf("%v costs %d %s, want %d", puzzle.Start(), cost, metric, want)
			}
		}
	}
}

func TestImproveReportsEverCheaperRoutesUntilCancelled(t *testing.T) {
	for _, metric := range metrics {
		puzzle := deal(core.Square(8), rand.New(rand.NewPCG(5, 0)))
		ctx, cancel := context.WithCancel(t.Context())
		var costs []int
		Improve(ctx, grid.FromPuzzle(puzzle), Options{Metric: metric, Workers: 6, Found: func(route core.Route) {
			if err := puzzle.Verify(route); err != nil {
				t.Error(err)
			}
			if len(costs) > 0 && route.Cost(metric) >= slices.Min(costs) {
				t.Errorf("%d %s came after %v", route.Cost(metric), metric, costs)
			}
			if costs = append(costs, route.Cost(metric)); len(costs) == 3 {
				cancel()
			}
		}})
		cancel()
		if len(costs) < 3 {
			t.Errorf("Improve gave up after %v", costs)
		}
	}
}

func TestImproveReturnsAtItsDeadline(t *testing.T) {
	deadline := time.Now().Add(30 * time.Millisecond)
	p := grid.FromPuzzle(deal(core.Square(10), rand.New(rand.NewPCG(6, 0))))
	Improve(t.Context(), p, Options{Deadline: deadline, Found: func(core.Route) {}})
	if time.Now().Before(deadline) {
		t.Error("Improve left time unused")
	}
}
