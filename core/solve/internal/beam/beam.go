// Package beam finds short routes by keeping the most promising boards at each
// depth.
package beam

import (
	"cmp"
	"context"
	"math"
	"slices"
	"time"

	"slidewise/core"
	"slidewise/core/solve/internal/grid"
)

// Options steers Improve.
type Options struct {
	Metric   core.Metric
	Deadline time.Time // zero for none
	Workers  int
	MaxBytes int
	Found    func(core.Route)
}

// Improve searches with growing effort until the deadline, or until ctx ends,
// and reports each route that is cheaper than the last.
func Improve(ctx context.Context, p grid.Position, o Options) {
	if !o.Deadline.IsZero() {
		var cancel context.CancelFunc
		ctx, cancel = context.WithDeadline(ctx, o.Deadline)
		defer cancel()
	}
	best := math.MaxInt
	for width := 16; ctx.Err() == nil && width < 1<<15; width *= 3 {
		if route, ok := Search(ctx, p, o.Metric, width); ok && route.Cost(o.Metric) < best {
			best = route.Cost(o.Metric)
			o.Found(route)
		}
	}
}

type node struct {
	grid.Position
	route core.Route
	score float64
}

// Search is one deterministic pass of a fixed width. It fails if it stalls.
func Search(ctx context.Context, p grid.Position, metric core.Metric, width int) (core.Route, bool) {
	layer, seen := []node{{Position: p}}, map[string]bool{}
	for range 5*p.Manhattan() + 100 {
		var next []node
		for _, n := range layer {
			if n.Solved() || ctx.Err() != nil {
				return n.route, n.Solved()
			}
			for _, m := range core.Moves() {
				if _, ok := p.Size.Neighbour(n.Gap(), m.Opposite()); !ok {
					continue
				}
				if child := n.After(core.Route{m}); !seen[string(child.Homes)] {
					route := append(slices.Clip(n.route), m)
					next = append(next, node{child, route, score(child) + float64(route.Cost(metric))})
				}
			}
		}
		slices.SortFunc(next, func(a, b node) int { return cmp.Compare(a.score, b.score) })
		layer = nil
		for _, n := range next {
			if len(layer) < width && !seen[string(n.Homes)] {
				seen[string(n.Homes)] = true
				layer = append(layer, n)
			}
		}
	}
	return nil, false
}

func score(p grid.Position) (total float64) {
	for cell, home := range p.Homes {
		if d := float64(p.Size.Distance(cell, int(home))); int(home) != p.GapHome {
			total += d * math.Sqrt(d) * (1 + 0.1*float64(p.Size.Distance(int(home), p.GapHome)))
		}
	}
	return total
}
