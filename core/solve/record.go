package solve

import (
	"fmt"
	"sync"
	"sync/atomic"
	"time"

	"slidewise/core"
)

// record keeps the best result while searches on several goroutines improve it.
// Nothing reaches the caller except through it.
type record struct {
	progress func(Result)
	finish   func()        // ends the searches
	improved chan struct{} // holds a token once there is a better route
	cost     atomic.Int64  // of the best route, for the proof to poll

	mu   sync.Mutex
	best Result
	err  error
}

func newRecord(progress func(Result), finish func()) *record {
	return &record{progress: progress, finish: finish, improved: make(chan struct{}, 1)}
}

// begin replays and reports the first result.
func (r *record) begin(first Result) {
	r.update(func(best *Result) bool {
		*best = first
		return r.replays(first.Route)
	})
}

// offer keeps a route if it is the best so far. Among routes of equal clicks,
// the one that moves fewer tiles wins.
func (r *record) offer(route core.Route) {
	kept := r.update(func(best *Result) bool {
		cost := route.Cost(best.Metric)
		if cost > best.Length() || cost == best.Length() && len(route) >= len(best.Route) || !r.replays(route) {
			return false
		}
		best.Route, best.Stages = route, nil
		return true
	})
	if kept {
		select {
		case r.improved <- struct{}{}:
		default:
		}
	}
}

// raise notes a bound that holds for every route, and the time that the rest of
// the proof should take.
func (r *record) raise(bound int, remaining time.Duration) {
	r.update(func(best *Result) bool {
		changed := bound > best.LowerBound || remaining != best.Remaining
		best.LowerBound, best.Remaining = max(best.LowerBound, min(bound, best.Length())), remaining
		return changed
	})
}

// update applies a change, and reports the result if the change returns true.
func (r *record) update(change func(best *Result) bool) bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.err != nil || r.best.Proven() || !change(&r.best) {
		return false
	}
	r.cost.Store(int64(r.best.Length()))
	if r.best.Proven() {
		r.best.Remaining = 0
		r.finish()
	}
	r.progress(r.best)
	return true
}

// replays checks a route. A wrong one is a bug in a search, and ends them all.
func (r *record) replays(route core.Route) bool {
	if err := r.best.puzzle.Verify(route); err != nil {
		r.err = fmt.Errorf("the solver made a wrong route, which is a bug in Slidewise: %w", err)
		r.finish()
	}
	return r.err == nil
}

func (r *record) length() int { return int(r.cost.Load()) }

func (r *record) route() core.Route {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.best.Route
}

func (r *record) lowerBound() int {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.best.LowerBound
}

func (r *record) result() (Result, error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.err != nil {
		return Result{}, r.err
	}
	return r.best, nil
}
