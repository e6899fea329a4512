package solve

import (
	"context"
	"time"

	"slidewise/core"
	"slidewise/core/solve/internal/exact"
)

// prove raises the lower bound until it meets the best route, ctx ends, or no
// candidate is left to search.
func (s *search) prove(ctx context.Context) {
	if len(s.candidates) != 1 {
		s.proveInSweeps(ctx)
		return
	}
	only := &s.candidates[0]
	var remaining time.Duration
	s.proveUpTo(ctx, only, s.best.length, func(p exact.Progress) {
		remaining = p.Remaining
		s.best.raise(min(s.floor, p.Bound), remaining)
	})
	s.best.raise(s.candidateBound(), remaining)
}

// proveInSweeps raises all candidates' bounds in step, so that no time goes on
// an assignment beyond the length of the best one.
func (s *search) proveInSweeps(ctx context.Context) {
	for len(s.candidates) > 0 && ctx.Err() == nil {
		target := s.lowestCandidate().bound + s.boundStep()
		if target > s.best.length() {
			return
		}
		for i := range s.candidates {
			if c := &s.candidates[i]; c.bound < target && ctx.Err() == nil {
				s.proveUpTo(ctx, c, func() int { return min(target, s.best.length()) }, nil)
			}
		}
		s.best.raise(s.candidateBound(), 0)
	}
}

// proveUpTo searches a candidate until it has its shortest route, or has shown
// that there is none below the limit.
func (s *search) proveUpTo(ctx context.Context, c *candidate, limit func() int, progress func(exact.Progress)) {
	result := exact.Search(ctx, c.Position, exact.Options{
		Metric:   s.Metric,
		Workers:  s.Workers,
		Tables:   s.tables,
		Large:    s.Method == Shortest,
		Bound:    max(c.bound, s.best.lowerBound()),
		Known:    limit,
		Progress: progress,
	})
	if result.Route != nil {
		s.best.offer(result.Route)
	}
	c.bound = max(c.bound, result.Bound)
}

// boundStep is how much one more round of a proof adds to the bound. In tiles,
// all routes of a puzzle have the same parity.
func (s *search) boundStep() int {
	if s.Metric == core.Clicks {
		return 1
	}
	return 2
}
