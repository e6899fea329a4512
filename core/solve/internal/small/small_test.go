package small

import (
	"testing"

	"slidewise/core"
	"slidewise/core/solve/internal/grid"
	"slidewise/core/solve/internal/solvetest"
)

// checkAll compares every board that can reach a goal with exhaustive search,
// and returns how many boards there are at each cost.
func checkAll(t *testing.T, goal core.Board, metric core.Metric) map[int]int {
	t.Helper()
	counts := map[int]int{}
	for start, want := range solvetest.Costs(goal, metric) {
		p, err := core.NewPuzzle(start, goal)
		if err != nil {
			t.Fatal(err)
		}
		position := grid.FromPuzzle(p)
		route := Solve(position, metric)
		if err := p.Verify(route); err != nil || route.Cost(metric) != want || Cost(position, metric) != want {
			t.Fatalf("%v to %v needs %d %s, but got %v (%v)", start, goal, want, metric, route, err)
		}
		counts[want]++
	}
	return counts
}

// Package solve has the same test for tiles.
func TestAll3x3BoardsInClicks(t *testing.T) {
	counts, boards := checkAll(t, core.Standard.Goal(core.Square(3)), core.Clicks), 0
	for _, count := range counts {
		boards += count
	}
	if longest := len(counts) - 1; boards != 181_440 || longest != 24 {
		t.Errorf("%d boards need up to %d clicks, want 181440 and 24", boards, longest)
	}
}

func TestRectanglesWithTheGapAnywhere(t *testing.T) {
	for _, metric := range []core.Metric{core.Tiles, core.Clicks} {
		for _, size := range []core.Size{{Cols: 2, Rows: 2}, {Cols: 3, Rows: 2}, {Cols: 2, Rows: 3}} {
			for gap := range size.Cells() {
				checkAll(t, core.GoalWithout(size, gap), metric)
			}
		}
		checkAll(t, core.GoalWithout(core.Size{Cols: 4, Rows: 2}, 1), metric)
	}
}

func BenchmarkTable(b *testing.B) {
	for b.Loop() {
		tableKey{size: core.Square(3), gapHome: 8}.build()
	}
}
