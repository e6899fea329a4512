package main

import (
	"hash/crc32"
	"log"
	"math/rand/v2"
	"os"
	"path/filepath"

	"slidewise/core"
	"slidewise/core/solve/internal/beam"
	"slidewise/core/solve/internal/beam/score"
	"slidewise/core/solve/internal/grid"
)

const (
	batchLayers = 300 // the fewest that a change of the model is based on
	reports     = 10
)

// stage is one run of training. Its name is also its seed.
type stage struct {
	name, from string // from is "" for an untrained model
	metric     core.Metric
	size       func(*rand.Rand) core.Size
	width      int
	layers     int     // how long it runs
	rate       float32 // at first; it falls to nearly nothing
	ranksOnly  bool    // whether to leave out the even fall
	byCell     bool    // see score.Learner
}

func (s stage) run(folder string) error {
	rng := rand.New(rand.NewPCG(uint64(crc32.ChecksumIEEE([]byte(s.name))), 0))
	model := score.NewModel(rng)
	if s.from != "" {
		data, err := os.ReadFile(filepath.Join(folder, s.from+".bin"))
		if err != nil {
			return err
		}
		if model, err = score.Decode(data); err != nil {
			return err
		}
	}
	s.train(model, rng)
	return os.WriteFile(filepath.Join(folder, s.name+".bin"), model.Encode(), 0o644)
}

func (s stage) train(model *score.Model, rng *rand.Rand) {
	teacher := beam.Teacher{Metric: s.metric, Width: s.width, EvenFall: !s.ranksOnly, Rand: rng, Learner: score.NewLearner(model)}
	teacher.Learner.ByCell = s.byCell
	network, done := new(score.Network), 0
	for report := 1; report <= reports; report++ {
		var boards, stalls, cost, manhattan int
		for done < s.layers/reports*report {
			network.Load(model)
			for enough := done + batchLayers; done < enough; boards++ {
				p := deal(s.size(rng), rng)
				depth, solved := teacher.Study(network, p)
				done += depth + 1
				if solved {
					cost, manhattan = cost+depth+1, manhattan+p.Manhattan()
				} else {
					stalls++
				}
			}
			left := max(1-float32(done)/float32(s.layers), 0)
			teacher.Learner.Step(s.rate * min(left*1.25+0.01, 1))
		}
		log.Printf("%s %d/%d: %d boards, %d stalled, cost %.3f of Manhattan distance",
			s.name, report, reports, boards, stalls, float64(cost)/float64(manhattan))
	}
}

// deal returns a random position. The gap's home is most often a corner, and
// some boards are only partly scrambled, as games deal them.
func deal(size core.Size, rng *rand.Rand) grid.Position {
	home := 0
	if rng.IntN(5) < 2 {
		home = rng.IntN(size.Cells())
	}
	goal := core.GoalWithout(size, home)
	if rng.IntN(6) == 0 {
		return grid.FromPuzzle(core.Walk(goal, size.Cells()*(5+rng.IntN(80)), rng))
	}
	return grid.FromPuzzle(core.Shuffle(goal, rng))
}

// squarish deals sizes whose longer side lies in a range, the smaller more often
// as their routes have fewer layers. Three in four are square.
func squarish(least, most int) func(*rand.Rand) core.Size {
	return func(rng *rand.Rand) core.Size {
		size := core.Square(least + min(rng.IntN(most-least+1), rng.IntN(most-least+1)))
		if rng.IntN(4) == 0 {
			size.Rows = 4 + rng.IntN(size.Cols-3)
		}
		return size
	}
}

// thin deals sizes of two or three rows.
func thin(rng *rand.Rand) core.Size {
	return core.Size{Cols: 4 + rng.IntN(core.MaxSide-3), Rows: 2 + rng.IntN(2)}
}
