package exact

import (
	"slidewise/core/solve/internal/pattern"
)

// spent is what a node's slack wraps round to when it has run out.
const spent = 255

// allow sets one slack of the start from its bound, unless that is out of reach.
func (l *layer) allow(i, bound int) bool {
	l.nodes[0].slack[i] = uint8(min(spent-1, (l.left-bound)/2))
	return bound <= l.left
}

// A probe is a look-up in a table, for the child at the same index in alive.
type probe struct {
	entry       int
	table, rise uint8
}

// views are the bounds that a gauge takes from tables.
type views []*pattern.View

func (vs views) start(l *layer) bool {
	where := locate(l.boards)
	for i, v := range vs {
		bound, cursors := v.Measure(&where, l.nodes[0].place)
		if !l.allow(i, bound) {
			return false
		}
		l.cursors = append(l.cursors, cursors...)
	}
	return true
}

func locate(board []uint8) (where [32]uint8) {
	for cell, tile := range board {
		where[tile%32] = uint8(cell)
	}
	return where
}

// charge takes the probes' rises from one slack, and drops the children that had
// none left. It does not branch on them, as they cannot be predicted.
func (b *brood) charge(view int) {
	kept := 0
	for j, i := range b.alive {
		slack := &b.children[i].slack[view]
		*slack -= b.probes[j].rise
		b.alive[kept] = i
		if *slack != spent {
			kept++
		}
	}
	b.alive = b.alive[:kept]
}

// sums is the gauge for tiles. A step moves one tile, so it changes one table of
// each view, and that table's cursor finds the new entry.
type sums struct{ views }

func (g sums) sift(l *layer, b *brood) {
	stride, first := len(l.cursors)/len(l.nodes), 0
	b.cursors = resized(b.cursors, len(b.children)*len(g.views))
	for n, v := range g.views {
		b.probes = resized(b.probes, len(b.alive))
		cursors := b.cursors[n*len(b.children):]
		for j, i := range b.alive {
			child := &b.children[i]
			parent := int(child.parent)
			table := v.Owner[l.boards[parent*len(l.goal)+int(child.place)]%32]
			from, to := v.Cell[child.place%32], v.Cell[l.nodes[parent].place%32]
			cursors[i], b.probes[j].entry = v.Tables[table].Slide(l.cursors[parent*stride+first+int(table)], from, to)
			b.probes[j].table = table
		}
		for j, i := range b.alive {
			p := &b.probes[j]
			p.rise = v.Tables[p.table].Rise(p.entry, cursors[i].Distance)
			cursors[i].Distance += 2*p.rise - 1
		}
		b.charge(n)
		first += len(v.Tables)
	}
}

func (g sums) inherit(l *layer, b *brood, next *layer) {
	stride := len(l.cursors) / len(l.nodes)
	next.cursors = resized(next.cursors, len(b.alive)*stride)
	for j, i := range b.alive {
		child := &b.children[i]
		cursors := next.cursors[j*stride:][:stride]
		copy(cursors, l.cursors[int(child.parent)*stride:])
		tile, first := l.board(int(child.parent))[child.place]%32, 0
		for n, v := range g.views {
			cursors[first+int(v.Owner[tile])] = b.cursors[n*len(b.children)+int(i)]
			first += len(v.Tables)
		}
	}
}

// singles is the gauge for clicks, whose views have one table each.
type singles struct{ views }

func (g singles) sift(l *layer, b *brood) {
	b.where = resized(b.where, len(b.children))
	var board [pattern.MaxCells]uint8
	for i := range b.children {
		child := &b.children[i]
		cells := copy(board[:], l.board(int(child.parent)))
		l.stepTo(child).Apply(board[:])
		b.where[i] = locate(board[:cells])
	}
	for n, v := range g.views {
		b.probes = resized(b.probes, len(b.alive))
		for j, i := range b.alive {
			b.probes[j].entry = v.Entry(0, &b.where[i], b.children[i].place)
		}
		for j, i := range b.alive {
			b.probes[j].rise = v.Tables[0].Rise(b.probes[j].entry, uint8(l.left)-2*b.children[i].slack[n])
		}
		b.charge(n)
	}
}

func (singles) inherit(*layer, *brood, *layer) {}
