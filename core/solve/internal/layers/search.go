package layers

import (
	"slices"

	"slidewise/core"
	"slidewise/core/solve/internal/grid"
)

const (
	maxTracked = 2
	maxCells   = core.MaxSide * core.MaxSide
)

// places holds the cells of the gap and of the tiles that a search tracks.
type places struct {
	gap   uint8
	tiles [maxTracked]uint8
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
	start := places{gap: uint8(p.Gap())}
	var strides [maxTracked]int // an untracked tile keeps 0, and so counts for nothing
	states := len(free)
	for i, home := range homes {
		start.tiles[i] = uint8(slices.Index(p.Homes, uint8(home)))
		strides[i] = states
		states *= len(free)
	}
	s.reset(p.Size, free, states)
	queue := append(s.queue[:0], node{places: start})
	head := 0
	for ; !done(queue[head].places); head++ {
		at := queue[head].places
		for _, e := range s.exits[at.gap] {
			first, second := at.tiles[0], at.tiles[1]
			if first == e.from {
				first = at.gap
			} else if second == e.from && strides[1] != 0 {
				second = at.gap
			}
			if i := s.number[e.from] + s.number[first]*strides[0] + s.number[second]*strides[1]; !s.seen[i] {
				s.seen[i] = true
				queue = append(queue, node{places{e.from, [...]uint8{first, second}}, e.move, int32(head)})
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
