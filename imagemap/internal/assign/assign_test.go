package assign

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

// cheapest tries every way to give the free columns to the last rows.
func cheapest(cost [][]float64, free []int) float64 {
	if len(free) == 0 {
		return 0
	}
	best := math.Inf(1)
	for i, col := range free {
		best = min(best, cost[len(cost)-len(free)][col]+cheapest(cost, slices.Concat(free[:i], free[i+1:])))
	}
	return best
}

func TestAgainstExhaustiveSearch(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	for range 200 {
		cost := make([][]float64, 2+rng.IntN(5))
		for row := range cost {
			for range cost {
				cost[row] = append(cost[row], float64(rng.IntN(12)-3))
			}
		}
		columns, total := Best(cost), 0.0
		for row, col := range columns {
			total += cost[row][col]
		}
		if want := cheapest(cost, columns); total != want || len(slices.Compact(slices.Sorted(slices.Values(columns)))) != len(cost) {
			t.Fatalf("%v: %v costs %v, want %v", cost, columns, total, want)
		}
		for row, rival := range Rivals(cost, columns) {
			own := cost[row][columns[row]]
			cost[row][columns[row]] = 1000
			if want := cheapest(cost, columns) - total; math.Abs(rival.Regret-want) > 1e-6 {
				t.Fatalf("%v: row %d has regret %v, want %v", cost, row, rival.Regret, want)
			}
			cost[row][columns[row]] = own
		}
	}
}
