package assign

import (
	"slices"

	"slidewise/core/solve/internal/grid"
)

// stepsPerListing keeps a listing to some milliseconds. Listing a 3x3 of eight
// like tiles, the most that must succeed, takes nearly all of them.
const stepsPerListing = 1_000_000

// lister enumerates positions by how far their Manhattan distance exceeds the
// least, which is called their slack.
type lister struct {
	position grid.Position
	least    int
	tiles    []tileOptions
	taken    []bool // by goal cell

	found  []grid.Position
	limit  int
	steps  int
	pruned bool // whether the last listing passed over a position with more slack
}

// tileOptions holds the slack that each of its goal cells costs a tile.
type tileOptions struct {
	cell          int
	homes, slacks []int
}

func newLister(c Choices) *lister {
	l := &lister{position: c.base, taken: make([]bool, len(c.base.Homes))}
	l.position.Homes = slices.Clone(c.base.Homes)
	for _, g := range c.groups {
		m := match(g.costs(c.base.Size.Distance))
		for i, cell := range g.cells {
			l.position.Homes[cell] = uint8(g.homes[m.columns[i]])
			l.tiles = append(l.tiles, tileOptions{cell, g.homes, m.slacks(i)})
		}
	}
	l.least = l.position.Manhattan()
	return l
}

// list returns the solvable positions with exactly the given slack, or false if
// they are more than limit or take too long to find.
func (l *lister) list(slack, limit int) ([]grid.Position, bool) {
	l.found, l.limit, l.steps, l.pruned = nil, limit, 0, false
	ok := l.extend(l.tiles, slack)
	return l.found, ok
}

func (l *lister) extend(tiles []tileOptions, slack int) bool {
	if len(tiles) == 0 {
		if slack == 0 && solvable(l.position) {
			found := l.position
			found.Homes = slices.Clone(found.Homes)
			l.found = append(l.found, found)
		}
		return len(l.found) <= l.limit
	}
	tile := tiles[0]
	for i, home := range tile.homes {
		if l.steps++; l.steps > stepsPerListing {
			return false
		}
		if l.taken[home] {
			continue
		}
		if tile.slacks[i] > slack {
			l.pruned = true
			continue
		}
		l.position.Homes[tile.cell], l.taken[home] = uint8(home), true
		ok := l.extend(tiles[1:], slack-tile.slacks[i])
		l.taken[home] = false
		if !ok {
			return false
		}
	}
	return true
}
