package solve

import (
	"context"
	"math"
	"sync"
	"time"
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
	lookCtx, stopLooking := context.WithCancel(ctx)
	var looking sync.WaitGroup
	looking.Go(func() {
		for pause := headStart; pause/2 <= longestLook && sleep(lookCtx, pause); pause *= 4 {
			s.improve(lookCtx, pause/2, 1, nil)
		}
	})
	s.prove(ctx)
	stopLooking()
	looking.Wait()
	if ctx.Err() == nil {
		// The interchangeable tiles have too many assignments for a proof.
		s.improve(ctx, min(timeLeft(ctx), DefaultBudget), s.Workers, nil)
	}
}

// improveFirst gives the time to the beam, except while a proof looks within
// reach.
func (s *search) improveFirst(ctx context.Context) {
	s.proveFor(ctx, min(headStart, s.Budget/20))
	for ctx.Err() == nil {
		if !s.proofInReach(ctx) && !s.improveUntilInReach(ctx) {
			s.prove(ctx)
			return
		}
		s.proveFor(ctx, timeLeft(ctx)/2)
	}
}

func (s *search) proveFor(ctx context.Context, limit time.Duration) {
	ctx, cancel := context.WithTimeout(ctx, limit)
	defer cancel()
	s.prove(ctx)
}

// proofInReach guesses from the last attempt whether half the time left would
// prove the best route.
func (s *search) proofInReach(ctx context.Context) bool {
	length := s.best.length()
	if length > s.floor {
		return false
	}
	rounds := float64(length-s.best.lowerBound()) / float64(s.boundStep())
	return s.proofTime.Seconds()*math.Pow(proofGrowth, rounds) < timeLeft(ctx).Seconds()/2
}

// improveUntilInReach runs the beam, and reports whether it stopped for a proof
// rather than for lack of time or memory.
func (s *search) improveUntilInReach(ctx context.Context) (inReach bool) {
	beamCtx, stop := context.WithCancel(ctx)
	defer stop()
	s.improve(beamCtx, timeLeft(ctx), s.Workers, func() {
		if s.proofInReach(ctx) {
			inReach = true
			stop()
		}
	})
	return inReach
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
