package beam

import (
	"context"
	"math"
	"slices"
	"slidewise/core/solve/internal/layers"
	"unsafe"

	"slidewise/core"
	"slidewise/core/solve/internal/beam/score"
	"slidewise/core/solve/internal/grid"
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
	score     int32
	link      uint32 // see trail
	manhattan int16
	gap       uint8
	barred    uint8
}

// pass is one beam search. Its buffers serve the next one too.
type pass struct {
	*space
	start        grid.Position
	limit        int // the highest cost that is of use
	most         int // the widest that a layer may be
	layer        []node
	boards       score.Board // the cells of the layer, end to end
	children     []node
	spare        []node
	spareBoards  score.Board
	scratch      score.Board
	seen         []uint32 // recent hashes
	trail        trail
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
	p.scratch = s.scorer.Board(start)
	p.boards = append(emptied(p.boards, most*len(p.scratch)), p.scratch...)
	p.spareBoards = emptied(p.spareBoards, most*len(p.scratch))
	p.layer = append(emptied(p.layer, most*s.fanOut), root)
	p.spare = emptied(p.spare, most*s.fanOut)
	p.seen = append(p.seen[:0], make([]uint32, max(most, 1024)*s.fanOut*seenLayers)...)
	p.trail.reset()
	p.children = p.expand(emptied(p.children, most*s.fanOut), 0)
}

// emptied returns an empty slice with room for n, reusing s if it can.
func emptied[S ~[]E, E any](s S, n int) S { return slices.Grow(s[:0], n) }

// bytesPerBoard is the memory that a pass of so many layers needs for each board
// of its width.
func (s *space) bytesPerBoard(layers int) int {
	const nodeBytes = int(unsafe.Sizeof(node{}))
	return 2*2*s.scorer.BoardLen() + s.fanOut*(3*nodeBytes+4*seenLayers) + max(layers, 0)<<s.stepBits/8
}

func (p *pass) depth() int { return len(p.trail.starts) }

func (p *pass) board(i int) score.Board { return p.boards[i*len(p.scratch):][:len(p.scratch)] }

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
	for p.nearest.manhattan > 0 && p.depth() < p.limit && p.stalled() < longestStall {
		nearest, best := p.dropSeen()
		if nearest.manhattan < p.nearest.manhattan {
			p.nearest, p.nearestDepth = nearest, p.depth()+1
		}
		if nearest.manhattan == 0 || len(p.children) == 0 {
			break
		}
		p.keepBest(min(width()*min(1<<(max(p.stalled(), 0)/patience), stallWidening), p.most), best)
		if !p.descend(ctx) {
			break
		}
	}
	return p.nearest.manhattan == 0
}

// dropSeen removes the children that were met before or cannot arrive within the
// limit. It returns the one nearest the goal, and the best score.
func (p *pass) dropSeen() (nearest node, best int32) {
	reach := int16(math.MaxInt16)
	if p.metric != core.Clicks {
		reach = int16(min(p.limit-p.depth()-1, math.MaxInt16))
	}
	nearest.manhattan, best = math.MaxInt16, math.MaxInt32
	children, seen, kept := p.children, p.seen, 0
	for _, child := range children {
		if child.manhattan < nearest.manhattan {
			nearest = child
		}
		slot := &seen[uint64(child.hash)*uint64(len(seen))>>32]
		children[kept] = child
		kept += count(*slot != child.hash) & count(child.manhattan <= reach)
		*slot, best = child.hash, min(best, child.score)
	}
	p.children = children[:kept]
	return nearest, best
}

// count turns a condition into a number, which spares a branch that the
// processor could not predict.
func count(condition bool) int {
	if condition {
		return 1
	}
	return 0
}

// keepBest keeps the width children that score lowest, in their order.
func (p *pass) keepBest(width int, best int32) {
	const bins, binWidth = 1024, score.Unit / 32
	children := p.children
	if len(children) <= width {
		return
	}
	p.narrowed = true
	bin := func(n *node) uint32 { return min(uint32(n.score-best)/binWidth, bins-1) }
	var histogram [bins]int32
	for i := range children {
		histogram[bin(&children[i])]++
	}
	last, room := uint32(0), int32(width)
	for ; histogram[last] < room; last++ {
		room -= histogram[last]
	}
	kept := 0
	for i := range children {
		b := bin(&children[i])
		if b == last && room > 0 {
			room--
			b--
		}
		children[kept] = children[i]
		kept += count(int32(b) < int32(last))
	}
	p.children = children[:kept]
}

// descend makes the children the layer, and finds their children. It fails if
// ctx ends.
func (p *pass) descend(ctx context.Context) bool {
	parents, parentBoards := p.layer, p.boards
	p.layer, p.boards = p.children, p.spareBoards[:len(p.children)*len(p.scratch)]
	p.trail.record(p.layer)
	p.searched += len(p.layer)
	children := p.spare[:0]
	for i := range p.layer {
		if i%1024 == 0 && ctx.Err() != nil {
			return false
		}
		parent, last := p.split(p.layer[i].link)
		board, steps := p.board(i), p.steps[parents[parent].gap]
		copy(board, parentBoards[parent*len(p.scratch):])
		for j := last + 1 - int(steps[last].length); j <= last; j++ {
			board.Make(steps[j].slide)
		}
		children = p.expand(children, i)
	}
	p.children, p.spare, p.spareBoards = children, parents, parentBoards
	return true
}

// expand appends the children of the layer's ith board.
func (p *pass) expand(children []node, i int) []node {
	parent, steps := &p.layer[i], p.steps[p.layer[i].gap]
	var board score.Board
	var from *node
	for j := range steps {
		step := &steps[j]
		if parent.barred>>(step.move&3)&1 != 0 {
			continue
		}
		if step.length == 1 {
			board, from = p.board(i), parent
		} else {
			if step.length == 2 {
				board = append(p.scratch[:0], board...)
			}
			board.Make(steps[j-1].slide)
			from = &children[len(children)-1]
		}
		home, change, farther := p.scorer.Try(board, step.slide)
		children = append(children, node{})
		child := &children[len(children)-1]
		child.hash, child.score, child.manhattan = from.hash+p.keys[home]*step.key, from.score+change, from.manhattan+farther
		child.link, child.gap, child.barred = uint32(i<<(p.stepBits&31)|j), step.gap, step.barred
	}
	return children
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
