package exact

import (
	"bytes"
	"runtime"
	"sync"
	"sync/atomic"

	"slidewise/core"
	"slidewise/core/solve/internal/grid"
	"slidewise/core/solve/internal/pattern"
	"slidewise/core/solve/internal/steps"
)

// A course is a walk to look for: from the start at one of its places to the
// goal at one of its.
type course struct {
	graph *steps.Graph
	gauge gauge
	goal  []uint8
}

// A puzzle is a position with the means to search it.
type puzzle struct {
	grid.Position
	graph  *steps.Graph
	tables *pattern.Set // or nil
	survey survey
}

// roots returns the layers from which every route of a cost descends.
func (p puzzle) roots(cost int) (roots []*layer) {
	solved := make([]uint8, len(p.Homes))
	for cell := range solved {
		solved[cell] = uint8(cell)
	}
	if p.graph.Clicks {
		cost-- // the last click is not a step
	}
	for _, from := range p.graph.Places(p.Gap()) {
		for _, to := range p.graph.Places(p.GapHome) {
			if (p.graph.Colour(from)+cost)%2 != p.graph.Colour(to) {
				continue
			}
			c := &course{graph: p.graph, gauge: p.gauge(to), goal: p.graph.Settled(solved, p.GapHome, to)}
			root := spareLayers.Get().(*layer).reset(c, cost, nil)
			root.nodes = append(root.nodes, node{place: from, slack: [pattern.MaxViews]uint8(bytes.Repeat([]byte{spent}, pattern.MaxViews))})
			root.boards = append(root.boards, p.graph.Settled(p.Homes, p.Gap(), from)...)
			if c.gauge.start(root) {
				roots = append(roots, root)
			}
		}
	}
	return roots
}

func (p puzzle) gauge(goal uint8) gauge {
	switch {
	case p.tables != nil && p.graph.Clicks:
		return singles{tabled{p.tables.Views(goal), p.survey}}
	case p.tables != nil:
		return sums{tabled{p.tables.Views(goal), p.survey}}
	case p.graph.Clicks:
		return traffic{newLines(p.Size, p.GapHome)}
	default:
		return conflicts{newLines(p.Size, p.GapHome)}
	}
}

// slowLayer is the width from which a layer takes far longer than a pause does.
const slowLayer = 1000

// A round looks for a route of one cost, given that none is cheaper.
//
// It goes breadth first until a layer is too wide, then sets half aside. Workers
// take the latest half, which keeps few waiting, as in a depth-first search.
type round struct {
	puzzle
	width, workers int
	hopeful        int64       // the nodes for which a route is expected
	abandon        func() bool // polled for each layer
	expanded       atomic.Int64
	stopped        atomic.Bool
	done           chan struct{}

	mu      sync.Mutex
	waiting []*layer
	active  int
	route   core.Route
}

// begin starts the search, and closes done at its end.
func (r *round) begin(cost int) {
	r.done, r.active, r.waiting = make(chan struct{}), 1, r.roots(cost)
	go r.work()
}

func (r *round) offer(l *layer) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.waiting = append(r.waiting, l)
	if r.active < r.workers {
		r.active++
		go r.work()
	}
}

// take returns a waiting layer, or nil if the worker is to end.
func (r *round) take() *layer {
	r.mu.Lock()
	defer r.mu.Unlock()
	if last := len(r.waiting) - 1; last >= 0 && !r.stopped.Load() {
		l := r.waiting[last]
		r.waiting = r.waiting[:last]
		return l
	}
	if r.active--; r.active == 0 {
		close(r.done)
	}
	return nil
}

func (r *round) work() {
	b, next := spareBroods.Get().(*brood), spareLayers.Get().(*layer)
	for l := r.take(); l != nil; l = r.take() {
		for l.left > 0 && len(l.nodes) > 0 && !r.halted() {
			for len(l.nodes) > r.width {
				r.offer(r.divide(l))
			}
			r.expanded.Add(int64(len(l.nodes)))
			b.expand(l, next)
			l, next = next, l
			if len(l.nodes) > slowLayer {
				runtime.Gosched() // for the window, and for whoever would cancel
			}
		}
		if l.left == 0 {
			r.seekGoal(l)
		}
		spareLayers.Put(l.reset(nil, 0, nil))
	}
	spareLayers.Put(next.reset(nil, 0, nil))
	spareBroods.Put(b)
}

// divide takes some nodes out of a layer that is too wide. Going by promise comes
// to a route sooner, but parts kin, so that fewer repeated boards are caught. A
// round that has gone on for long probably has no route.
func (r *round) divide(l *layer) (rest *layer) {
	keep := max(len(l.nodes)/2, len(l.nodes)-r.width)
	if r.expanded.Load() < r.hopeful {
		return l.cull(keep)
	}
	return l.split(keep)
}

func (r *round) halted() bool {
	if r.abandon() {
		r.stopped.Store(true)
	}
	return r.stopped.Load()
}

func (r *round) seekGoal(l *layer) {
	for i := range l.nodes {
		if bytes.Equal(l.board(i), l.goal) {
			cells := append(append([]int{r.Gap()}, l.vias(i)...), r.GapHome)
			r.mu.Lock()
			r.route = r.graph.Route(cells...)
			r.mu.Unlock()
			r.stopped.Store(true)
			return
		}
	}
}
