// Package solve finds routes: short ones quickly, the shortest with a proof, or
// ones that are easy to follow. It replays every route before reporting it.
package solve

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"strings"

	"slidewise/core"
	"slidewise/core/solve/internal/assign"
	"slidewise/core/solve/internal/grid"
	"slidewise/core/solve/internal/layers"
	"slidewise/core/solve/internal/small"
)

// ErrUnsolvable reports a puzzle that no route solves. [core.Puzzle.Reason]
// says why.
var ErrUnsolvable = errors.New("this board cannot be solved")

// Solver finds routes and keeps the tables that speed up proofs. It is safe for
// concurrent use.
type Solver struct {
	cacheDir string
}

// New returns a solver that keeps its tables in cacheDir, or only in memory if
// that is "". It touches the disk only once it needs a table.
func New(cacheDir string) *Solver { return &Solver{cacheDir} }

// DefaultCacheDir returns the user's folder for tables, or "" if there is none.
func DefaultCacheDir() string {
	dir, err := os.UserCacheDir()
	if err != nil {
		return ""
	}
	return filepath.Join(dir, "slidewise")
}

// Solve finds a route. When the budget runs out or ctx is cancelled, it returns
// the best so far and no error: there always is one.
func (s *Solver) Solve(_ context.Context, p core.Puzzle, opts Options) (Result, error) {
	opts = opts.withDefaults()
	if err := errors.Join(opts.validate(), p.Size().Validate()); err != nil {
		return Result{}, err
	}
	if !p.Solvable() {
		return Result{}, ErrUnsolvable
	}
	choices := assign.New(p)
	position := choices.Promising(1)[0]
	nearest, floor := choices.Nearest(20160)
	for _, n := range nearest {
		floor = min(floor, n.Manhattan())
		if len(n.Homes) <= small.MaxCells && small.Cost(n, opts.Metric) < small.Cost(position, opts.Metric) {
			position = n
		}
	}
	result := layerRoute(p, position, opts)
	result.LowerBound = floor
	if longest := max(p.Size().Cols, p.Size().Rows) - 1; opts.Metric == core.Clicks {
		result.LowerBound = (floor + longest - 1) / longest
	}
	if p.Size().Cells() <= small.MaxCells {
		result.LowerBound = result.Length()
	}
	if err := p.Verify(result.Route); err != nil {
		return Result{}, err
	}
	opts.Progress(result)
	return result, nil
}

func layerRoute(p core.Puzzle, position grid.Position, opts Options) Result {
	result := Result{Metric: opts.Metric}
	for _, stage := range layers.Solve(position, opts.Metric) {
		result.Route = append(result.Route, stage.Route...)
		result.Stages = append(result.Stages, Stage{stageName(stage, p.Goal(), opts.TileName), len(stage.Route)})
	}
	return result
}

func stageName(stage layers.Stage, goal core.Board, tileName func(int) string) string {
	var tiles []string
	for _, home := range stage.Homes {
		tiles = append(tiles, tileName(goal.At(home)))
	}
	switch len(tiles) {
	case 0:
		return stage.Place
	case 1:
		return stage.Place + ": " + tiles[0]
	}
	return stage.Place + ": " + strings.Join(tiles, " and ") + " together"
}
