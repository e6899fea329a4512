// Package beam finds short routes by keeping, at each depth, only the boards
// that a learned score likes best. It proves nothing.
package beam

import (
	"context"
	"math"

	"slidewise/core"
	"slidewise/core/solve/internal/grid"
)

// Search is one deterministic pass of a fixed width over a solvable position.
// It fails only if ctx ends.
func Search(ctx context.Context, p grid.Position, metric core.Metric, width int) (core.Route, bool) {
	var s pass
	v := newView(p, 0)
	s.begin(newSpace(modelFor(p.Size, metric), v.Position, metric), v.Position, math.MaxInt, width*stallWidening)
	route, ok := s.solve(ctx, func() int { return width })
	return v.restore(route), ok
}

// view is a position in one of the forms that are equally hard. The score is
// not symmetric, so each form leads the search along another route.
type view struct {
	grid.Position
	inverse bool
	mirror  grid.Symmetry
}

// viewCount is the number of views with the gap's home in the top left quarter
// of a board that is not tall, which is all that the models know.
func viewCount(size core.Size) int {
	if size.Rows == size.Cols {
		return 4
	}
	return 2
}

func newView(p grid.Position, n int) view {
	inverse := n%2 == 1
	if inverse {
		p = p.Inverse()
	}
	mirror := grid.Canonical(p.Size, p.GapHome)
	if n%viewCount(p.Size) >= 2 {
		mirror.Transpose = !mirror.Transpose
	}
	return view{mirror.Apply(p), inverse, mirror}
}

// restore turns a route for the view into one for the position it was made of.
func (v view) restore(route core.Route) core.Route {
	route = v.mirror.Restore(route)
	if v.inverse {
		return route.Reversed()
	}
	return route
}
