package app

import (
	"context"
	"errors"

	"slidewise/app/loop"
	"slidewise/core"
	"slidewise/core/solve"
)

// Tables manages the large tables that speed up proofs.
type Tables struct {
	Changed loop.Signal
	Status  TableStatus // as of the last Inspect

	loop     loop.Loop
	solver   *solve.Solver
	report   func(error)
	goal     core.Board
	metric   core.Metric
	building *loop.Task
	done     float64
}

// TableStatus says what is on disk.
type TableStatus struct {
	Stored int64 // bytes, of all tables
	Needed int64 // bytes of the large tables for the goal; 0 if it has none
	Built  bool  // those are there
}

// Inspect brings Status up to date, for a goal and a way to count.
func (t *Tables) Inspect(goal core.Board, metric core.Metric) {
	t.goal, t.metric = goal, metric
	loop.Go(t.loop, func(context.Context) (status TableStatus, _ error) {
		status.Needed, status.Built = t.solver.LargeTables(goal, metric)
		for _, table := range t.solver.Tables() {
			status.Stored += table.Bytes
		}
		return status, nil
	}, func(status TableStatus, _ error) {
		if goal == t.goal && metric == t.metric {
			t.Status = status
			t.Changed.Emit()
		}
	})
}

// CanBuild reports whether there are large tables left for Build to make.
func (t *Tables) CanBuild() bool { return t.Status.Needed > 0 && !t.Status.Built && !t.Building() }

// Build makes the large tables for the goal last inspected.
func (t *Tables) Build() {
	goal, metric := t.goal, t.metric
	t.building = loop.Track(t.loop, func(ctx context.Context, report func(float64)) (struct{}, error) {
		return struct{}{}, t.solver.BuildTables(ctx, goal, metric, report)
	}, t.progress, t.finish)
	t.progress(0)
}

// Building reports whether Build is under way.
func (t *Tables) Building() bool { return t.building.Running() }

// Done returns the share of Build that is done.
func (t *Tables) Done() float64 { return t.done }

// Stop ends Build.
func (t *Tables) Stop() { t.building.Stop() }

// Clear deletes every table. The small ones come back when they are needed.
func (t *Tables) Clear() {
	loop.Go(t.loop, func(context.Context) (struct{}, error) { return struct{}{}, t.solver.ClearTables() }, t.finish)
}

func (t *Tables) progress(done float64) {
	t.done = done
	t.Changed.Emit()
}

func (t *Tables) finish(_ struct{}, err error) {
	if err != nil && !errors.Is(err, context.Canceled) {
		t.report(err)
	}
	t.Inspect(t.goal, t.metric)
}
