// Package looptest provides a loop.Loop whose time and queue a test controls.
package looptest

import (
	"slices"
	"sync"
	"time"

	"slidewise/app/loop"
)

// Loop treats the test's goroutine as the interface's thread.
type Loop struct {
	now    time.Time
	timers []timer // soonest first

	mu      sync.Mutex
	changed *sync.Cond
	queue   []func()
	jobs    int
}

type timer struct {
	due  time.Time
	fire func()
}

// New returns a Loop whose clock stands still.
func New() *Loop {
	l := &Loop{now: time.Date(2026, time.January, 1, 12, 0, 0, 0, time.UTC)}
	l.changed = sync.NewCond(&l.mu)
	return l
}

// Now implements loop.Loop.
func (l *Loop) Now() time.Time { return l.now }

// Post implements loop.Loop.
func (l *Loop) Post(f func()) { l.change(func() { l.queue = append(l.queue, f) }) }

// Spawn implements loop.Loop.
func (l *Loop) Spawn(f func()) {
	l.change(func() { l.jobs++ })
	go func() {
		defer l.change(func() { l.jobs-- })
		f()
	}()
}

// After implements loop.Loop.
func (l *Loop) After(d time.Duration, f func()) *loop.Task {
	task := &loop.Task{}
	l.timers = append(l.timers, timer{l.now.Add(d), func() { task.Finish(f) }})
	slices.SortStableFunc(l.timers, func(a, b timer) int { return a.due.Compare(b.due) })
	return task
}

// Advance moves the clock on and fires the timers that fall due.
func (l *Loop) Advance(d time.Duration) {
	end := l.now.Add(d)
	for len(l.timers) > 0 && !l.timers[0].due.After(end) {
		next := l.timers[0]
		l.now, l.timers = next.due, l.timers[1:]
		next.fire()
	}
	l.now = end
}

// Settle runs what is posted until all background work has ended.
func (l *Loop) Settle() { l.Until(func() bool { return false }) }

// Until is Settle, but returns as soon as done reports true.
func (l *Loop) Until(done func() bool) {
	for !done() {
		f, ok := l.next()
		if !ok {
			return
		}
		f()
	}
}

func (l *Loop) next() (func(), bool) {
	l.mu.Lock()
	defer l.mu.Unlock()
	for len(l.queue) == 0 {
		if l.jobs == 0 {
			return nil, false
		}
		l.changed.Wait()
	}
	f := l.queue[0]
	l.queue = l.queue[1:]
	return f, true
}

func (l *Loop) change(f func()) {
	l.mu.Lock()
	defer l.mu.Unlock()
	f()
	l.changed.Broadcast()
}
