package beam

import (
	"context"
	"math"
	"slices"
	"unsafe"

	"slidewise/core"
	"slidewise/core/solve/internal/beam/score"
	"slidewise/core/solve/internal/grid"
	"slidewise/core/solve/internal/layers"
)

const (
	// A search that comes no nearer to the goal doubles its width after each
	// patience layers, up to stallWidening times, and gives up at longestStall.
	patience      = 20
	stallWidening = 16
	longestStall  = 10 * patience
	// seenLayers is about how many layers of the greatest width are remembered.
	seenLayers = 2
)

// node is a board that was reached, without its cells.
type node struct {
	hash      uint32
	score     int32  // from that of the start
	outlook   int32  // the part of the score that children do not inherit
	link      uint32 // see trail
	manhattan int16
	gap       uint8
	barred    uint8 // see step
}

// layer is the boards of one depth.
type layer struct {
	nodes  []node
	boards score.Board // their cells, end to end
}

// pass is one beam search. Its buffers serve the next one too.
type pass struct {
	helpers int  // how many more goroutines may work on a layer
	spread  bool // see findLeaders

	*space
	start grid.Position
	limit int // the highest cost that is of use
	most  int // the widest that a layer may be

	layer, parents layer
	broods         [][]node // the layer's children, for each chunk of it
	children       []node   // those that may form the next layer
	seen           []uint32 // recent hashes
	trail          trail
	desks          []*desk

	nearest      node // the first board with the least Manhattan distance
	nearestDepth int
	searched     int  // boards
	narrowed     bool // whether a board was left out for its score
}

// begin starts a search for a route that costs at most limit, with at most
// most boards in a layer.
func (p *pass) begin(s *space, start grid.Position, limit, most int) {
	root := node{hash: 1 << 31, manhattan: int16(start.Manhattan()), gap: uint8(start.Gap())}
	p.space, p.start, p.limit, p.most = s, start, limit, most
	p.nearest, p.nearestDepth, p.searched, p.narrowed = root, 0, 0, false
	for _, l := range []*layer{&p.layer, &p.parents} {
		l.nodes, l.boards = emptied(l.nodes, most), emptied(l.boards, most*s.scorer.BoardLen())
	}
	p.layer = layer{append(p.layer.nodes, root), append(p.layer.boards, s.scorer.Board(start)...)}
	p.children = emptied(p.children, most*s.fanOut)
	p.seen = append(p.seen[:0], make([]uint32, max(most, 1024)*s.fanOut*seenLayers)...)
	p.trail.reset()
	p.resetBroods()
	for len(p.desks) <= p.helpers {
		p.desks = append(p.desks, new(desk))
	}
	p.broods[0] = p.expand(p.desks[0], p.broods[0], 0)
}

// emptied returns an empty slice with room for n, reusing s if it can.
func emptied[S ~[]E, E any](s S, n int) S { return slices.Grow(s[:0], n) }

// bytesPerBoard is the memory that a pass of so many layers needs for each board
// of its width.
func (s *space) bytesPerBoard(layers int) int {
	const nodeBytes = int(unsafe.Sizeof(node{}))
	return 2*(nodeBytes+2*s.scorer.BoardLen()) + s.fanOut*(2*nodeBytes+4*seenLayers) + max(layers, 0)<<s.stepBits/8
}

func (p *pass) depth() int { return len(p.trail.starts) }

// stalled counts the layers since the search last came nearer to the goal.
func (p *pass) stalled() int { return p.depth() - p.nearestDepth }

// solve is run, but a search with no limit that comes to a stop is finished
// layer by layer from the nearest board that it saw.
func (p *pass) solve(ctx context.Context, width func() int) (core.Route, bool) {
	reached := p.run(ctx, width)
	if !reached && (p.limit < math.MaxInt || ctx.Err() != nil) {
		return nil, false
	}
	route := p.nearestRoute()
	if !reached {
		for _, stage := range layers.Solve(p.start.After(route), p.metric) {
			route = append(route, stage.Route...)
		}
	}
	return route.Simplified(), true
}

// run asks for the width of each layer in turn, and reports whether it reached
// the goal.
func (p *pass) run(ctx context.Context, width func() int) bool {
	for p.nearest.manhattan > 0 && p.depth() < p.limit && p.stalled() < longestStall && ctx.Err() == nil {
		nearest, best := p.gatherUnseen()
		if nearest.manhattan < p.nearest.manhattan {
			p.nearest, p.nearestDepth = nearest, p.depth()+1
		}
		if nearest.manhattan == 0 || len(p.children) == 0 {
			break
		}
		p.keepBest(min(width()*min(1<<(max(p.stalled(), 0)/patience), stallWidening), p.most), best)
		p.descend(ctx)
	}
	return p.nearest.manhattan == 0
}

// nearestRoute returns the way to the nearest board.
func (p *pass) nearestRoute() (route core.Route) {
	indexes, link := make([]int, p.nearestDepth), p.nearest.link
	for depth := len(indexes) - 1; depth >= 0; depth-- {
		var parent int
		if parent, indexes[depth] = p.split(link); depth > 0 {
			link = p.trail.link(depth-1, parent)
		}
	}
	gap := p.start.Gap()
	for _, index := range indexes {
		step := p.steps[gap][index]
		route = append(route, slices.Repeat(core.Route{step.move}, int(step.length))...)
		gap = int(step.gap)
	}
	return route
}
