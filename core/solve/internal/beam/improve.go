package beam

import (
	"cmp"
	"context"
	"runtime"
	"sync"
	"time"

	"slidewise/core"
	"slidewise/core/solve/internal/grid"
)

const defaultBytes = 150 << 20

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
	workers, crews := cmp.Or(o.Workers, runtime.GOMAXPROCS(0)), 1
	if workers > 1 && !large(p.Size) {
		// Half the workers search from the goal: a small board is often easier from
		// one end. On a large one, luck evens out along the route and width counts.
		crews = 2
	}
	best := &record{metric: o.Metric, found: o.Found}
	for id := range crews {
		c := &crew{
			start: p, backward: id == 1, deadline: o.Deadline, best: best, spaces: map[int]*space{},
			maxBytes: cmp.Or(o.MaxBytes, defaultBytes) / crews,
			pass:     pass{helpers: (workers - id - 1) / crews, spread: large(p.Size)},
		}
		go func() {
			c.work(ctx)
			stop()
		}()
	}
	// A crew may be busy clearing memory, so wait only for a report under way.
	<-ctx.Done()
	best.close()
}

// record holds the best route of all crews.
type record struct {
	metric core.Metric

	mu    sync.Mutex
	found func(core.Route)
	route core.Route
	known bool
}

func (r *record) offer(route core.Route) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if !r.known || route.Cost(r.metric) < r.route.Cost(r.metric) {
		r.route, r.known = route, true
		r.found(route)
	}
}

func (r *record) get() core.Route {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.route
}

// close ends the reports.
func (r *record) close() {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.found = func(core.Route) {}
}
