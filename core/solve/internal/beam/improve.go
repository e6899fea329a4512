package beam

import (
	"cmp"
	"context"
	"math"
	"math/rand/v2"
	"runtime"
	"slices"
	"sync"
	"time"

	"slidewise/core"
	"slidewise/core/solve/internal/beam/score"
	"slidewise/core/solve/internal/grid"
)

const (
	defaultBytes = 150 << 20
	// firstWidth gives a first route within milliseconds.
	firstWidth = 8
	// growth is how much longer a pass takes than the one before. Only the last
	// pass counts in the end, so the others are kept short.
	growth = 12
)

// Options steers Improve.
type Options struct {
	Metric   core.Metric
	Deadline time.Time // zero for none
	Workers  int       // zero for one on each core
	MaxBytes int       // for all workers together; zero for 150 MB
	Found    func(core.Route)
}

// Improve searches a solvable position with growing effort, and reports each
// route that is cheaper than the last, one at a time. It returns at the
// deadline, when ctx ends, or when a wider search would see nothing new.
func Improve(ctx context.Context, p grid.Position, o Options) {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	if !o.Deadline.IsZero() {
		defer time.AfterFunc(time.Until(o.Deadline), stop).Stop()
	}
	o.Workers = cmp.Or(o.Workers, runtime.GOMAXPROCS(0))
	o.MaxBytes = cmp.Or(o.MaxBytes, defaultBytes)
	t := &team{Options: o, start: p, model: modelFor(p.Size, o.Metric)}
	for id := range o.Workers {
		go func() {
			t.work(ctx, id)
			stop()
		}()
	}
	// A worker may be busy clearing memory, so wait only for a report under way.
	<-ctx.Done()
	t.mu.Lock()
	defer t.mu.Unlock()
	t.Found = func(core.Route) {}
}

// team is the workers of one Improve. Each runs passes of its own on another
// view: the best of two passes is about as short as one of twice the width, and
// no worker ever waits for another.
type team struct {
	Options
	start grid.Position
	model *score.Model

	mu   sync.Mutex // guards best and Found
	best core.Route
}

func (t *team) offer(route core.Route) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.best == nil || route.Cost(t.Metric) < t.best.Cost(t.Metric) {
		t.best = route
		t.Found(route)
	}
}

func (t *team) bestRoute() core.Route {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.best
}

// work runs passes until ctx ends or one of them has left no board out.
func (t *team) work(ctx context.Context, id int) {
	var s pass
	var speed meter
	var took time.Duration
	rng := rand.New(rand.NewPCG(uint64(id), 0))
	for n := id; ctx.Err() == nil; {
		began, best := time.Now(), t.bestRoute()
		// Once every view is taken, passes differ by where they leave the best route.
		var kept core.Route
		if n >= viewCount(t.start.Size) {
			kept = best[:rng.IntN(len(best)/8+1)]
		}
		v := newView(t.start.After(kept), n)
		space := newSpace(t.model, v.Position, t.Metric)
		limit, most, width := math.MaxInt, firstWidth*stallWidening, func() int { return firstWidth }
		roomy := true
		if took > 0 {
			limit = best.Cost(t.Metric) - kept.Cost(t.Metric) - 1
			pace := pacer{pass: &s, meter: &speed, end: began.Add(t.nextDuration(took))}
			// The collector lets as much garbage pile up as is in use.
			fits := t.MaxBytes / 2 / t.Workers / space.bytesPerBoard(limit)
			most, width = min(2*speed.width(time.Until(pace.end), limit), max(fits, most)), pace.width
			roomy = most < fits
		}
		s.begin(space, v.Position, limit, most)
		speed.start()
		if route, ok := s.solve(ctx, width); ok {
			t.offer(slices.Concat(kept, v.restore(route)).Simplified())
		}
		speed.note(s.searched, limit)
		if !s.narrowed && len(kept) == 0 && took > 0 {
			return
		}
		if took = max(time.Since(began), 1); !roomy {
			n += t.Workers
		}
	}
}

// nextDuration plans passes backward from the deadline, each shorter than the
// next by growth, and returns the first that is a fair step up from the last.
func (t *team) nextDuration(last time.Duration) time.Duration {
	if t.Deadline.IsZero() {
		return last * growth / 3
	}
	duration := time.Until(t.Deadline)
	for duration/growth > 2*last {
		duration /= growth
	}
	return duration
}
