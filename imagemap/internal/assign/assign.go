// Package assign pairs rows with columns at the lowest total cost.
package assign

import (
	"math"
	"slices"
)

// Best returns each row's column for a square table of finite costs, by the
// Hungarian method: rows join one by one along the cheapest chain of changes.
func Best(cost [][]float64) []int {
	n := len(cost)
	rowPrice, colPrice := make([]float64, n), make([]float64, n+1)
	owner := slices.Repeat([]int{-1}, n+1) // column n holds the row that is joining
	slack, from, reached := make([]float64, n), make([]int, n), make([]bool, n+1)
	endless := slices.Repeat([]float64{math.Inf(1)}, n)
	for joining := range n {
		owner[n] = joining
		clear(reached)
		copy(slack, endless)
		col := n
		for owner[col] >= 0 {
			reached[col] = true
			row, next := owner[col], -1
			for c, price := range cost[row] {
				if reached[c] {
					continue
				}
				if reduced := price - rowPrice[row] - colPrice[c]; reduced < slack[c] {
					slack[c], from[c] = reduced, col
				}
				if next < 0 || slack[c] < slack[next] {
					next = c
				}
			}
			step := slack[next]
			for c, in := range reached {
				if in {
					rowPrice[owner[c]] += step
					colPrice[c] -= step
				} else if c < n {
					slack[c] -= step
				}
			}
			col = next
		}
		for ; col != n; col = from[col] {
			owner[col] = owner[from[col]]
		}
	}
	columns := make([]int, n)
	for col, row := range owner[:n] {
		columns[row] = col
	}
	return columns
}

// A Rival is the cheapest way to give a row another column.
type Rival struct {
	Row    int     // the row whose column it would take
	Regret float64 // what the total would rise by, with all the changes that follow
}

// Rivals returns each row's Rival, given the result of Best for two rows or more.
func Rivals(cost [][]float64, columns []int) []Rival {
	n := len(cost)
	take := func(row, other int) float64 { return cost[row][columns[other]] - cost[row][columns[row]] }
	// chain[a][b] is the cheapest series of takings that starts at a and robs b.
	chain := make([][]float64, n)
	for a := range chain {
		chain[a] = make([]float64, n)
		for b := range n {
			chain[a][b] = take(a, b) + 1e-9 // rounding must not make a tie a gain
		}
	}
	for via := range n {
		for _, fromA := range chain {
			for b, onward := range chain[via] {
				if total := fromA[via] + onward; total < fromA[b] {
					fromA[b] = total
				}
			}
		}
	}
	rivals := slices.Repeat([]Rival{{Regret: math.Inf(1)}}, n)
	for row := range n {
		for other := range n {
			if regret := take(row, other) + chain[other][row]; other != row && regret < rivals[row].Regret {
				rivals[row] = Rival{other, regret}
			}
		}
	}
	return rivals
}
