package exact

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"slidewise/core"
)

// BenchmarkSearch proves ten boards on one core, with the small tables. Its count
// of nodes compares partitions even on a busy machine.
func BenchmarkSearch(b *testing.B) {
	for _, c := range []struct {
		side, moves int
		metric      core.Metric
	}{{4, 1000, core.Tiles}, {4, 1000, core.Clicks}, {5, 80, core.Tiles}, {8, 50, core.Tiles}} {
		b.Run(fmt.Sprint(core.Square(c.side), "/", c.metric), func(b *testing.B) {
			goal := solved(core.Square(c.side), 0)
			cache, nodes := stocked(b, "", goal, c.metric), int64(0)
			for b.Loop() {
				rng := rand.New(rand.NewPCG(4, 0))
				for range 10 {
					s := newSearch(scramble(goal, c.moves, rng), Options{Metric: c.metric, Workers: 1, Tables: cache})
					for route := core.Route(nil); route == nil; {
						route = s.runRound(b.Context())
					}
					nodes += s.expanded
				}
			}
			b.ReportMetric(float64(nodes)/float64(b.N), "nodes/op")
			b.ReportMetric(float64(b.Elapsed())/float64(nodes), "ns/node")
		})
	}
}
