// Package assign decides which of several interchangeable tiles goes to which
// of their goal cells.
package assign

import (
	"math"
	"slices"

	"slidewise/core"
	"slidewise/core/solve/internal/grid"
)

// Choices holds the ways to give each tile of a solvable puzzle a goal cell.
// Each way is a position, and half of them are solvable if labels repeat.
type Choices struct {
	base   grid.Position // right for every tile outside the groups
	groups []group
}

// group holds the start and goal cells of a label that repeats.
type group struct {
	cells, homes []int
}

// New finds the interchangeable tiles of a solvable puzzle.
func New(p core.Puzzle) Choices {
	start, goal := p.Start(), p.Goal()
	byLabel := make([]group, p.Size().Cells()) // each at the first goal cell of its label
	for cell := range byLabel {
		from, to := &byLabel[goal.Find(start.At(cell))], &byLabel[goal.Find(goal.At(cell))]
		from.cells, to.homes = append(from.cells, cell), append(to.homes, cell)
	}
	c := Choices{base: grid.Position{Size: p.Size(), Homes: make([]uint8, p.Size().Cells()), GapHome: goal.GapCell()}}
	for _, g := range byLabel {
		if len(g.cells) == 1 {
			c.base.Homes[g.cells[0]] = uint8(g.homes[0])
		} else if len(g.cells) > 1 {
			c.groups = append(c.groups, g)
		}
	}
	return c
}

// Promising returns up to count solvable positions that should have short
// routes, the likeliest first.
func (c Choices) Promising(count int) []grid.Position {
	if len(c.groups) == 0 {
		return []grid.Position{c.base}
	}
	p := c.base
	p.Homes = slices.Clone(p.Homes)
	for _, g := range c.groups {
		for i, j := range match(g.costs(c.effort)).columns {
			p.Homes[g.cells[i]] = uint8(g.homes[j])
		}
	}
	if solvable(p) {
		// It is two trades to another solvable position.
		others := slices.DeleteFunc(c.trades(c.trades(p, 1)[0], count), func(other grid.Position) bool {
			return slices.Equal(other.Homes, p.Homes)
		})
		return append([]grid.Position{p}, others[:min(len(others), count-1)]...)
	}
	return c.trades(p, count)
}

// effort rates a tile's journey. Two middling ones are less work than a short
// and a long one, which would cross, so it grows faster than the distance.
func (c Choices) effort(cell, home int) int {
	distance := c.base.Size.Distance(cell, home)
	return distance * (distance + 4)
}

// trades returns the positions of least effort in which two tiles of p have
// exchanged their goals.
func (c Choices) trades(p grid.Position, count int) []grid.Position {
	type trade struct{ a, b, extra int }
	var all []trade
	for _, g := range c.groups {
		for i, a := range g.cells {
			for _, b := range g.cells[:i] {
				homeA, homeB := int(p.Homes[a]), int(p.Homes[b])
				all = append(all, trade{a, b, c.effort(a, homeB) + c.effort(b, homeA) - c.effort(a, homeA) - c.effort(b, homeB)})
			}
		}
	}
	slices.SortFunc(all, func(x, y trade) int { return x.extra - y.extra })
	var positions []grid.Position
	for _, t := range all[:min(count, len(all))] {
		traded := p
		traded.Homes = slices.Clone(p.Homes)
		traded.Homes[t.a], traded.Homes[t.b] = p.Homes[t.b], p.Homes[t.a]
		positions = append(positions, traded)
	}
	return positions
}

// Unlimited is the floor of the positions left out when none are.
const Unlimited = math.MaxInt32

// Nearest returns up to limit solvable positions of least Manhattan distance,
// and a floor under the Manhattan distance of all the others.
func (c Choices) Nearest(limit int) (positions []grid.Position, floor int) {
	l := newLister(c)
	// Every position's distance has the same parity.
	for slack := 0; ; slack += 2 {
		found, ok := l.list(slack, limit-len(positions))
		if !ok {
			return positions, l.least + slack
		}
		positions = append(positions, found...)
		if !l.pruned {
			return positions, Unlimited
		}
	}
}

func (g group) costs(cost func(cell, home int) int) [][]int {
	costs := make([][]int, len(g.cells))
	for i, cell := range g.cells {
		costs[i] = make([]int, len(g.homes))
		for j, home := range g.homes {
			costs[i][j] = cost(cell, home)
		}
	}
	return costs
}

// solvable applies the rule of [core.Puzzle.Solvable] to a position.
func solvable(p grid.Position) bool {
	homes, swaps := slices.Clone(p.Homes), 0
	for cell := range homes {
		for home := homes[cell]; int(home) != cell; home = homes[cell] {
			homes[cell], homes[home] = homes[home], home
			swaps++
		}
	}
	return swaps%2 == p.Size.Distance(p.Gap(), p.GapHome)%2
}
