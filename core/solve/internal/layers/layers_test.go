package layers

import (
	"math/rand/v2"
	"testing"

	"slidewise/core"
	"slidewise/core/solve/internal/grid"
)

// randomPosition deals a position with the gap's home anywhere.
func randomPosition(size core.Size, rng *rand.Rand) grid.Position {
	return grid.FromPuzzle(core.Shuffle(core.GoalWithout(size, rng.IntN(size.Cells())), rng))
}

func TestEverySizeIsSolvedWithoutDisturbingSettledTiles(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	for cols := core.MinSide; cols <= core.MaxSide; cols++ {
		for rows := core.MinSide; rows <= core.MaxSide; rows++ {
			for range 1 + 100/(cols*rows) {
				checkStages(t, randomPosition(core.Size{Cols: cols, Rows: rows}, rng))
			}
		}
	}
}

func checkStages(t *testing.T, start grid.Position) {
	t.Helper()
	p, settled := start, map[int]bool{}
	var route core.Route
	for _, stage := range Solve(start, core.Tiles) {
		for i := range stage.Route {
			if p = p.After(stage.Route[i : i+1]); settled[p.Gap()] {
				t.Fatalf("%v: %s moves the settled tile in cell %d", start, stage.Place, p.Gap())
			}
		}
		for _, home := range stage.Homes {
			if settled[home] = true; int(p.Homes[home]) != home {
				t.Fatalf("%v: %s leaves cell %d wrong", start, stage.Place, home)
			}
		}
		route = append(route, stage.Route...)
	}
	if !p.Solved() {
		t.Fatalf("%v ends at %v", start, p)
	}
	if len(route.Simplified()) != len(route) {
		t.Fatalf("%v: some moves of %v undo each other", start, route)
	}
}

func TestRandom5x5RoutesAverageAtMost210Moves(t *testing.T) {
	const boards = 200
	rng, moves := rand.New(rand.NewPCG(3, 4)), 0
	for range boards {
		for _, stage := range Solve(grid.FromPuzzle(core.Shuffle(core.Standard.Goal(core.Square(5)), rng)), core.Tiles) {
			moves += len(stage.Route)
		}
	}
	if moves > 210*boards {
		t.Errorf("the mean is %d moves", moves/boards)
	}
}

func BenchmarkSolve(b *testing.B) {
	for _, size := range []core.Size{core.Square(4), core.Square(8), core.Square(16)} {
		b.Run(size.String(), func(b *testing.B) {
			rng := rand.New(rand.NewPCG(5, 6))
			for b.Loop() {
				Solve(grid.FromPuzzle(core.Shuffle(core.Standard.Goal(size), rng)), core.Tiles)
			}
		})
	}
}
