package beam

import (
	"math/bits"
	"math/rand/v2"

	"slidewise/core"
	"slidewise/core/solve/internal/beam/score"
	"slidewise/core/solve/internal/grid"
)

// space holds the steps that can be made from each place of the gap. A step
// costs 1: it is a move of one tile, or a run when clicks count.
type space struct {
	scorer   *score.Scorer
	metric   core.Metric
	steps    [][]step // for each cell; a run comes right after the run that it extends
	stepBits int      // how many bits an index into a cell's steps takes
	fanOut   int      // about the most children that a layer has for each board
	keys     [256]uint32
}

type step struct {
	slide  *score.Slide // of the run's last tile
	key    uint32       // times the tile's key, the change in a board's hash
	move   core.Move
	gap    uint8 // where it leaves the gap
	length uint8
	barred uint8 // a bit for each move that it is pointless to make next
}

func newSpace(network *score.Network, p grid.Position, metric core.Metric) *space {
	s := &space{scorer: score.NewScorer(network, p.Size, p.GapHome), metric: metric, steps: make([][]step, len(p.Homes))}
	rng := rand.New(rand.NewPCG(1, 2))
	cellKeys := make([]uint32, len(p.Homes))
	for cell := range cellKeys {
		cellKeys[cell], s.keys[cell] = rng.Uint32(), rng.Uint32()
	}
	single := make([][4]step, len(p.Homes))
	for gap := range single {
		for _, m := range core.Moves() {
			if from, ok := p.Size.Neighbour(gap, m.Opposite()); ok {
				slide := s.scorer.NewSlide(m, from, gap)
				single[gap][m] = step{slide, cellKeys[gap] - cellKeys[from], m, uint8(from), 1, 1 << m.Opposite()}
			}
		}
	}
	for gap := range single {
		s.steps[gap] = stepsFrom(gap, single, metric)
		s.stepBits = max(s.stepBits, bits.Len(uint(len(s.steps[gap])-1)))
	}
	s.fanOut = 3
	if metric == core.Clicks {
		s.fanOut = max(p.Size.Cols, p.Size.Rows) - 1
	}
	return s
}

// stepsFrom chains the moves of single tiles into the steps of a metric.
func stepsFrom(gap int, single [][4]step, metric core.Metric) (steps []step) {
	for _, m := range core.Moves() {
		next := single[gap][m]
		for length := uint8(1); next.slide != nil; length++ {
			if metric != core.Clicks {
				steps = append(steps, next)
				break
			}
			next.length, next.barred = length, next.barred|1<<m
			steps = append(steps, next)
			next = single[next.gap][m]
		}
	}
	return steps
}

// split returns the parent and the index of the step that a link is made of.
func (s *space) split(link uint32) (parent, index int) {
	return int(link >> (s.stepBits & 31)), int(link & (1<<(s.stepBits&31) - 1))
}
