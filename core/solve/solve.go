// Package solve finds routes: short ones quickly, the shortest with a proof, or
// ones that are easy to follow. It replays every route before reporting it.
package solve

import (
	"context"
	"errors"
	"os"
	"path/filepath"

	"slidewise/core"
	"slidewise/core/solve/internal/pattern"
)

// ErrUnsolvable reports a puzzle that no route solves. [core.Puzzle.Reason]
// says why.
var ErrUnsolvable = errors.New("this board cannot be solved")

// Solver finds routes and keeps the tables that speed up proofs. It is safe for
// concurrent use.
type Solver struct {
	tables *pattern.Cache
}

// New returns a solver that keeps its tables in cacheDir, or only in memory if
// that is "". It touches the disk only once it needs a table.
func New(cacheDir string) *Solver { return &Solver{pattern.Open(cacheDir)} }

// DefaultCacheDir returns the user's folder for tables, or "" if there is none.
func DefaultCacheDir() string {
	dir, err := os.UserCacheDir()
	if err != nil {
		return ""
	}
	return filepath.Join(dir, "slidewise", "tables")
}

// Close stops the building of tables in the background. Call it once every
// other call has returned.
func (s *Solver) Close() { s.tables.Close() }

// Solve finds a route. When the budget runs out or ctx is cancelled, it returns
// the best so far and no error: there always is one.
func (s *Solver) Solve(ctx context.Context, p core.Puzzle, opts Options) (Result, error) {
	opts = opts.withDefaults()
	if err := errors.Join(opts.validate(), p.Size().Validate()); err != nil {
		return Result{}, err
	}
	if !p.Solvable() {
		return Result{}, ErrUnsolvable
	}
	if opts.Budget > 0 {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, opts.Budget)
		defer cancel()
	}
	ctx, finish := context.WithCancel(ctx)
	defer finish()

	search := newSearch(p, opts, s.tables, finish)
	switch {
	case opts.Method == Layers || ctx.Err() != nil:
	case opts.Method == Shortest || p.Size().Cells() <= easyCells:
		search.proveFirst(ctx)
	default:
		search.improveFirst(ctx)
	}
	return search.best.result()
}
