package pattern

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"sync"
	"sync/atomic"
)

// heldBytes is how much memory the sets of other goals may keep.
const heldBytes = 64 << 20

// Cache keeps sets of tables in a directory and the latest ones in memory. It is
// safe for concurrent use, and several programs may share the directory.
type Cache struct {
	dir     string
	write   writeFunc
	loading sync.WaitGroup
	// A build takes all cores and thrice its table's memory, so builds take turns:
	// small ones apart from large ones, which would keep them waiting.
	turns map[bool]chan struct{}

	mu     sync.Mutex
	orders map[Spec]*Order
	closed bool
}

// An Order is a set that is being read or built in the background.
type Order struct {
	set    atomic.Pointer[Set]
	cancel context.CancelFunc
}

// Set returns the tables, or nil if they are not ready or o is nil. It never waits.
func (o *Order) Set() *Set {
	if o == nil {
		return nil
	}
	return o.set.Load()
}

// Open returns the cache in a directory, which is created when first needed.
// With no directory, tables last until Close.
func Open(dir string) *Cache {
	return &Cache{
		dir: dir, write: (*os.File).Write, orders: map[Spec]*Order{},
		turns: map[bool]chan struct{}{false: make(chan struct{}, 1), true: make(chan struct{}, 1)},
	}
}

// Holds reports whether a set is in memory, so that ordering it costs nothing.
func (c *Cache) Holds(spec Spec) bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.orders[spec.canonical()].Set() != nil
}

// Order starts to fetch a set, unless that has begun. A small set is built if
// need be. A large one is only read and repaired: the order is nil unless Build
// once completed it.
func (c *Cache) Order(spec Spec) *Order {
	spec = spec.canonical()
	c.mu.Lock()
	defer c.mu.Unlock()
	if o := c.orders[spec]; o != nil && (o.Set() == nil || o.Set().Intact()) {
		return o
	}
	if c.closed || spec.Large && !c.complete(spec) {
		return nil
	}
	ctx, cancel := context.WithCancel(context.Background())
	o := c.add(spec, cancel)
	c.loading.Go(func() {
		defer cancel()
		// A search can do without tables, and has no use for the reason.
		_ = c.fill(ctx, spec, o, func(float64) {})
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
	err := c.fill(ctx, spec, &built, progress)
	if set := built.Set(); set != nil {
		c.mu.Lock()
		defer c.mu.Unlock()
		c.add(spec, func() {}).set.Store(set)
	}
	return err
}

// fill reads or builds each table of a set and delivers it to an order. Tables
// are saved one by one, so that short runs of the program add up.
func (c *Cache) fill(ctx context.Context, spec Spec, o *Order, progress func(float64)) error {
	var unsaved error
	set, builders := newSet(spec).enumerate(), map[*space]*builder{}
	done, total := int64(0), float64(set.bytes())
	for _, t := range set.tables {
		if c.dir == "" || !t.read(ctx, c.path(spec)) {
			err := c.inTurn(ctx, spec, func() error {
				return t.build(ctx, builders, func(part float64) { progress((float64(done) + part*float64(t.bytes())) / total) })
			})
			if err != nil {
				return err
			}
			if c.dir != "" {
				c.tidy(set)
				unsaved = cmp.Or(unsaved, t.save(ctx, c.path(spec), c.write))
			}
		}
		done += int64(t.bytes())
	}
	if progress(1); len(set.tables) > 0 {
		o.set.Store(set)
	}
	if unsaved != nil {
		return fmt.Errorf("the tables could not be saved: %w", unsaved)
	}
	return nil
}

func (c *Cache) inTurn(ctx context.Context, spec Spec, build func() error) error {
	select {
	case c.turns[spec.Large] <- struct{}{}:
		defer func() { <-c.turns[spec.Large] }()
		return build()
	case <-ctx.Done():
		return ctx.Err()
	}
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
