package beam

import (
	"math"

	"slidewise/core"
	"slidewise/core/solve/internal/beam/score"
)

// gatherUnseen collects the children that are new and can arrive within the
// limit. It returns the one nearest the goal, and the best score.
func (p *pass) gatherUnseen() (nearest node, best int32) {
	reach, total := int16(math.MaxInt16), 0
	if p.metric != core.Clicks {
		reach = int16(min(p.limit-p.depth()-1, math.MaxInt16))
	}
	for _, brood := range p.broods {
		total += len(brood)
	}
	nearest.manhattan, best = math.MaxInt16, math.MaxInt32
	children, seen, kept := emptied(p.children, total)[:total], p.seen, 0
	for _, brood := range p.broods {
		for i := range brood {
			child := &brood[i]
			if child.manhattan < nearest.manhattan {
				nearest = *child
			}
			slot := &seen[uint64(child.hash)*uint64(len(seen))>>32]
			children[kept] = *child
			kept += count(*slot != child.hash) & count(child.manhattan <= reach)
			*slot, best = child.hash, min(best, child.score)
		}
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

// keepBest keeps the width children that rank lowest, in their order.
func (p *pass) keepBest(width int, best int32) {
	const bins, binWidth = 1024, score.Unit / 32
	children := p.children
	if len(children) <= width {
		return
	}
	p.narrowed = true
	var leaders [256]int32
	p.findLeaders(&leaders)
	bin := func(n *node) uint32 {
		lag := max(int64(n.score)-int64(leaders[n.gap]), 0)
		return uint32(min(uint64(int64(n.score-best)+lag>>1)/binWidth, bins-1))
	}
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

// findLeaders notes the best score for each cell of the gap. On a large board,
// boards with the gap in one cell tend to share their fate, so half of a board's
// lag behind its leader counts against it again. Without spread, none leads.
func (p *pass) findLeaders(leaders *[256]int32) {
	for cell := range p.steps {
		leaders[cell] = math.MaxInt32
	}
	if !p.spread {
		return
	}
	for i := range p.children {
		child := &p.children[i]
		leaders[child.gap] = min(leaders[child.gap], child.score)
	}
}
