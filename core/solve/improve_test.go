package solve

import (
	"math/rand/v2"
	"testing"

	"slidewise/core"
	"slidewise/core/solve/internal/assign"
	"slidewise/core/solve/internal/beam"
)

func TestReassigningShortensRoutesOfAlikeTiles(t *testing.T) {
	goal := core.Standard.Goal(core.Square(5)).Relabel(func(label int) int { return max(label, 22) })
	rng := rand.New(rand.NewPCG(1, 2))
	for _, metric := range []core.Metric{core.Tiles, core.Clicks} {
		before, after := 0, 0
		for range 4 {
			p := core.Shuffle(goal, rng)
			route, _ := beam.Search(t.Context(), assign.New(p).Promising(1)[0], metric, stretchWidth)
			before += route.Cost(metric)
			for range 20 {
				other := redoStretch(t.Context(), p.Start(), route, metric, rng)
				if err := p.Verify(other); err != nil {
					t.Fatalf("%v by %v: %v", p, other, err)
				}
				if other.Cost(metric) <= route.Cost(metric) {
					route = other
				}
			}
			after += route.Cost(metric)
		}
		if after >= before {
			t.Errorf("%d %s became %d", before, metric, after)
		}
	}
}
