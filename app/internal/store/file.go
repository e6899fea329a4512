package store

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"time"
)

// File is the store's one file of a format.
type File[T any] struct {
	store  *Store
	format Format[T]
}

// In returns the format's file in a store.
func (f Format[T]) In(s *Store) File[T] { return File[T]{s, f} }

// Load reads the file. It returns false if there is none, or if it could not
// be read and was set aside.
func (f File[T]) Load() (T, bool) {
	value, found, err := f.read()
	if err != nil {
		f.store.report(err)
	}
	return value, found
}

// Save queues value to replace the file. The caller must not change it later.
func (f File[T]) Save(value T) {
	f.store.enqueue(write{key: f.format.Name, run: func() error {
		// Reading first sets aside what a newer version left meanwhile.
		if _, _, err := f.read(); err != nil {
			return err
		}
		return f.write(value)
	}})
}

// Update queues a change to whatever the file holds by then, so that two open
// copies add to each other's data. The change runs in the background, on the
// zero T if there is no file; done, unless nil, then gets the outcome on the
// interface's thread.
func (f File[T]) Update(change func(*T), done func(T)) {
	f.store.enqueue(write{run: func() error {
		value, _, err := f.read()
		if err != nil {
			return err
		}
		change(&value)
		err = f.write(value)
		if done != nil {
			f.store.loop.Post(func() { done(value) })
		}
		return err
	}})
}

func (f File[T]) path() string { return filepath.Join(f.store.dir, f.format.Name+".json") }

// read fails only if an unreadable file is still in the way.
func (f File[T]) read() (value T, found bool, err error) {
	data, err := os.ReadFile(f.path())
	if errors.Is(err, fs.ErrNotExist) {
		return value, false, nil
	}
	if err != nil {
		return value, false, err
	}
	value, cause := f.format.Decode(data)
	if cause == nil {
		return value, true, nil
	}
	aside := f.path() + ".set-aside-" + time.Now().Format("20060102-150405.000000")
	if err := os.Rename(f.path(), aside); err != nil {
		return value, false, fmt.Errorf("%s could not be read, as %w, nor set aside: %w", f.path(), cause, err)
	}
	f.store.loop.Post(func() {
		f.store.report(fmt.Errorf("the %s file could not be read, as %w. It was kept as %s", f.format.Name, cause, aside))
	})
	return value, false, nil
}

func (f File[T]) write(value T) error {
	data, err := f.format.Encode(value)
	if err != nil {
		return err
	}
	return WriteFile(f.path(), data)
}

// WriteFile replaces a file atomically: after a crash it holds the old data or
// the new, whole. Any goroutine may call it.
func WriteFile(path string, data []byte) error {
	draft, err := os.CreateTemp(filepath.Dir(path), ".slidewise-*")
	if err != nil {
		return err
	}
	_, err = draft.Write(data)
	if err = errors.Join(err, draft.Chmod(0o644), draft.Sync(), draft.Close()); err == nil {
		err = os.Rename(draft.Name(), path)
	}
	if err != nil {
		_ = os.Remove(draft.Name()) // the first error is the one to tell
	}
	return err
}
