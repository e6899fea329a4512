package exact

import (
	"cmp"
	"sync"

	"slidewise/core/solve/internal/grid"
	"slidewise/core/solve/internal/pattern"
)

// A board that takes fewer nodes is not worth fetching tables for.
const nodesBeforeTables = 2_000

// A supply provides a round with the best tables that are ready. It is safe for
// concurrent use.
type supply struct {
	free      bool // whether the cache holds tables already
	orders    func() (large, small *pattern.Order)
	latecomer func() *pattern.Order // large tables that were built since orders
}

func newSupply(p grid.Position, opts Options) supply {
	cache := opts.Tables
	if cache == nil || len(p.Homes) > pattern.MaxCells {
		return supply{orders: func() (_, _ *pattern.Order) { return nil, nil }, latecomer: func() *pattern.Order { return nil }}
	}
	spec := func(large bool) pattern.Spec {
		return pattern.Spec{Size: p.Size, GapHome: p.GapHome, Metric: opts.Metric, Large: large}
	}
	return supply{
		free: cache.Holds(spec(false)) || opts.Large && cache.Holds(spec(true)),
		orders: sync.OnceValues(func() (large, small *pattern.Order) {
			if opts.Large {
				large = cache.Order(spec(true))
			}
			if large.Set() == nil {
				small = cache.Order(spec(false))
			}
			return large, small
		}),
		latecomer: func() *pattern.Order {
			if !opts.Large || !cache.Holds(spec(true)) {
				return nil
			}
			return cache.Order(spec(true))
		},
	}
}

// best returns the tables for a search that has expanded some nodes, or nil.
func (s supply) best(expanded int64) *pattern.Set {
	if !s.free && expanded < nodesBeforeTables {
		return nil
	}
	large, small := s.orders()
	if large == nil {
		large = s.latecomer()
	}
	return cmp.Or(large.Set(), small.Set())
}
