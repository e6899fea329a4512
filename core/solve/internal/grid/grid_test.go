package grid

import (
	"math/rand/v2"
	"testing"

	"slidewise/core"
)

// scrambled returns a position with the gap's home in a cell, and its route.
func scrambled(size core.Size, gapHome int, rng *rand.Rand) (Position, core.Route) {
	p := core.SolvedPuzzle(core.GoalWithout(size, gapHome))
	var walk core.Route
	for len(walk) < 40 {
		step := core.Route{core.Moves()[rng.IntN(4)]}
		if next, err := p.Follow(step); err == nil {
			p, walk = next, append(walk, step...)
		}
	}
	return FromPuzzle(p), walk.Reversed()
}

func TestMirrorsAndInversesKeepTheirRoutes(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	for _, size := range []core.Size{{Cols: 4, Rows: 4}, {Cols: 5, Rows: 3}, {Cols: 2, Rows: 5}} {
		for gapHome := range size.Cells() {
			p, route := scrambled(size, gapHome, rng)
			if !p.After(route).Solved() || !p.Inverse().After(route.Reversed()).Solved() {
				t.Fatalf("%v, gap %d: the route or its reverse fails", size, gapHome)
			}
			mirror := Canonical(size, gapHome)
			q := mirror.Apply(p)
			if row, col := q.Size.RowCol(q.GapHome); q.Size.Cols < q.Size.Rows || 2*row >= q.Size.Rows || 2*col >= q.Size.Cols {
				t.Fatalf("%v, gap %d: mirrored to %v, gap %d", size, gapHome, q.Size, q.GapHome)
			}
			// Restoring four times is no change, so three times is mirroring.
			if mirrored := mirror.Restore(mirror.Restore(mirror.Restore(route))); !q.After(mirrored).Solved() || q.Manhattan() != p.Manhattan() {
				t.Fatalf("%v, gap %d: the mirrored route fails", size, gapHome)
			}
		}
	}
}
