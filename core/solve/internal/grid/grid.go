// Package grid holds the form of a puzzle that the solvers share.
package grid

import (
	"slices"

	"slidewise/core"
)

// Position is a puzzle without labels: each tile is known by its goal cell.
type Position struct {
	Size    core.Size
	Homes   []uint8 // for each cell, the goal cell of its occupant, the gap included
	GapHome int
}

// FromPuzzle converts a puzzle whose labels do not repeat.
func FromPuzzle(p core.Puzzle) Position {
	start, goal := p.Start(), p.Goal()
	homes := make([]uint8, p.Size().Cells())
	for cell, label := range start.Labels() {
		homes[cell] = uint8(goal.Find(label))
	}
	return Position{Size: p.Size(), Homes: homes, GapHome: goal.GapCell()}
}

// Gap returns the empty cell.
func (p Position) Gap() int { return slices.Index(p.Homes, uint8(p.GapHome)) }

// Solved reports whether every tile is home.
func (p Position) Solved() bool { return slices.IsSorted(p.Homes) }

// Manhattan sums the tiles' distances from home.
func (p Position) Manhattan() int {
	total := 0
	for cell, home := range p.Homes {
		if int(home) != p.GapHome {
			total += p.Size.Distance(cell, int(home))
		}
	}
	return total
}

// After returns the position that a legal route leads to.
func (p Position) After(route core.Route) Position {
	gap := p.Gap()
	p.Homes = slices.Clone(p.Homes)
	for _, m := range route {
		from, _ := p.Size.Neighbour(gap, m.Opposite())
		p.Homes[gap], p.Homes[from] = p.Homes[from], p.Homes[gap]
		gap = from
	}
	return p
}

// Inverse exchanges start and goal. A route for it, reversed, is one for p.
func (p Position) Inverse() Position {
	homes := make([]uint8, len(p.Homes))
	for cell, home := range p.Homes {
		homes[home] = uint8(cell)
	}
	return Position{Size: p.Size, Homes: homes, GapHome: p.Gap()}
}
