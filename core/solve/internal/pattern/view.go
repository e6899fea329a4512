package pattern

import (
	"math/bits"
	"runtime"
	"unsafe"
)

// A View is a way to bound a board: look at it in a mirror that keeps the gap's
// home, then add up the distances of patterns that share no tile.
//
// Its arrays have 32 elements so that masked indexes need no bounds check.
type View struct {
	cell, place [32]uint8  // where the mirror shows each
	tiles       [][]uint8  // for each pattern, the tiles that show as it
	owner       [32]uint8  // for each tile, its pattern
	tables      [32]*table // for each tile, its pattern's
}

// Patterns counts the view's patterns.
func (v *View) Patterns() int { return len(v.tiles) }

// Owner returns the index of a tile's pattern.
func (v *View) Owner(tile uint8) int { return int(v.owner[tile%32]) }

// A Cursor follows one pattern as the board changes.
type Cursor struct {
	cells    uint32
	order    order
	Distance uint8 // from home, modulo 256
}

// Measure returns a board's bound and a cursor for each pattern, given each
// tile's cell. It is far slower than a probe.
func (v *View) Measure(where *[32]uint8, place uint8) (bound int, cursors []Cursor) {
	for _, tiles := range v.tiles {
		st := stance{place: v.place[place]}
		for i, tile := range tiles {
			st.spots[i] = v.cell[where[tile]]
		}
		cells, order := number(st.spots[:len(tiles)])
		distance := 0
		v.guard(func() { distance = v.tables[tiles[0]].distance(st) })
		bound += distance
		cursors = append(cursors, Cursor{cells: cells, order: order, Distance: uint8(distance)})
	}
	return bound, cursors
}

// A Probe asks what one step does to a pattern's distance.
type Probe struct {
	Cursor
	Tile, From, To uint8 // for Slide
	Rise           uint8 // the answer: 1 if the distance rose, 0 if it fell
	place          uint8
	index          int // the rank of the cells, then the entry
}

// Slide moves each probe's tile into the gap, then reads the probes.
func (v *View) Slide(probes []Probe) {
	mixes := blockMixes()
	for i := range probes {
		p := &probes[i]
		t := v.tables[p.Tile%32]
		p.place = v.cell[p.From%32]
		from, to := uint32(1)<<(p.place%32), uint32(1)<<(v.cell[p.To%32]%32)
		others := p.cells &^ from
		p.cells = others | to
		p.index = t.rank(p.cells)
		before, after := bits.OnesCount32(others&(from-1)), bits.OnesCount32(others&(to-1))
		p.order = mixes.apply(t.jumps[before&(maxTiles-1)][after&(maxTiles-1)], p.order)
		prefetch(unsafe.Pointer(&t.covers[p.index]))
	}
	v.Read(probes)
}

// Aim points a probe at a board, given each tile's cell, in a view of one pattern.
func (v *View) Aim(p *Probe, where *[32]uint8, place uint8) {
	var spots [maxTiles]uint8
	tiles := v.tiles[0]
	for i, tile := range tiles {
		spots[i%maxTiles] = v.cell[where[tile%32]%32]
	}
	p.cells, p.order = number(spots[:len(tiles)])
	p.Tile, p.place, p.index = tiles[0], v.place[place%32], v.tables[tiles[0]%32].rank(p.cells)
}

// Read sets the probes' Rise, and takes their Distance from before the step to
// after. It asks memory for every entry before it waits for any.
func (v *View) Read(probes []Probe) {
	for i := range probes {
		p := &probes[i]
		t := v.tables[p.Tile%32]
		p.index = t.entry(t.shape(p.index, p.place), p.order)
		prefetch(unsafe.Pointer(&t.bits[p.index>>3]))
	}
	v.guard(func() {
		for i := range probes {
			p := &probes[i]
			p.Rise = rise(v.tables[p.Tile%32].bit(p.index), p.Distance)
			p.Distance += 2*p.Rise - 1
		}
	})
}

// guard calls read, which looks at the tables' bits. If a file fails it, the
// answers are arbitrary, and the set is no longer intact.
func (v *View) guard(read func()) {
	if !survive(read) {
		for _, tiles := range v.tiles {
			v.tables[tiles[0]].store.faulted.Store(true)
		}
	}
	runtime.KeepAlive(v)
}
