// Package store keeps the user's data: versioned files that are written
// atomically, off the interface's thread, and never overwritten when they
// cannot be read.
package store

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"sync"

	"github.com/gofrs/flock"

	"slidewise/app/loop"
)

// Store is a folder of files. Its methods belong to the interface's thread,
// unless they say otherwise.
type Store struct {
	dir     string
	loop    loop.Loop
	report  func(error)
	failing bool          // one message is enough while writes keep failing
	blobs   map[Blob]bool // those written or queued since the last failure

	mu      sync.Mutex
	queue   []write
	working bool
	idle    sync.WaitGroup
}

// write is a queued job. A later one with the same key replaces it.
type write struct {
	key string
	run func() error
}

// Open returns the store in dir, which the first write creates. Files that are
// set aside and writes that fail go to report, on the interface's thread.
func Open(dir string, l loop.Loop, report func(error)) *Store {
	return &Store{dir: dir, loop: l, report: report, blobs: map[Blob]bool{}}
}

// Background runs a write elsewhere, such as an export, that Flush waits for.
func (s *Store) Background(write func()) {
	s.idle.Add(1)
	s.loop.Spawn(func() {
		defer s.idle.Done()
		write()
	})
}

// Flush waits for every queued write.
func (s *Store) Flush() { s.idle.Wait() }

func (s *Store) enqueue(job write) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if job.key != "" {
		s.queue = slices.DeleteFunc(s.queue, func(queued write) bool { return queued.key == job.key })
	}
	s.queue = append(s.queue, job)
	if !s.working {
		s.working = true
		s.idle.Add(1)
		s.loop.Spawn(s.drain)
	}
}

func (s *Store) drain() {
	defer s.idle.Done()
	for job, ok := s.dequeue(); ok; job, ok = s.dequeue() {
		err := s.locked(job.run)
		s.loop.Post(func() {
			if err != nil && !s.failing {
				s.report(fmt.Errorf("your latest changes could not be saved: %w", err))
			}
			if s.failing = err != nil; s.failing {
				clear(s.blobs)
			}
		})
	}
}

func (s *Store) dequeue() (write, bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.working = len(s.queue) > 0; !s.working {
		return write{}, false
	}
	job := s.queue[0]
	s.queue = s.queue[1:]
	return job, true
}

// locked keeps other open copies of the app out while run reads and writes.
func (s *Store) locked(run func() error) error {
	if err := os.MkdirAll(s.dir, 0o700); err != nil {
		return err
	}
	lock := flock.New(filepath.Join(s.dir, ".lock"))
	if err := lock.Lock(); err != nil {
		return err
	}
	defer func() { _ = lock.Unlock() }() // the lock ends with the process at the latest
	return run()
}
