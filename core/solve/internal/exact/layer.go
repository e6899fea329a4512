package exact

import (
	"bytes"
	"encoding/binary"
	"hash/maphash"
	"slices"
	"sync"

	"slidewise/core/solve/internal/pattern"
	"slidewise/core/solve/internal/steps"
)

// A node is a board in a layer.
type node struct {
	// slack holds, for each of the gauge's bounds, how many more steps may raise
	// it before the goal is out of reach.
	slack  [pattern.MaxViews]uint8
	barred uint16 // the steps that lead back to the layer before
	link
	place uint8
	tile  uint8 // the occupant of the parent's cell that the step is via
}

// promise guesses how likely a node is to lead to the goal. It adds up the slacks
// in one multiplication, and only their low bits, so that the sum fits a byte.
func (n *node) promise() uint8 {
	const ones = 0x0101010101010101
	return uint8((binary.LittleEndian.Uint64(n.slack[:]) & (0x1f * ones)) * ones >> 56)
}

// A link tells how a node was reached.
type link struct {
	parent     uint16
	from, step uint8 // the parent's place, and an index among the steps from it
}

// A trail holds the links of a layer and of those before it.
type trail struct {
	before *trail
	links  []link
}

// A layer holds boards that are equally many steps from the start.
type layer struct {
	*course
	left    int // steps to go
	nodes   []node
	boards  []uint8          // for each node, the home of each cell's occupant
	cursors []pattern.Cursor // for each node, what the gauge keeps
	trail   *trail           // of the nodes' parents
}

var spareLayers = sync.Pool{New: func() any { return new(layer) }}

// reset empties the layer and keeps its memory.
func (l *layer) reset(c *course, left int, t *trail) *layer {
	*l = layer{course: c, left: left, trail: t, nodes: l.nodes[:0], boards: l.boards[:0], cursors: l.cursors[:0]}
	return l
}

func (l *layer) board(i int) []uint8 { return l.boards[i*len(l.goal):][:len(l.goal)] }

func (l *layer) step(by link) *steps.Step { return &l.graph.From[by.from][by.step] }

// split keeps the first nodes and moves the rest to a new layer. Nodes that stand
// together are close kin, and have many descendants in common.
func (l *layer) split(keep int) *layer {
	rest := spareLayers.Get().(*layer).reset(l.course, l.left, l.trail)
	boards, cursors := keep*len(l.goal), keep*len(l.cursors)/len(l.nodes)
	rest.nodes, l.nodes = append(rest.nodes, l.nodes[keep:]...), l.nodes[:keep]
	rest.boards, l.boards = append(rest.boards, l.boards[boards:]...), l.boards[:boards]
	rest.cursors, l.cursors = append(rest.cursors, l.cursors[cursors:]...), l.cursors[:cursors]
	return rest
}

// cull is like split, but keeps the nodes with the most promise.
func (l *layer) cull(keep int) *layer {
	var counts [256]int32
	for i := range l.nodes {
		counts[l.nodes[i].promise()]++
	}
	least, ties := uint8(len(counts)-1), int32(keep)
	for ; counts[least] < ties; least-- {
		ties -= counts[least]
	}

	all, stride := *l, len(l.cursors)/len(l.nodes)
	rest := spareLayers.Get().(*layer).reset(l.course, l.left, l.trail)
	l.reset(l.course, l.left, l.trail)
	for i, n := range all.nodes {
		to := rest
		if promise := n.promise(); promise > least {
			to = l
		} else if promise == least && ties > 0 {
			to, ties = l, ties-1
		}
		to.nodes, to.boards = append(to.nodes, n), append(to.boards, all.board(i)...)
		to.cursors = append(to.cursors, all.cursors[i*stride:][:stride]...)
	}
	return rest
}

// vias lists the cells where the steps to a node left the gap.
func (l *layer) vias(i int) (cells []int) {
	for at, t := l.nodes[i].link, l.trail; t != nil; at, t = t.links[at.parent], t.before {
		cells = append(cells, int(l.step(at).Via))
	}
	slices.Reverse(cells)
	return cells
}

// A brood holds the children of a layer while a gauge judges them. Working on
// many at once lets the processor wait for many table entries at once.
type brood struct {
	children []node
	alive    []int32 // indexes of the children still in the running

	// For gauges that use tables.
	probes  []pattern.Probe
	cursors []pattern.Cursor
	where   [][32]uint8

	latest [1 << 13]struct{ node, check uint16 } // by hash, the last node of the new layer that had it
}

var (
	spareBroods = sync.Pool{New: func() any { return new(brood) }}
	hashSeed    = maphash.MakeSeed()
)

// expand fills next with the children of l that may still reach the goal.
func (b *brood) expand(l, next *layer) {
	links := b.breed(l)
	l.gauge.sift(l, b)
	b.merge(l, next.reset(l.course, l.left-1, &trail{before: l.trail, links: links}))
	l.gauge.inherit(l, b, next)
}

// breed lists the children of a layer, and returns the layer's links.
func (b *brood) breed(l *layer) []link {
	most := 0
	for _, from := range l.graph.From {
		most = max(most, len(from))
	}
	links, children, count := make([]link, len(l.nodes)), resized(b.children, most*len(l.nodes)), 0
	for i := range l.nodes {
		parent, board := &l.nodes[i], l.board(i)
		links[i] = parent.link
		from := l.graph.From[parent.place]
		for j := range from {
			step, child := &from[j], &children[count]
			child.slack, child.barred, child.place, child.tile = parent.slack, step.Back, step.To, board[step.Via]
			child.link = link{parent: uint16(i), from: parent.place, step: uint8(j)}
			if parent.barred&step.Bit == 0 {
				count++
			}
		}
	}
	b.children, b.alive = children[:count], resized(b.alive, count)
	for i := range b.alive {
		b.alive[i] = int32(i)
	}
	return links
}

// merge makes the boards of the living children, and keeps one of each. That one
// is barred from the way back to every parent, so no short cycle is walked round.
func (b *brood) merge(l, next *layer) {
	cells, count := len(l.goal), 0
	boards, nodes := resized(next.boards, len(b.alive)*cells), resized(next.nodes, len(b.alive))
	// Reading a board just after its bytes were written would stall the processor.
	for j, i := range b.alive {
		child, board := &b.children[i], boards[j*cells:][:cells]
		copy(board, l.boards[int(child.parent)*cells:])
		l.step(child.link).Apply(board)
	}
	for j, i := range b.alive {
		board := boards[j*cells:][:cells]
		hash := maphash.Bytes(hashSeed, board)
		latest := &b.latest[hash%uint64(len(b.latest))]
		if twin := int(latest.node); latest.check == uint16(hash>>48) && twin < count && bytes.Equal(board, boards[twin*cells:][:cells]) {
			nodes[twin].barred |= b.children[i].barred
			continue
		}
		latest.node, latest.check = uint16(count), uint16(hash>>48)
		copy(boards[count*cells:], board)
		nodes[count], b.alive[count] = b.children[i], i
		count++
	}
	next.boards, next.nodes, b.alive = boards[:count*cells], nodes[:count], b.alive[:count]
}

// resized returns a slice of length n, in the same memory if it fits.
func resized[T any](s []T, n int) []T { return slices.Grow(s[:0], n)[:n] }
