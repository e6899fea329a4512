package assign

import (
	"math/rand/v2"
	"slices"
	"testing"

	"slidewise/core"
	"slidewise/core/solve/internal/grid"
)

// dealRepeats deals a puzzle whose tiles share the given number of labels.
func dealRepeats(t *testing.T, size core.Size, kinds int, rng *rand.Rand) core.Puzzle {
	t.Helper()
	labels := make([]int, size.Cells())
	for cell := range labels {
		labels[cell] = 1 + cell%kinds
	}
	labels[rng.IntN(len(labels))] = core.Gap
	goal, err := core.NewBoard(size, labels)
	if err != nil {
		t.Fatal(err)
	}
	return core.Shuffle(goal, rng)
}

// checkPositions fails unless the positions differ, send each tile to a cell
// with its label, and are solvable.
func checkPositions(t *testing.T, p core.Puzzle, positions []grid.Position) {
	t.Helper()
	seen := map[core.Board]bool{}
	for _, position := range positions {
		labels := make([]int, len(position.Homes))
		for cell, home := range position.Homes {
			if p.Start().At(cell) != p.Goal().At(int(home)) {
				t.Fatalf("%v: cell %d is sent to %d", p, cell, home)
			}
			labels[cell] = int(home) + 1
		}
		labels[position.Gap()] = core.Gap
		start, _ := core.NewBoard(p.Size(), labels)
		distinct, err := core.NewPuzzle(start, core.GoalWithout(p.Size(), position.GapHome))
		if err != nil || !distinct.Solvable() || seen[start] {
			t.Fatalf("%v: %v is invalid, impossible or repeated (%v)", p, start, err)
		}
		seen[start] = true
	}
}

func TestPromisingPositionsAreValid(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	for range 100 {
		size := core.Size{Cols: 2 + rng.IntN(15), Rows: 2 + rng.IntN(15)}
		p := dealRepeats(t, size, 1+rng.IntN(size.Cells()), rng)
		positions := New(p).Promising(4)
		if len(positions) < 1 || len(positions) > 4 {
			t.Fatalf("%v: %d positions", p, len(positions))
		}
		checkPositions(t, p, positions)
	}
}

func TestNearestListsEveryPositionBelowItsFloor(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 4))
	for range 20 {
		p := dealRepeats(t, core.Square(4), 5, rng)
		all, floor := New(p).Nearest(100_000)
		if want := solvableWays(p); len(all) != want || floor != Unlimited {
			t.Fatalf("%v: %d positions with floor %d, want all %d", p, len(all), floor, want)
		}
		checkPositions(t, p, all)
		some, floor := New(p).Nearest(30)
		below := slices.IndexFunc(all, func(position grid.Position) bool { return position.Manhattan() >= floor })
		if len(some) > 30 || len(some) != below {
			t.Fatalf("%v: %d positions listed, but %d are below %d", p, len(some), below, floor)
		}
		if !slices.IsSortedFunc(all, func(a, b grid.Position) int { return a.Manhattan() - b.Manhattan() }) {
			t.Fatalf("%v: the positions are out of order", p)
		}
	}
}

func solvableWays(p core.Puzzle) int {
	ways, counts := 1, map[int]int{}
	for _, label := range p.Goal().Labels() {
		counts[label]++
		ways *= counts[label]
	}
	return ways / 2
}
