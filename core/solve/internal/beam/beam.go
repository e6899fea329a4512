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
	s := pass{spread: large(p.Size)}
	s.begin(newSpace(networkFor(p.Size, metric), p, metric), p, math.MaxInt, width*stallWidening)
	return s.solve(ctx, func() int { return width })
}

func large(size core.Size) bool { return size.Cells() >= 64 }
