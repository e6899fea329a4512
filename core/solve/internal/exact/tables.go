package exact

import "slidewise/core/solve/internal/pattern"

// spent is what a node's slack wraps round to when it has run out.
const spent = 255

// allow sets one slack of the start from its bound, unless that is out of reach.
func (l *layer) allow(i, bound int) bool {
	l.nodes[0].slack[i] = uint8(min(spent-1, (l.left-bound)/2))
	return bound <= l.left
}

// A survey remembers what views make of the start, which is slow to measure and
// the same in every round.
type survey map[vantage]measure

type vantage struct {
	view  *pattern.View
	place uint8
}

type measure struct {
	bound   int
	cursors []pattern.Cursor
}

// tabled holds what the gauges that use tables share.
type tabled struct {
	views  []*pattern.View
	survey survey
}

func (g tabled) start(l *layer) bool {
	where := locate(l.boards)
	for i, v := range g.views {
		at := vantage{v, l.nodes[0].place}
		m, ok := g.survey[at]
		if !ok {
			m.bound, m.cursors = v.Measure(&where, at.place)
			g.survey[at] = m
		}
		if !l.allow(i, m.bound) {
			return false
		}
		l.cursors = append(l.cursors, m.cursors...)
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
func (b *brood) charge(view uint) {
	alive, children, probes, kept := b.alive, b.children, b.probes[:len(b.alive)], 0
	for j, i := range alive {
		slack := &children[i].slack[view%pattern.MaxViews]
		*slack -= probes[j].Rise
		alive[kept] = i
		if *slack != spent {
			kept++
		}
	}
	b.alive = alive[:kept]
}

// sums is the gauge for tiles. A step moves one tile, so it changes one table of
// each view, and that table's cursor finds the new entry.
type sums struct{ tabled }

func (g sums) sift(l *layer, b *brood) {
	stride, first := len(l.cursors)/len(l.nodes), 0
	b.cursors = resized(b.cursors, len(b.children)*len(g.views))
	for n, v := range g.views {
		b.probes = resized(b.probes, len(b.alive))
		probes, children, parents := b.probes, b.children, l.cursors[first:]
		for j, i := range b.alive {
			child, p := &children[i], &probes[j]
			p.Cursor = parents[int(child.parent)*stride+v.Owner(child.tile)]
			p.Tile, p.From, p.To = child.tile, child.place, child.from
		}
		v.Slide(probes)
		cursors := b.cursors[n*len(children):]
		for j, i := range b.alive {
			cursors[i] = probes[j].Cursor
		}
		b.charge(uint(n))
		first += v.Patterns()
	}
}

func (g sums) inherit(l *layer, b *brood, next *layer) {
	stride := len(l.cursors) / len(l.nodes)
	next.cursors = resized(next.cursors, len(b.alive)*stride)
	to, from, first := next.cursors, l.cursors, 0
	for j := range next.nodes {
		copy(to[j*stride:][:stride], from[int(next.nodes[j].parent)*stride:])
	}
	for n, v := range g.views {
		changed, nodes := b.cursors[n*len(b.children):], next.nodes[:len(b.alive)]
		for j, i := range b.alive {
			to[j*stride+first+v.Owner(nodes[j].tile)] = changed[i]
		}
		first += v.Patterns()
	}
}

// singles is the gauge for clicks, whose views have one table each.
type singles struct{ tabled }

func (g singles) sift(l *layer, b *brood) {
	b.where = resized(b.where, len(b.children))
	var board [pattern.MaxCells]uint8
	for i := range b.children {
		child := &b.children[i]
		cells := copy(board[:], l.board(int(child.parent)))
		l.step(child.link).Apply(board[:])
		b.where[i] = locate(board[:cells])
	}
	for n, v := range g.views {
		b.probes = resized(b.probes, len(b.alive))
		for j, i := range b.alive {
			child := &b.children[i]
			v.Aim(&b.probes[j], &b.where[i], child.place)
			b.probes[j].Distance = uint8(l.left) - 2*child.slack[n]
		}
		v.Read(b.probes)
		b.charge(uint(n))
	}
}

func (singles) inherit(*layer, *brood, *layer) {}
