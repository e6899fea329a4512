package beam

import (
	"context"
	"slices"
	"sync"
	"sync/atomic"

	"slidewise/core/solve/internal/beam/score"
)

// chunkChildren sets the size of the pieces that a layer is shared out in: each
// takes some tens of microseconds.
const chunkChildren = 128

// desk is the scratch space of one goroutine.
type desk struct {
	parent score.Focus
	run    [2]score.Focus // of the last two children
	board  [score.MaxBoardLen]uint16
}

func (s *space) chunkLen() int { return chunkChildren / s.fanOut }

func (p *pass) resetBroods() {
	chunks := (len(p.layer.nodes)-1)/p.chunkLen() + 1
	p.broods = emptied(p.broods, chunks)[:chunks]
	for i := range p.broods {
		p.broods[i] = emptied(p.broods[i], chunkChildren)
	}
}

func (p *pass) board(l *layer, i int) score.Board {
	length := p.scorer.BoardLen()
	return l.boards[i*length:][:length]
}

// descend makes the children the layer, and finds their children, unless ctx
// ends. The result does not depend on who works on which chunk.
func (p *pass) descend(ctx context.Context) {
	p.layer, p.parents = p.parents, p.layer
	p.layer = layer{append(p.layer.nodes[:0], p.children...), p.layer.boards[:len(p.children)*p.scorer.BoardLen()]}
	p.trail.record(p.layer.nodes)
	p.searched += len(p.layer.nodes)
	p.resetBroods()

	// Waiting for the chunks, not the helpers, means that one who is late to
	// start holds nobody up.
	chunks := len(p.broods)
	var taken atomic.Int64
	var undone sync.WaitGroup
	undone.Add(chunks)
	work := func(d *desk) {
		for chunk := int(taken.Add(1)) - 1; chunk < chunks; chunk = int(taken.Add(1)) - 1 {
			if ctx.Err() == nil {
				p.growChunk(d, chunk)
			}
			undone.Done()
		}
	}
	for _, d := range p.desks[1:][:min(p.helpers, chunks/2)] {
		go work(d)
	}
	work(p.desks[0])
	undone.Wait()
}

// growChunk makes the boards of a chunk from their parents', and expands them.
func (p *pass) growChunk(d *desk, chunk int) {
	brood := p.broods[chunk]
	for i := chunk * p.chunkLen(); i < min((chunk+1)*p.chunkLen(), len(p.layer.nodes)); i++ {
		parent, last := p.split(p.layer.nodes[i].link)
		board, steps := p.board(&p.layer, i), p.steps[p.parents.nodes[parent].gap]
		copy(board, p.board(&p.parents, parent))
		for j := last + 1 - int(steps[last].length); j <= last; j++ {
			board.Make(steps[j].slide)
		}
		brood = p.expand(d, brood, i)
	}
	p.broods[chunk] = brood
}

// expand appends the children of the layer's ith board to a brood.
func (p *pass) expand(d *desk, brood []node, i int) []node {
	parent, parentBoard := &p.layer.nodes[i], p.board(&p.layer, i)
	steps := p.steps[parent.gap]
	p.scorer.Look(parentBoard, steps[0].slide, &d.parent)
	// Within a run, each step starts from the child before it.
	var from *node
	var board score.Board
	var focus *score.Focus
	for j := range steps {
		step := &steps[j]
		if parent.barred>>(step.move&3)&1 != 0 {
			continue
		}
		home, farther := parentBoard.Tile(step.slide)
		switch step.length {
		case 1:
			from, board, focus = parent, parentBoard, &d.parent
		case 2:
			board = append(d.board[:0], board...)
			fallthrough
		default:
			board.Make(steps[j-1].slide)
		}
		next := &d.run[step.length&1]
		change, outlook := p.scorer.Try(board, step.slide, focus, next)
		brood = slices.Grow(brood, 1)[:len(brood)+1]
		child := &brood[len(brood)-1]
		child.hash, child.manhattan = from.hash+p.keys[home]*step.key, from.manhattan+farther
		child.score, child.outlook = from.score-from.outlook+change+outlook, outlook
		child.link, child.gap, child.barred = uint32(i<<(p.stepBits&31)|j), step.gap, step.barred
		from, focus = child, next
	}
	return brood
}
