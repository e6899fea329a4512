// Package small finds shortest routes on boards of up to nine cells, from a
// table of every position's distance to the goal.
package small

import (
	"math/bits"
	"slices"
	"sync"

	"slidewise/core"
	"slidewise/core/solve/internal/grid"
)

// MaxCells is the size of the largest board that has a table.
const MaxCells = 9

// Cost returns the cost of the shortest route from a solvable position.
func Cost(p grid.Position, metric core.Metric) int {
	return tableFor(p, metric).cost(pack(p))
}

// Solve returns a shortest route from a solvable position.
func Solve(p grid.Position, metric core.Metric) core.Route {
	t := tableFor(p, metric)
	var route core.Route
	var steps []step
	at := pack(p)
	for left := t.cost(at); left > 0; left-- {
		steps = t.appendSteps(steps[:0], at)
		nearer := steps[slices.IndexFunc(steps, func(s step) bool { return t.cost(s.to) < left })]
		route = append(route, slices.Repeat(core.Route{nearer.move}, nearer.tiles)...)
		at = nearer.to
	}
	return route
}

// state is a position with four bits for each cell's home. The gap's are zero.
type state struct {
	homes uint64
	gap   int
}

func pack(p grid.Position) state {
	s := state{gap: p.Gap()}
	for cell, home := range p.Homes {
		if cell != s.gap {
			s.homes |= uint64(home) << (4 * cell)
		}
	}
	return s
}

// slide moves the tile in a cell into the gap.
func (s state) slide(from int) state {
	home := s.homes >> (4 * from) & 15
	return state{s.homes ^ home<<(4*from) | home<<(4*s.gap), from}
}

// step is a move, or a run of them, that costs 1.
type step struct {
	to    state
	move  core.Move
	tiles int
}

type tableKey struct {
	size    core.Size
	gapHome int
	runs    bool // whether a run of tiles costs 1
}

type table struct {
	tableKey
	movers [MaxCells][4]int // by gap and move, the cell that slides, or -1
	depths []uint8          // by index, the cost plus 1, so that 0 is "not reached"
}

// tables maps a tableKey to the func that builds its table once. A table takes
// some milliseconds and at most 182 kB, so they are kept for good.
var tables sync.Map

func tableFor(p grid.Position, metric core.Metric) *table {
	key := tableKey{p.Size, p.GapHome, metric == core.Clicks}
	get, ok := tables.Load(key)
	if !ok {
		get, _ = tables.LoadOrStore(key, sync.OnceValue(key.build))
	}
	return get.(func() *table)()
}

// build searches breadth first from the goal.
func (k tableKey) build() *table {
	t := &table{tableKey: k}
	goal := grid.Position{Size: k.size, GapHome: k.gapHome}
	arrangements := 1
	for cell := range k.size.Cells() {
		goal.Homes = append(goal.Homes, uint8(cell))
		arrangements *= cell + 1
		for _, m := range core.Moves() {
			t.movers[cell][m] = -1
			if from, ok := k.size.Neighbour(cell, m.Opposite()); ok {
				t.movers[cell][m] = from
			}
		}
	}
	t.depths = make([]uint8, arrangements/2)
	t.depths[t.index(pack(goal))] = 1
	var steps []step
	var next []state
	for depth, layer := uint8(2), []state{pack(goal)}; len(layer) > 0; depth++ {
		for _, at := range layer {
			steps = t.appendSteps(steps[:0], at)
			for _, s := range steps {
				if i := t.index(s.to); t.depths[i] == 0 {
					t.depths[i] = depth
					next = append(next, s.to)
				}
			}
		}
		layer, next = next, layer[:0]
	}
	return t
}

func (t *table) cost(s state) int { return int(t.depths[t.index(s)]) - 1 }

// index ranks a solvable state by its gap and the order of its tiles. Parity
// settles the order of the last two, so they are left out.
func (t *table) index(s state) int {
	before := uint64(1)<<(4*s.gap) - 1
	tiles := s.homes&before | s.homes>>4&^before
	index, unused := s.gap, ^(uint(1) << t.gapHome)
	for left := t.size.Cells() - 1; left > 2; left-- {
		bit := uint(1) << (tiles & 15)
		index = index*left + bits.OnesCount(unused&(bit-1))
		unused &^= bit
		tiles >>= 4
	}
	return index
}

func (t *table) appendSteps(steps []step, from state) []step {
	for m := range core.Move(4) {
		at := from
		for tiles := 1; t.movers[at.gap][m] >= 0 && (tiles == 1 || t.runs); tiles++ {
			at = at.slide(t.movers[at.gap][m])
			steps = append(steps, step{at, m, tiles})
		}
	}
	return steps
}
