package learn

import (
	"slices"

	"slidewise/core"
)

// nowhere is the cell of a tile that a search does not watch.
const nowhere = -1

// A position is all that matters to one aim: the cells of the gap and of the
// one or two tiles being steered. The other tiles only make way.
type position struct{ gap, tile, other int }

func (p position) withGapAt(cell int) position {
	switch cell {
	case p.tile:
		p.tile = p.gap
	case p.other:
		p.other = p.gap
	}
	p.gap = cell
	return p
}

// steer returns the fewest moves that reach a wanted position and disturb no
// held cell, or nil if there are none.
func steer(size core.Size, from position, held []int, wanted func(position) bool) core.Route {
	blocked := make([]bool, size.Cells())
	for _, cell := range held {
		blocked[cell] = true
	}
	reachedBy := map[position]core.Move{from: 0}
	for queue := []position{from}; len(queue) > 0; queue = queue[1:] {
		at := queue[0]
		if wanted(at) {
			return retrace(size, from, at, reachedBy)
		}
		for _, m := range core.Moves() {
			cell, ok := size.Neighbour(at.gap, m.Opposite())
			if !ok || blocked[cell] {
				continue
			}
			next := at.withGapAt(cell)
			if _, seen := reachedBy[next]; !seen {
				reachedBy[next] = m
				queue = append(queue, next)
			}
		}
	}
	return nil
}

func retrace(size core.Size, from, at position, reachedBy map[position]core.Move) core.Route {
	var route core.Route
	for at != from {
		m := reachedBy[at]
		route = append(route, m)
		cell, _ := size.Neighbour(at.gap, m)
		at = at.withGapAt(cell)
	}
	slices.Reverse(route)
	return route
}
