package layers

import (
	"slices"

	"slidewise/core"
	"slidewise/core/solve/internal/grid"
)

const maxCells = core.MaxSide * core.MaxSide

// places holds the cells of the gap and of the tiles that a search tracks.
type places struct {
	gap, first, second uint8
}

type node struct {
	places
	move   core.Move
	parent int32
}

type exit struct {
	from uint8 // the cell whose tile slides
	move core.Move
}

// search moves a tile or two by breadth-first search, treating all the others
// as alike. It keeps its memory from one run to the next.
type search struct {
	exits  [maxCells][]exit
	number [maxCells]int // of each free cell
	queue  []node
	seen   []bool
}

// run returns a shortest route through the free cells after which done holds
// for the tiles with the given homes. Such a route must exist.
func (s *search) run(p grid.Position, free, homes []int, done func(places) bool) core.Route {
	cellOf := func(home int) uint8 { return uint8(slices.Index(p.Homes, uint8(home))) }
	// A lone tile is tracked as both first and second, and counted once.
	start := places{cellOf(p.GapHome), cellOf(homes[0]), cellOf(homes[len(homes)-1])}
	n := len(free)
	secondStride := n * n * (len(homes) - 1)
	s.reset(p.Size, free, n*max(n, secondStride))
	queue, head := s.queue[:0], 0
	queue = append(queue, node{places: start})
	for ; !done(queue[head].places); head++ {
		at := queue[head].places
		for _, e := range s.exits[at.gap] {
			next := places{e.from, at.first, at.second}
			if next.first == e.from {
				next.first = at.gap
			}
			if next.second == e.from {
				next.second = at.gap
			}
			if i := s.number[next.gap] + s.number[next.first]*n + s.number[next.second]*secondStride; !s.seen[i] {
				s.seen[i] = true
				queue = append(queue, node{next, e.move, int32(head)})
			}
		}
	}
	s.queue = queue
	return s.routeTo(head)
}

func (s *search) reset(size core.Size, free []int, states int) {
	s.seen = slices.Grow(s.seen[:0], states)[:states]
	clear(s.seen)
	var isFree [maxCells]bool
	for number, cell := range free {
		s.number[cell], isFree[cell] = number, true
	}
	for _, cell := range free {
		s.exits[cell] = s.exits[cell][:0]
		for _, m := range core.Moves() {
			if from, ok := size.Neighbour(cell, m.Opposite()); ok && isFree[from] {
				s.exits[cell] = append(s.exits[cell], exit{uint8(from), m})
			}
		}
	}
}

func (s *search) routeTo(last int) core.Route {
	var route core.Route
	for i := last; i > 0; i = int(s.queue[i].parent) {
		route = append(route, s.queue[i].move)
	}
	slices.Reverse(route)
	return route
}
