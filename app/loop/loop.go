// Package loop connects the app to the thread that runs its user interface.
//
// The app's state lives on that one thread and needs no locks. Time and
// background work reach it through a Loop, which tests replace.
package loop

import "time"

// Loop is a clock and a way on and off the interface's thread.
type Loop interface {
	Now() time.Time
	// Post queues f for the interface's thread. Any goroutine may call it.
	Post(f func())
	// After runs f on the interface's thread once d has passed, unless the
	// task is cancelled first.
	After(d time.Duration, f func()) *Task
	// Spawn runs f in the background.
	Spawn(f func())
}

// New returns a Loop on the system's clock that queues functions with post.
func New(post func(func())) Loop { return system{post} }

type system struct {
	post func(func())
}

func (system) Now() time.Time  { return time.Now() }
func (s system) Post(f func()) { s.post(f) }
func (system) Spawn(f func())  { go f() }

func (s system) After(d time.Duration, f func()) *Task {
	task := &Task{}
	timer := time.AfterFunc(d, func() { s.post(func() { task.Finish(f) }) })
	task.interrupt = func() { timer.Stop() }
	return task
}
