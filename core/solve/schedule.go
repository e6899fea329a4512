package solve

import (
	"context"
	"math"
	"sync"
	"time"

	"slidewise/core/solve/internal/pattern"
)

const (
	// easyCells is the size up to which nearly every board is soon proven.
	easyCells = 16
	// headStart is how long a proof has to itself. It settles most boards that
	// games deal, which then cost no beam at all.
	headStart = 15 * time.Millisecond
	// longestLook limits each look for a better route during a proof.
	longestLook = 10 * time.Second
	// proofGrowth is a hopeful guess at how much longer each round of a proof
	// takes than the one before.
	proofGrowth = 3
)

// proveFirst runs a proof without a break. Beside it, at growing intervals, the
// beam looks for a better route: knowing the shortest spares the proof its last
// and longest round, and a proof that is given up should leave a good one.
func (s *search) proveFirst(ctx context.Context) {
	alongside(ctx, func() { s.prove(ctx) }, func(ctx context.Context) {
		pause, look := headStart, headStart/2
		if s.puzzle.Size().Cells() > pattern.MaxCells {
			look = 2 * headStart // a proof is unlikely, and good routes take longer
		}
		for ; look <= longestLook && sleep(ctx, pause); pause, look = 4*pause, 4*look {
			s.improve(ctx, look, 1)
		}
	})
	if ctx.Err() == nil {
		// The interchangeable tiles have too many assignments for a proof.
		s.improve(ctx, min(timeLeft(ctx), DefaultBudget), s.Workers)
	}
}

// improveFirst gives the time to the beam. Beside it, each better route gets a
// try at a proof, which for most large boards is given up at once.
func (s *search) improveFirst(ctx context.Context) {
	alone, cancel := context.WithTimeout(ctx, min(headStart, s.Budget/20))
	defer cancel()
	if s.prove(alone); ctx.Err() != nil {
		return
	}
	alongside(ctx, func() { s.improve(ctx, timeLeft(ctx), s.Workers) }, func(ctx context.Context) {
		for ctx.Err() == nil {
			s.proveWhileInReach(ctx)
			select {
			case <-s.best.improved:
			case <-ctx.Done():
			}
		}
	})
	if ctx.Err() == nil {
		s.prove(ctx) // the beam has seen all that it can
	}
}

// proveWhileInReach runs a proof for as long as it keeps the pace that would
// finish it in time.
func (s *search) proveWhileInReach(ctx context.Context) {
	if s.allowance(ctx) < time.Millisecond {
		return
	}
	ctx, giveUp := context.WithCancel(ctx)
	defer giveUp()
	began := time.Now()
	alongside(ctx, func() { s.prove(ctx) }, func(ctx context.Context) {
		// The allowance grows with each round that ends and each better route.
		for wait := s.allowance(ctx); wait > 0 && sleep(ctx, wait); {
			wait = s.allowance(ctx) - time.Since(began)
		}
		giveUp()
	})
}

// allowance returns how long a proof may take up to the end of its present
// round, if the later rounds are to fit in the time that is left.
func (s *search) allowance(ctx context.Context) time.Duration {
	length := s.best.length()
	if length > s.floor {
		return 0
	}
	laterRounds := (length-s.best.lowerBound())/s.boundStep() - 1
	if laterRounds <= 0 {
		return s.Budget
	}
	return time.Duration(float64(timeLeft(ctx)) / math.Pow(proofGrowth, float64(laterRounds)))
}

// alongside runs work, and a helper whose context ends when work returns.
func alongside(ctx context.Context, work func(), helper func(context.Context)) {
	ctx, stop := context.WithCancel(ctx)
	var helping sync.WaitGroup
	helping.Go(func() { helper(ctx) })
	work()
	stop()
	helping.Wait()
}

func timeLeft(ctx context.Context) time.Duration {
	if deadline, ok := ctx.Deadline(); ok {
		return time.Until(deadline)
	}
	return math.MaxInt64
}

// sleep waits, and reports false if ctx ended first.
func sleep(ctx context.Context, d time.Duration) bool {
	select {
	case <-ctx.Done():
		return false
	case <-time.After(d):
		return true
	}
}
