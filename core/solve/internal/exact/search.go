// Package exact finds shortest routes and proves them so, by searching for a
// route of each cost in turn (iterative-deepening A*).
package exact

import (
	"cmp"
	"context"
	"math"
	"runtime"
	"time"

	"slidewise/core"
	"slidewise/core/solve/internal/grid"
	"slidewise/core/solve/internal/pattern"
	"slidewise/core/solve/internal/steps"
)

// Options steer a search. The zero Options count tiles, without tables.
type Options struct {
	Metric  core.Metric
	Workers int            // 0 for one on each core
	Tables  *pattern.Cache // or nil; the search takes tables up as they become ready
	Large   bool           // whether to use the large tables, if they were built
	Bound   int            // a cost that no route is below, as an earlier search proved

	// Known, unless nil, returns the cost of the best route found elsewhere, or 0
	// for none. It is called often, from several goroutines.
	Known func() int
	// Progress, unless nil, is called on the caller's goroutine when the bound
	// rises, and twice a second.
	Progress func(Progress)
}

// Progress describes a search under way.
type Progress struct {
	Bound int // no route costs less
	// Remaining estimates the time to prove the known route, if it is a shortest
	// one. It is 0 until there is an estimate, and at most a century.
	Remaining time.Duration
}

// Result is what a search has shown.
type Result struct {
	Bound  int        // no route costs less
	Proven bool       // Route, or else the known route, costs Bound
	Route  core.Route // a shortest route, if the search found one
}

const reportEvery = 500 * time.Millisecond

type search struct {
	Options
	puzzle
	stride   int // between costs that routes can have
	expanded int64
	ticker   *time.Ticker
	forecast forecast
}

// Search looks for a shortest route for a solvable position, until it has one,
// the known route is proven, or ctx ends.
func Search(ctx context.Context, p grid.Position, opts Options) Result {
	if p.Solved() {
		return Result{Proven: true}
	}
	mirror := grid.Canonical(p.Size, p.GapHome)
	s := newSearch(mirror.Apply(p), opts)
	defer s.ticker.Stop()
	for s.Bound < s.known() && ctx.Err() == nil {
		if route := s.runRound(ctx); route != nil {
			return Result{Bound: s.Bound, Proven: true, Route: mirror.Restore(route)}
		}
	}
	return Result{Bound: s.Bound, Proven: s.Bound >= s.known()}
}

func newSearch(p grid.Position, opts Options) *search {
	s := &search{Options: opts, stride: 1, ticker: time.NewTicker(reportEvery)}
	s.puzzle = puzzle{Position: p, graph: steps.New(p.Size, opts.Metric), survey: survey{}}
	s.Workers = cmp.Or(s.Workers, runtime.GOMAXPROCS(0))
	s.Bound = max(s.Bound, LowerBound(p, s.Metric))
	if !s.graph.Clicks {
		// All routes of a board are even, or all are odd.
		s.stride, s.Bound = 2, s.Bound+(s.Bound+p.Manhattan())%2
	}
	return s
}

func (s *search) known() int {
	if s.Known == nil {
		return math.MaxInt
	}
	return cmp.Or(s.Known(), math.MaxInt)
}

// runRound returns a route that costs Bound, or raises Bound if there is none.
// It gives up when that no longer matters, or better tables have come.
func (s *search) runRound(ctx context.Context) core.Route {
	r := &round{width: s.width(), workers: s.Workers, hopeful: max(50_000, s.expanded/2)}
	supply := newSupply(s.Position, s.Options)
	s.tables = supply.best(s.expanded)
	r.puzzle = s.puzzle
	r.abandon = func() bool {
		return ctx.Err() != nil || s.known() <= s.Bound || supply.best(s.expanded+r.expanded.Load()) != r.tables
	}
	s.forecast.begin(s.puzzle)
	r.begin(s.Bound)
	s.await(ctx, r)
	s.expanded += r.expanded.Load()
	if !r.stopped.Load() && s.tablesIntact() {
		s.forecast.expanded += r.expanded.Load()
		s.Bound += s.stride
		s.report()
	}
	return r.route
}

// await reports progress until a round is done.
func (s *search) await(ctx context.Context, r *round) {
	for {
		select {
		case <-r.done:
			return
		case <-s.ticker.C:
			if !s.tablesIntact() {
				r.stopped.Store(true)
			} else if s.Progress != nil && s.known() != math.MaxInt {
				s.forecast.update(ctx, s.Bound, s.known(), s.stride, r.expanded.Load())
			}
			s.report()
		}
	}
}

func (s *search) tablesIntact() bool { return s.tables == nil || s.tables.Intact() }

// width returns the most nodes in a layer. Wide layers catch more repeated
// boards, while narrow ones share a short round among the workers and come to a
// route sooner. The widest still fit in a core's own cache.
func (s *search) width() int {
	const memory = 64 << 20 // for the waiting layers of a round that splits at every step
	fits := memory / s.Workers / (len(s.Homes) + 32) / s.Bound
	return max(32, min(fits, 2048, 48+int(s.expanded/256)))
}

func (s *search) report() {
	if s.Progress != nil {
		s.Progress(Progress{Bound: s.Bound, Remaining: s.forecast.remaining})
	}
}
