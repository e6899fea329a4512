package pattern

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"sync"
	"sync/atomic"
)

// heldBytes is how much memory the sets of other goals may keep.
const heldBytes = 64 << 20

// Cache keeps sets of tables in a directory and the latest ones in memory. It is
// safe for concurrent use, and several programs may share the directory.
type Cache struct {
	dir     string
	loading sync.WaitGroup

	mu     sync.Mutex
	orders map[Spec]*Order
	closed bool
}

// An Order is a set that is being read or built in the background.
type Order struct {
	set    atomic.Pointer[Set]
	cancel context.CancelFunc
}

// Set returns the tables, or nil if they are not ready. It never waits.
func (o *Order) Set() *Set { return o.set.Load() }

// Open returns the cache in a directory, which is created when first needed.
// With no directory, tables last until Close.
func Open(dir string) *Cache { return &Cache{dir: dir, orders: map[Spec]*Order{}} }

// Order starts to fetch a set, unless that has begun. A small set is built if
// need be. A large one is only read and repaired, if Build once completed it.
func (c *Cache) Order(spec Spec) *Order {
	spec = spec.canonical()
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.closed {
		return &Order{}
	}
	if o := c.orders[spec]; o != nil && (o.Set() == nil || o.Set().Intact()) {
		return o
	}
	ctx, cancel := context.WithCancel(context.Background())
	o := c.add(spec, cancel)
	c.loading.Go(func() {
		defer cancel()
		if spec.Large && !c.exists(spec) {
			return
		}
		if set := newSet(spec); !spec.Large || set.saved(c.path(spec)) {
			// A search can do without tables, and has no use for the reason.
			_ = c.fill(ctx, spec, set, o, func(float64) {})
		}
	})
	return o
}

// add registers an order, and lets go of sets for other goals if they are big.
// Searches that use them keep them alive.
func (c *Cache) add(spec Spec, cancel context.CancelFunc) *Order {
	held := int64(0)
	for other, o := range c.orders {
		set := o.Set()
		if other.Large != spec.Large && other.Size == spec.Size || set == nil {
			continue
		}
		if held += set.bytes(); held > heldBytes {
			delete(c.orders, other)
		}
	}
	if old := c.orders[spec]; old != nil {
		old.cancel()
	}
	c.orders[spec] = &Order{cancel: cancel}
	return c.orders[spec]
}

// Build verifies a set and builds what is missing or damaged, reporting the
// fraction done to progress unless that is nil. If the error is only that the
// tables could not be saved, searches still get them from this Cache.
func (c *Cache) Build(ctx context.Context, spec Spec, progress func(fraction float64)) error {
	spec = spec.canonical()
	if progress == nil {
		progress = func(float64) {}
	}
	var built Order
	err := c.fill(ctx, spec, newSet(spec), &built, progress)
	if set := built.Set(); set != nil {
		c.mu.Lock()
		defer c.mu.Unlock()
		c.add(spec, func() {}).set.Store(set)
	}
	return err
}

// fill reads or builds each table of a set and delivers it to an order. Tables
// are saved one by one, so that short runs of the program add up.
func (c *Cache) fill(ctx context.Context, spec Spec, set *Set, o *Order, progress func(float64)) error {
	var unsaved error
	builders := map[*space]*builder{}
	dir, done, total := c.path(spec), 0.0, float64(set.bytes())
	for _, t := range set.tables {
		share := float64(t.bytes()) / total
		if c.dir == "" || !t.read(ctx, dir) {
			if err := t.build(ctx, builders, func(part float64) { progress(done + part*share) }); err != nil {
				return err
			}
			if c.dir != "" {
				set.sweep(dir)
				unsaved = cmp.Or(unsaved, t.write(ctx, dir))
			}
		}
		done += share
	}
	if progress(1); len(set.tables) > 0 {
		o.set.Store(set)
	}
	if unsaved != nil {
		return fmt.Errorf("the tables could not be saved: %w", unsaved)
	}
	return nil
}

func (c *Cache) path(spec Spec) string { return filepath.Join(c.dir, spec.folder()) }

func (c *Cache) exists(spec Spec) bool {
	_, err := os.Stat(c.path(spec))
	return c.dir != "" && err == nil
}

// Stored describes a set on disk.
type Stored struct {
	Spec
	Bytes    int64
	Complete bool // false if its build was interrupted
}

// List returns the sets on disk, without verifying them.
func (c *Cache) List() (all []Stored) {
	for _, spec := range c.stored() {
		s := Stored{Spec: spec, Complete: newSet(spec).saved(c.path(spec))}
		files, _ := os.ReadDir(c.path(spec))
		for _, file := range files {
			if info, err := file.Info(); err == nil {
				s.Bytes += info.Size()
			}
		}
		all = append(all, s)
	}
	return all
}

func (c *Cache) stored() (specs []Spec) {
	folders, _ := os.ReadDir(c.dir)
	for _, folder := range folders {
		if spec, ok := parseFolder(folder.Name()); ok {
			specs = append(specs, spec)
		}
	}
	return specs
}

// Clear removes every set, and nothing else in the directory. Running searches
// keep their tables.
func (c *Cache) Clear() error {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.forget()
	var errs []error
	for _, spec := range c.stored() {
		errs = append(errs, os.RemoveAll(c.path(spec)))
	}
	runtime.GC() // which is what frees tables
	return errors.Join(errs...)
}

// Close stops the work in the background and waits for it to end.
func (c *Cache) Close() {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.closed = true
	c.forget()
}

func (c *Cache) forget() {
	for _, o := range c.orders {
		o.cancel()
	}
	clear(c.orders)
	c.loading.Wait()
}
