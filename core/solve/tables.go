package solve

import (
	"cmp"
	"context"
	"slices"

	"slidewise/core"
	"slidewise/core/solve/internal/grid"
	"slidewise/core/solve/internal/pattern"
	"slidewise/core/solve/internal/small"
)

// Table describes a set of tables in the cache. It serves every goal of its
// size, or of that size turned, whose gap is in GapCell or a mirror image of it.
type Table struct {
	Size     core.Size
	GapCell  int
	Metric   core.Metric
	Large    bool
	Bytes    int64
	Complete bool // false if its building was cut short
}

// Serves reports whether the tables are those for a goal and a metric.
func (t Table) Serves(goal core.Board, metric core.Metric) bool {
	return tableSpec(goal, metric, t.Large) == pattern.Spec{Size: t.Size, GapHome: t.GapCell, Metric: t.Metric, Large: t.Large}
}

// Tables lists what the cache holds.
func (s *Solver) Tables() []Table {
	var tables []Table
	for _, t := range s.tables.List() {
		tables = append(tables, Table{t.Size, t.GapHome, t.Metric, t.Large, t.Bytes, t.Complete})
	}
	return tables
}

// LargeTables returns the size of the large tables that speed up Shortest for a
// goal, and whether they are built. The size is 0 if that goal has none.
func (s *Solver) LargeTables(goal core.Board, metric core.Metric) (bytes int64, built bool) {
	return tableSpec(goal, metric, true).Bytes(), slices.ContainsFunc(s.Tables(), func(t Table) bool {
		return t.Large && t.Complete && t.Serves(goal, metric)
	})
}

// BuildTables builds whatever tables of a goal, small and large, are missing or
// damaged. Progress, unless nil, is told the share that is done, from 0 to 1.
func (s *Solver) BuildTables(ctx context.Context, goal core.Board, metric core.Metric, progress func(done float64)) error {
	specs := []pattern.Spec{tableSpec(goal, metric, false), tableSpec(goal, metric, true)}
	bytes := []int64{specs[0].Bytes(), specs[1].Bytes()} // slow to work out
	total, done := float64(bytes[0]+bytes[1]), 0.0
	for i, spec := range specs {
		if bytes[i] == 0 || goal.Size().Cells() <= small.MaxCells {
			continue
		}
		share := float64(bytes[i]) / total
		err := s.tables.Build(ctx, spec, func(fraction float64) {
			if progress != nil {
				progress(done + share*fraction)
			}
		})
		if err != nil {
			return err
		}
		done += share
	}
	return nil
}

// ClearTables deletes every table. The small ones come back when needed.
func (s *Solver) ClearTables() error { return s.tables.Clear() }

// tableSpec names a goal's tables as the cache lists them.
func tableSpec(goal core.Board, metric core.Metric, large bool) pattern.Spec {
	size, gap := goal.Size(), goal.GapCell()
	mirror := grid.Canonical(size, gap)
	return pattern.Spec{Size: mirror.Size(size), GapHome: mirror.Cell(size, gap), Metric: cmp.Or(metric, core.Tiles), Large: large}
}
