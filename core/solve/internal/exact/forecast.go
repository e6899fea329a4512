package exact

import (
	"context"
	"math"
	"math/rand/v2"
	"slices"
	"time"
)

const (
	century     = 100 * 365 * 24 * time.Hour
	sampleWidth = 1000
)

// A forecast estimates the time that the rounds still to come will take.
type forecast struct {
	puzzle
	remaining time.Duration
	samples   map[int]float64 // by cost
	since     time.Time       // when these tables came into use
	expanded  int64           // in the rounds finished since
}

// begin starts afresh if a round has other tables than the last.
func (f *forecast) begin(p puzzle) {
	if f.samples == nil || p.tables != f.tables {
		*f = forecast{puzzle: p, samples: map[int]float64{}, since: time.Now()}
	}
}

// update estimates the rounds from a cost up to the known one, of which the first
// has expanded some nodes already.
func (f *forecast) update(ctx context.Context, cost, known, stride int, expanded int64) {
	rate := float64(1+f.expanded+expanded) / time.Since(f.since).Seconds()
	done := float64(expanded)
	nodes := max(done/10, f.sample(ctx, cost)-done) // a round that outlasts its sample is not over
	for cost += stride; cost < known && nodes/rate < century.Seconds() && ctx.Err() == nil; cost += stride {
		nodes += f.sample(ctx, cost)
	}
	f.remaining = time.Duration(min(nodes/rate, century.Seconds()) * float64(time.Second))
}

// sample estimates the nodes of a round by following a few in each layer, each
// weighted by how many it stands for.
func (f *forecast) sample(ctx context.Context, cost int) float64 {
	const countless = 1e30
	total, ok := f.samples[cost]
	if ok {
		return total
	}
	rng := rand.New(rand.NewPCG(uint64(cost), 0))
	b, next := new(brood), new(layer)
	for _, l := range f.roots(cost) {
		for weights := []float64{1}; l.left > 0 && len(l.nodes) > 0 && total < countless && ctx.Err() == nil; l, next = next, l {
			for _, weight := range weights {
				total += weight
			}
			thin(l.nodes, weights, rng)
			b.expand(l, next)
			inherited := make([]float64, len(next.nodes))
			for i := range next.nodes {
				inherited[i] = weights[next.nodes[i].parent]
			}
			weights = inherited
		}
	}
	f.samples[cost] = total
	return total
}

// thin bars every step from all but about sampleWidth nodes, whose weights grow to
// make up for it. It favours nodes with slack, which have most descendants.
func thin(nodes []node, weights []float64, rng *rand.Rand) {
	const growth = 4 // of a node's descendants with each unit of slack, roughly
	if len(nodes) <= sampleWidth {
		return
	}
	worth, total := make([]float64, len(nodes)), 0.0
	for i := range nodes {
		worth[i] = weights[i] * math.Pow(growth, float64(slices.Min(nodes[i].slack[:])))
		total += worth[i]
	}
	for i := range nodes {
		if chance := min(1, sampleWidth*worth[i]/total); rng.Float64() < chance {
			weights[i] /= chance
		} else {
			nodes[i].barred = math.MaxUint16
		}
	}
}
