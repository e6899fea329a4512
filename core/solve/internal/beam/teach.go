package beam

import (
	"context"
	"math"
	"math/rand/v2"

	"slidewise/core"
	"slidewise/core/solve/internal/beam/score"
	"slidewise/core/solve/internal/grid"
)

const (
	// hindsight is how much of a board's merit comes from its children's merit,
	// rather than from their scores. It looks about twenty layers ahead.
	hindsight = 0.95

	// Ranking compares boards of one depth only. A weak second loss, taken at one
	// layer in evenEvery, makes the score fall evenly over evenSpan layers.
	evenWeight = 0.024
	evenEvery  = 8
	evenSpan   = 30
)

// Teacher searches boards, and teaches a model to predict which boards of each
// layer have the best descendants.
type Teacher struct {
	Metric   core.Metric
	Width    int
	EvenFall bool // whether to add the second loss
	Rand     *rand.Rand
	Learner  *score.Learner

	pass   pass
	boards score.Board // of all visits, end to end
	visits []visit
	layers []taughtLayer
}

// visit is a board of a recorded layer.
type visit struct {
	slide  *score.Slide // the last that led to it
	gap    uint8
	parent int
	// Its share of its layer, by its own score and by those of its descendants.
	chance, merit float64
}

type taughtLayer struct {
	first, end int     // its visits
	score      float64 // the soft minimum of its boards' scores
}

// Study searches a position, and gives the learner a lesson from it. It returns
// how many layers the search took, and whether it reached the goal.
func (t *Teacher) Study(network *score.Network, p grid.Position) (depth int, solved bool) {
	t.boards, t.visits, t.layers = t.boards[:0], t.visits[:0], t.layers[:0]
	t.pass.begin(newSpace(network, p, t.Metric), p, math.MaxInt, t.Width)
	solved = t.pass.run(context.Background(), func() int {
		t.record()
		return t.Width
	})
	if len(t.layers) > 2 {
		lesson := t.Learner.NewLesson(t.pass.scorer)
		t.teachRanks(lesson)
		if t.EvenFall {
			t.teachEvenFall(lesson)
		}
		lesson.Close()
	}
	return len(t.layers), solved
}

// record copies the pass's layer.
func (t *Teacher) record() {
	p, first := &t.pass, len(t.visits)
	best, total := int32(math.MaxInt32), 0.0
	for _, n := range p.layer.nodes {
		best = min(best, n.score)
	}
	for _, n := range p.layer.nodes {
		v := visit{gap: n.gap, chance: math.Exp(float64(best-n.score) / score.Unit)}
		if first > 0 {
			parent, index := p.split(n.link)
			v.parent = t.layers[len(t.layers)-1].first + parent
			v.slide = p.steps[t.visits[v.parent].gap][index].slide
		}
		total += v.chance
		t.visits = append(t.visits, v)
	}
	for i := first; i < len(t.visits); i++ {
		t.visits[i].chance /= total
	}
	t.layers = append(t.layers, taughtLayer{first, len(t.visits), float64(best)/score.Unit - math.Log(total)})
	t.boards = append(t.boards, p.layer.boards...)
}

func (t *Teacher) board(visit int) score.Board {
	length := t.pass.scorer.BoardLen()
	return t.boards[visit*length:][:length]
}

// teachRanks hands merit back from the last layer to the first, and moves each
// layer's chances toward its merits. One pair of boards for each layer estimates
// the gradient of their cross entropy.
func (t *Teacher) teachRanks(lesson *score.Lesson) {
	for i := t.layers[len(t.layers)-1].first; i < len(t.visits); i++ {
		t.visits[i].merit = t.visits[i].chance
	}
	for depth := len(t.layers) - 2; depth > 0; depth-- {
		layer, next := t.layers[depth], t.layers[depth+1]
		for _, child := range t.visits[next.first:next.end] {
			t.visits[child.parent].merit += hindsight*child.merit + (1-hindsight)*child.chance
		}
		var misplaced float64
		for _, v := range t.visits[layer.first:layer.end] {
			misplaced += max(v.merit-v.chance, 0)
		}
		underrated, overrated := t.draw(layer, 1, misplaced), t.draw(layer, -1, misplaced)
		weight := float32(misplaced)
		lesson.Contrast(t.board(underrated), t.board(overrated), weight)
		lesson.LowerOutlook(t.board(underrated), t.visits[underrated].slide, weight)
		lesson.LowerOutlook(t.board(overrated), t.visits[overrated].slide, -weight)
	}
}

// draw picks a visit by how much merit it has over its chance, or for a negative
// sign under it. Those amounts add up to total.
func (t *Teacher) draw(layer taughtLayer, sign, total float64) int {
	left := t.Rand.Float64() * total
	for i := layer.first; i < layer.end; i++ {
		if left -= max(sign*(t.visits[i].merit-t.visits[i].chance), 0); left < 0 {
			return i
		}
	}
	return layer.first
}

// teachEvenFall follows the ancestors of a board of the last layer, and asks the
// score to fall more where it fell less than on average, as it does in a stall.
func (t *Teacher) teachEvenFall(lesson *score.Lesson) {
	last := len(t.layers) - 1
	line := make([]int, len(t.layers))
	for depth, i := last, t.layers[last].first; depth >= 0; depth, i = depth-1, t.visits[i].parent {
		line[depth] = i
	}
	meanFall, excess := (t.layers[0].score-t.layers[last].score)/float64(last), 0.0
	for depth := last - 1; depth > 0; depth-- {
		excess += t.layers[depth].score - t.layers[depth+1].score - meanFall - excess/evenSpan
		if t.Rand.IntN(evenEvery) == 0 {
			lesson.Contrast(t.board(line[depth]), t.board(line[min(depth+evenSpan, last)]), float32(evenWeight*excess))
		}
	}
}
