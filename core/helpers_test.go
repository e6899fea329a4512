package core_test

import (
	"math/rand/v2"
	"testing"

	"slidewise/core"
)

func board(t *testing.T, text string) core.Board {
	t.Helper()
	b, err := core.ParseBoard(text)
	if err != nil {
		t.Fatal(err)
	}
	return b
}

// standard returns the puzzle from a start to the standard goal.
func standard(t *testing.T, start string) core.Puzzle {
	t.Helper()
	b := board(t, start)
	p, err := core.NewPuzzle(b, core.Standard.Goal(b.Size()))
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func route(t *testing.T, letters string) (r core.Route) {
	t.Helper()
	if err := r.UnmarshalText([]byte(letters)); err != nil {
		t.Fatal(err)
	}
	return r
}

// everySize calls test with a random goal of each supported size.
func everySize(test func(goal core.Board, rng *rand.Rand)) {
	rng := rand.New(rand.NewPCG(1, 2))
	for cols := core.MinSide; cols <= core.MaxSide; cols++ {
		for rows := core.MinSide; rows <= core.MaxSide; rows++ {
			test(core.Shuffle(core.Standard.Goal(core.Size{Cols: cols, Rows: rows}), rng).Start(), rng)
		}
	}
}
