package pattern

import (
	"math/bits"
	"runtime"
)

// A Table tells how many steps a pattern of tiles needs to get home.
//
// Neighbouring entries differ by exactly one, so it keeps only the second bit
// of each distance: that tells a search which knows one distance whether the
// next is higher or lower.
type Table struct {
	*space
	goal  stance
	store *memory
	bits  []byte // store's
}

func (t *Table) allocate() (err error) {
	if t.store, err = allocate(t.bytes()); err == nil {
		t.bits = t.store.bytes[:t.bytes()]
	}
	return err
}

// Rise returns 1 if an entry is further from home than its neighbour at the
// given distance, and 0 if it is nearer.
func (t *Table) Rise(entry int, distance uint8) uint8 {
	return ^(t.bits[entry>>3]>>(entry&7) ^ (distance+1)>>1) & 1
}

// distance counts the steps of a walk downhill to the goal.
func (t *Table) distance(st stance) int {
	defer runtime.KeepAlive(t)
	entry, goal := t.entry(st.spots[:t.tiles], st.place), t.entry(t.goal.spots[:t.tiles], t.goal.place)
	lowest := t.bits[entry>>3]>>(entry&7)&1<<1 | uint8(t.colour(st)^t.colour(t.goal))
	distance := 0
	for ; entry != goal; distance++ {
		for next := range t.neighbours(st) {
			st, entry = next, t.entry(next.spots[:t.tiles], next.place)
			if t.Rise(entry, lowest-uint8(distance)) == 0 {
				break
			}
		}
	}
	return distance
}

// A Cursor follows one pattern's tiles as single tiles slide.
type Cursor struct {
	cells    uint32
	order    uint16
	Distance uint8 // modulo 256
}

// Slide moves one of the pattern's tiles into the gap, and returns the new
// cursor with its entry. The caller updates Distance.
func (t *Table) Slide(c Cursor, from, to uint8) (Cursor, int) {
	fromBit, toBit := uint32(1)<<(from&31), uint32(1)<<(to&31)
	others := c.cells &^ fromBit
	before, after := bits.OnesCount32(others&(fromBit-1)), bits.OnesCount32(others&(toBit-1))
	c.cells, c.order = others|toBit, t.jumps[before%maxTiles][after%maxTiles][c.order]
	return c, t.shape(c.cells, from)*t.words*64 + int(c.order)
}

// A View is a way to bound a board: look at it in a mirror that keeps the
// gap's home, then add up the distances of patterns that share no tile.
type View struct {
	Tables []*Table
	Cell   [32]uint8 // where the mirror shows each cell
	Owner  [32]uint8 // for each tile, its index in Tables
	place  [32]uint8 // where the mirror shows each place
	tiles  [][]uint8 // for each table, the tiles that show as its pattern
}

func (v *View) stance(table int, where *[32]uint8, place uint8) stance {
	st := stance{place: v.place[place&31]}
	for i, tile := range v.tiles[table] {
		st.spots[i] = v.Cell[where[tile&31]&31]
	}
	return st
}

// Entry looks a board up in one of the view's tables, given each tile's cell.
func (v *View) Entry(table int, where *[32]uint8, place uint8) int {
	st := v.stance(table, where, place)
	return v.Tables[table].entry(st.spots[:len(v.tiles[table])], st.place)
}

// Measure returns a board's bound, and a cursor for each table. It is slow.
func (v *View) Measure(where *[32]uint8, place uint8) (bound int, cursors []Cursor) {
	for i, t := range v.Tables {
		st := v.stance(i, where, place)
		cells, order := number(st.spots[:t.tiles])
		distance := t.distance(st)
		bound += distance
		cursors = append(cursors, Cursor{cells: cells, order: uint16(order), Distance: uint8(distance)})
	}
	return bound, cursors
}
