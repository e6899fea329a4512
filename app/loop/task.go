package loop

import (
	"context"
	"sync/atomic"
)

// Task is a timer or a background job whose outcome is still to come. Its
// methods belong to the interface's thread, and a nil Task has ended.
type Task struct {
	ended     bool
	interrupt func()
}

// Running reports whether the task has neither finished nor been cancelled.
func (t *Task) Running() bool { return t != nil && !t.ended }

// Stop asks a job to end early. What it has so far is still delivered.
func (t *Task) Stop() {
	if t.Running() && t.interrupt != nil {
		t.interrupt()
	}
}

// Cancel ends the task and drops its outcome.
func (t *Task) Cancel() {
	if t.Running() {
		t.Stop()
		t.ended = true
	}
}

// Finish ends the task and calls deliver, unless it had ended already.
func (t *Task) Finish(deliver func()) {
	if t.Running() {
		t.Cancel()
		deliver()
	}
}

// Go runs work in the background, then done on the interface's thread.
func Go[R any](l Loop, work func(context.Context) (R, error), done func(R, error)) *Task {
	return Track(l, func(ctx context.Context, _ func(struct{})) (R, error) { return work(ctx) }, nil, done)
}

// Track is Go for work that reports its progress. Reports that come faster
// than the interface takes them are skipped, all but the latest.
func Track[P, R any](l Loop, work func(ctx context.Context, report func(P)) (R, error), progress func(P), done func(R, error)) *Task {
	ctx, cancel := context.WithCancel(context.Background())
	task := &Task{interrupt: cancel}
	var latest atomic.Pointer[P]
	report := func(p P) {
		if alreadyQueued := latest.Swap(&p) != nil; alreadyQueued {
			return
		}
		l.Post(func() {
			if p := latest.Swap(nil); task.Running() {
				progress(*p)
			}
		})
	}
	l.Spawn(func() {
		result, err := work(ctx, report)
		l.Post(func() { task.Finish(func() { done(result, err) }) })
	})
	return task
}
