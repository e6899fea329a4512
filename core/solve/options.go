package solve

import (
	"cmp"
	"fmt"
	"runtime"
	"strconv"
	"time"

	"slidewise/core"
)

// Method is a way to look for a route. On boards of up to nine cells, each finds
// a shortest one.
type Method string

// The methods. The zero Method counts as Short.
const (
	Short    Method = "short"    // the best route found in the time
	Shortest Method = "shortest" // search until the route is proven shortest
	Layers   Method = "layers"   // row by row and column by column, as people do
)

// DefaultBudget is the time that Short takes unless it is given another.
const DefaultBudget = time.Second

// Options adjusts a search. The zero Options asks for the fewest tiles moved
// that all cores can find in DefaultBudget.
type Options struct {
	Method Method
	Metric core.Metric

	// Budget limits the time. Zero means DefaultBudget for Short, and no limit
	// for Shortest. Layers is quick and ignores it.
	Budget time.Duration

	// Workers limits the cores used, though a proof briefly takes one more to
	// look for a better route. Zero means all.
	Workers int

	// Known is an earlier result to go on from, best with a larger Budget. Its
	// route counts if it solves the puzzle, except with Layers, and its bound if
	// Solve found it for this very puzzle and metric.
	Known Result

	// Progress is told of the first route, then of each better route, bound or
	// estimate. Calls come one at a time, from any goroutine, and never after
	// Solve returns. They hold up the search, so they should be quick.
	Progress func(Result)

	// TileName writes a tile's label in stage names. Nil writes its number.
	TileName func(label int) string
}

func (o Options) validate() error {
	switch {
	case o.Method != Short && o.Method != Shortest && o.Method != Layers:
		return fmt.Errorf("%q is not a method: choose %s, %s or %s", o.Method, Short, Shortest, Layers)
	case o.Metric != core.Tiles && o.Metric != core.Clicks:
		return fmt.Errorf("%q is not a metric: choose %s or %s", o.Metric, core.Tiles, core.Clicks)
	case o.Budget < 0:
		return fmt.Errorf("the time to search cannot be %v", o.Budget)
	}
	return nil
}

func (o Options) withDefaults() Options {
	o.Method = cmp.Or(o.Method, Short)
	o.Metric = cmp.Or(o.Metric, core.Tiles)
	if o.Method == Short {
		o.Budget = cmp.Or(o.Budget, DefaultBudget)
	}
	if o.Workers <= 0 {
		o.Workers = runtime.GOMAXPROCS(0)
	}
	if o.Progress == nil {
		o.Progress = func(Result) {}
	}
	if o.TileName == nil {
		o.TileName = strconv.Itoa
	}
	return o
}
