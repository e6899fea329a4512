package solve

import (
	"time"

	"slidewise/core"
)

// Result is the best route found for a puzzle, and what is known of the
// shortest.
type Result struct {
	Route      core.Route
	Stages     []Stage       // the parts of Route, if the layer method made it
	Metric     core.Metric   // what Length and LowerBound count
	LowerBound int           // no route is shorter
	Remaining  time.Duration // a rough estimate of the time a proof still needs; 0 if unknown

	puzzle *core.Puzzle // the one that LowerBound holds for
}

// Length counts the route in the result's metric.
func (r Result) Length() int { return r.Route.Cost(r.Metric) }

// Proven reports whether the route is known to be a shortest one. The zero
// Result is not.
func (r Result) Proven() bool { return r.Metric != "" && r.Length() == r.LowerBound }

// Stage is a named stretch of a route, such as "Top row: 3 and 4 together".
type Stage struct {
	Name  string
	Moves int // tiles moved, whatever the metric
}
