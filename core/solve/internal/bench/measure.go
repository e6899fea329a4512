package main

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"runtime/debug"
	"strings"
	"time"

	"slidewise/core"
	"slidewise/core/solve"
	"slidewise/core/solve/internal/pattern"
)

// trial is a set and the way to solve it.
type trial struct {
	set
	options solve.Options
}

// figures sums up a trial.
type figures struct {
	trial
	moves, clicks, manhattan, bound, proven int // over all boards
	total, slowest, slowestFirst            time.Duration
	peakBytes                               int64 // 0 if unknown
}

// measure runs a trial on a new solver, with the small tables in the cache.
func (b bench) measure(ctx context.Context, t trial) (figures, error) {
	if goal := t.boards[0].Goal(); t.options.Method != solve.Layers {
		if _, err := b.build(ctx, tablesFor(goal, t.options.Metric, false)); err != nil {
			return figures{}, err
		}
	}
	return solveAll(ctx, b.cacheDir, t)
}

func solveAll(ctx context.Context, cacheDir string, t trial) (figures, error) {
	solver := solve.New(cacheDir)
	defer solver.Close()
	f := figures{trial: t}
	resetPeakMemory()
	for _, board := range t.boards {
		if err := f.add(ctx, solver, board); err != nil {
			return f, fmt.Errorf("%v: %w", board.Start(), err)
		}
	}
	f.peakBytes = peakMemory()
	return f, nil
}

func (f *figures) add(ctx context.Context, solver *solve.Solver, b board) error {
	var first time.Duration
	options, began := f.options, time.Now()
	options.Progress = func(solve.Result) { first = cmp.Or(first, time.Since(began)) }
	result, err := solver.Solve(ctx, b.Puzzle, options)
	took := time.Since(began)
	if err := cmp.Or(err, ctx.Err(), b.Verify(result.Route)); err != nil {
		return err
	}
	if result.Metric == core.Tiles && b.shortest > 0 && result.LowerBound > b.shortest {
		return fmt.Errorf("the lower bound is %d, but %d moves suffice", result.LowerBound, b.shortest)
	}
	f.moves += len(result.Route)
	f.clicks += result.Route.Cost(core.Clicks)
	f.manhattan += b.Manhattan()
	f.bound += result.LowerBound
	if result.Proven() {
		f.proven++
	}
	f.total += took
	f.slowest, f.slowestFirst = max(f.slowest, took), max(f.slowestFirst, first)
	return nil
}

// slowestCancel stops each search of a trial at another moment, and returns the
// longest wait for its route.
func (b bench) slowestCancel(ctx context.Context, t trial) (slowest time.Duration, err error) {
	solver := solve.New(b.cacheDir)
	defer solver.Close()
	for i, board := range t.boards {
		wait := time.Duration(1+i%4*130) * time.Millisecond
		// To the solver, a deadline would be a budget to plan for.
		stoppable, stop := context.WithCancel(ctx)
		stopAt := time.Now().Add(wait)
		time.AfterFunc(wait, stop)
		if _, err := solver.Solve(stoppable, board.Puzzle, t.options); err != nil {
			return 0, err
		}
		slowest = max(slowest, time.Since(stopAt))
	}
	return slowest, ctx.Err()
}

func tablesFor(goal core.Board, metric core.Metric, large bool) pattern.Spec {
	return pattern.Spec{Size: goal.Size(), GapHome: goal.GapCell(), Metric: cmp.Or(metric, core.Tiles), Large: large}
}

// build puts tables in the cache, and returns how long that took.
func (b bench) build(ctx context.Context, spec pattern.Spec) (time.Duration, error) {
	cache := pattern.Open(b.cacheDir)
	defer cache.Close()
	began := time.Now()
	err := cache.Build(ctx, spec, nil)
	return time.Since(began), err
}

// resetPeakMemory makes peakMemory start from what is in use now.
func resetPeakMemory() {
	debug.FreeOSMemory()
	_ = os.WriteFile("/proc/self/clear_refs", []byte("5"), 0) // only Linux has it, and the figure
}

// peakMemory returns the most resident bytes, mapped tables included, or 0 on a
// system that does not tell.
func peakMemory() int64 {
	status, _ := os.ReadFile("/proc/self/status")
	_, rest, _ := strings.Cut(string(status), "VmHWM:")
	var kibibytes int64
	_, _ = fmt.Sscan(rest, &kibibytes)
	return kibibytes << 10
}
