package exact

import (
	"bytes"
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
	place, step uint8 // step is an index among those from the parent's place
}

// A link tells how a node was reached.
type link struct {
	parent uint16
	via    uint8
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

// stepTo returns the step that leads from this layer to a child.
func (l *layer) stepTo(child *node) *steps.Step {
	return &l.graph.From[l.nodes[child.parent].place][child.step]
}

// split moves the nodes from an index on to a new layer.
func (l *layer) split(at int) *layer {
	rest := spareLayers.Get().(*layer).reset(l.course, l.left, l.trail)
	boards, cursors := at*len(l.goal), at*len(l.cursors)/len(l.nodes)
	rest.nodes, l.nodes = append(rest.nodes, l.nodes[at:]...), l.nodes[:at]
	rest.boards, l.boards = append(rest.boards, l.boards[boards:]...), l.boards[:boards]
	rest.cursors, l.cursors = append(rest.cursors, l.cursors[cursors:]...), l.cursors[:cursors]
	return rest
}

// vias lists the cells where the steps to a node left the gap.
func (l *layer) vias(i int) (cells []int) {
	for at, t := l.nodes[i].link, l.trail; t != nil; at, t = t.links[at.parent], t.before {
		cells = append(cells, int(at.via))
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
	probes  []probe
	cursors []pattern.Cursor
	where   [][32]uint8

	latest [1 << 14]int32 // by hash, the last node of the new layer that had it
}

var (
	spareBroods = sync.Pool{New: func() any { return new(brood) }}
	hashSeed    = maphash.MakeSeed()
)

// expand fills next with the children of l that may still reach the goal.
func (b *brood) expand(l, next *layer) {
	links := make([]link, len(l.nodes))
	b.children, b.alive = b.children[:0], b.alive[:0]
	for i := range l.nodes {
		parent := &l.nodes[i]
		links[i] = parent.link
		from := l.graph.From[parent.place]
		for j := range from {
			if step := &from[j]; parent.barred&step.Bit == 0 {
				b.alive = append(b.alive, int32(len(b.children)))
				b.children = append(b.children, node{
					slack: parent.slack, barred: step.Back, link: link{uint16(i), step.Via}, place: step.To, step: uint8(j),
				})
			}
		}
	}
	l.gauge.sift(l, b)
	b.merge(l, next.reset(l.course, l.left-1, &trail{before: l.trail, links: links}))
	l.gauge.inherit(l, b, next)
}

// merge makes the boards of the living children, and keeps one of each. That one
// is barred from the way back to every parent, so no short cycle is walked round.
func (b *brood) merge(l, next *layer) {
	kept := b.alive[:0]
	for _, i := range b.alive {
		child, count := &b.children[i], len(next.nodes)
		next.boards = append(next.boards, l.board(int(child.parent))...)
		board := next.board(count)
		l.stepTo(child).Apply(board)
		latest := &b.latest[maphash.Bytes(hashSeed, board)%uint64(len(b.latest))]
		if twin := int(*latest); twin < count && bytes.Equal(board, next.board(twin)) {
			next.nodes[twin].barred |= child.barred
			next.boards = next.boards[:count*len(board)]
			continue
		}
		*latest = int32(count)
		next.nodes, kept = append(next.nodes, *child), append(kept, i)
	}
	b.alive = kept
}

// resized returns a slice of length n, in the same memory if it fits.
func resized[T any](s []T, n int) []T { return slices.Grow(s[:0], n)[:n] }
