package solve

import (
	"context"
	"math"
	"math/rand/v2"
	"slices"
	"sync"
	"time"

	"slidewise/core"
	"slidewise/core/solve/internal/assign"
	"slidewise/core/solve/internal/beam"
	"slidewise/core/solve/internal/grid"
)

const (
	// The beam's memory for a budget of up to DefaultBudget, and for more.
	defaultBeamBytes = 100 << 20
	longBeamBytes    = 400 << 20

	// A stretch of a route is solved again by a beam of stretchWidth. Many quick
	// tries do better than a few thorough ones.
	stretchWidth    = 60
	shortestStretch = 12
	longestStretch  = 200
)

// improve looks for better routes for a while.
func (s *search) improve(ctx context.Context, limit time.Duration, workers int) {
	limit = min(limit, timeLeft(ctx))
	if !s.countless {
		s.runBeam(ctx, limit, workers)
		return
	}
	ctx, cancel := context.WithTimeout(ctx, limit)
	defer cancel()
	s.runBeam(ctx, limit/2, workers)
	var reassigning sync.WaitGroup
	for range workers {
		reassigning.Go(func() { s.reassign(ctx) })
	}
	reassigning.Wait()
}

// runBeam searches the alternatives. If there are several, a quarter of the
// time goes to finding out which of them gets the rest.
func (s *search) runBeam(ctx context.Context, limit time.Duration, workers int) {
	deadline := time.Now().Add(limit)
	run := func(p grid.Position, deadline time.Time) (cost int) {
		cost = math.MaxInt
		beam.Improve(ctx, p, beam.Options{
			Metric: s.Metric, Deadline: deadline, Workers: workers, MaxBytes: s.beamBytes(),
			Found: func(route core.Route) {
				cost = route.Cost(s.Metric)
				s.best.offer(route)
			},
		})
		return cost
	}
	chosen, least := s.alternatives[0], math.MaxInt
	if len(s.alternatives) > 1 {
		trial := limit / 4 / time.Duration(len(s.alternatives))
		for _, p := range s.alternatives {
			if cost := run(p, time.Now().Add(trial)); cost < least {
				chosen, least = p, cost
			}
		}
	}
	run(chosen, deadline)
}

func (s *search) beamBytes() int {
	if s.Budget > DefaultBudget {
		return longBeamBytes
	}
	return defaultBeamBytes
}

// reassign shortens the best route until ctx ends. A route pays for bringing
// each tile to its assigned cell when another like it would do, so stretches of
// it are solved again under a fresh assignment.
func (s *search) reassign(ctx context.Context) {
	rng := rand.New(rand.NewPCG(s.reassignments.Add(1), 0))
	for route := s.best.route(); ctx.Err() == nil; {
		if s.best.length() < route.Cost(s.Metric) {
			route = s.best.route()
		}
		// A route that is only as good still has other stretches to try.
		if other := redoStretch(ctx, s.puzzle.Start(), route, s.Metric, rng); other.Cost(s.Metric) <= route.Cost(s.Metric) {
			route = other
			s.best.offer(route)
		}
	}
}

// redoStretch returns a route with the same ends, and a random stretch replaced.
func redoStretch(ctx context.Context, start core.Board, route core.Route, metric core.Metric, rng *rand.Rand) core.Route {
	// Lengths are spread evenly over their orders of magnitude.
	length := int(shortestStretch * math.Pow(longestStretch/shortestStretch, rng.Float64()))
	middle := rng.IntN(len(route) + 1)
	from, to := max(0, middle-length/2), min(len(route), middle+length/2)
	// None of these can fail, as the route is legal.
	before, _ := start.Follow(route[:from])
	after, _ := before.Follow(route[from:to])
	stretch, _ := core.NewPuzzle(before, after)

	positions := assign.New(stretch).Promising(maxAlternatives)
	other, found := beam.Search(ctx, positions[rng.IntN(len(positions))], metric, stretchWidth)
	if !found {
		return route
	}
	return slices.Concat(route[:from], other, route[to:]).Simplified()
}
