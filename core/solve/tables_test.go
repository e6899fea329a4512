package solve_test

import (
	"testing"

	"slidewise/core"
	"slidewise/core/solve"
)

func TestTablesAreBuiltListedAndCleared(t *testing.T) {
	solver := solve.New(t.TempDir())
	defer solver.Close()
	goal, done := core.Standard.Goal(core.Size{Cols: 2, Rows: 5}), 0.0
	err := solver.BuildTables(t.Context(), goal, core.Tiles, func(share float64) { done = share })
	tables := solver.Tables()
	if err != nil || done != 1 || len(tables) != 1 || tables[0].Size.Cells() != 10 || !tables[0].Complete || tables[0].Large {
		t.Fatalf("got %+v at %v done: %v", tables, done, err)
	}
	if bytes, built := solver.LargeTables(goal, core.Tiles); bytes != 0 || built {
		t.Errorf("2x5 has large tables of %d bytes", bytes)
	}
	if bytes, built := solver.LargeTables(core.Standard.Goal(core.Square(4)), ""); bytes == 0 || built {
		t.Errorf("4x4: %d bytes, built %v", bytes, built)
	}
	if err := solver.ClearTables(); err != nil || len(solver.Tables()) != 0 {
		t.Errorf("%+v are left: %v", solver.Tables(), err)
	}
}
