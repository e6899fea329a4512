package learn

import (
	"math/rand/v2"
	"slices"
	"testing"

	"slidewise/core"
)

func seeded(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, 0)) }

func coachFor(t *testing.T, p core.Puzzle) *coach {
	t.Helper()
	c, err := newCoach(p, fromOne)
	if err != nil {
		t.Fatalf("%v: %v", p.Start(), err)
	}
	return c
}

// obey does only what the coach says, and returns the aims it was given.
func obey(t *testing.T, c *coach) []string {
	t.Helper()
	start, size := c.puzzle.Start(), c.puzzle.Size()
	var titles []string
	for moves := 0; !c.puzzle.Solved(); moves++ {
		advice := c.advice
		if len(advice.Route) == 0 || moves > 8*size.Cells()*(size.Rows+size.Cols) {
			t.Fatalf("from %v, stuck at %v on %q", start, c.puzzle.Start(), advice.Title)
		}
		if !c.slide(advice.Route[0]) || c.advice.Warning && !advice.Warning {
			t.Fatalf("from %v, %q led to a bad move at %v", start, advice.Title, c.puzzle.Start())
		}
		titles = append(titles, advice.Title)
	}
	return slices.Compact(titles)
}

func TestObeyingSolvesEveryWidthAndHeight(t *testing.T) {
	rng := seeded(1)
	for cols := core.MinSide; cols <= core.MaxSide; cols++ {
		for _, rows := range []int{2, 3, min(cols, 6)} {
			obey(t, coachFor(t, core.Shuffle(core.Standard.Goal(core.Size{Cols: cols, Rows: rows}), rng)))
			obey(t, coachFor(t, core.Shuffle(core.Standard.Goal(core.Size{Cols: rows, Rows: cols}), rng)))
		}
	}
	obey(t, coachFor(t, core.Shuffle(core.Standard.Goal(core.Square(core.MaxSide)), rng)))
}

func TestObeyingSolvesWhereverTheGapBelongs(t *testing.T) {
	rng := seeded(2)
	for _, size := range []core.Size{{Cols: 2, Rows: 3}, {Cols: 4, Rows: 2}, core.Square(3), core.Square(4)} {
		for missing := range size.Cells() {
			for range 20 {
				obey(t, coachFor(t, core.Shuffle(core.GoalWithout(size, missing), rng)))
			}
		}
	}
}

func TestObeyingSolvesAfterStraying(t *testing.T) {
	rng := seeded(3)
	for range 200 {
		size := core.Size{Cols: 2 + rng.IntN(4), Rows: 2 + rng.IntN(4)}
		c := coachFor(t, core.Shuffle(core.Standard.Goal(size), rng))
		for range rng.IntN(20 * size.Cells()) {
			if rng.IntN(4) > 0 && !c.puzzle.Solved() {
				c.slide(c.advice.Route[0])
			} else {
				c.slide(core.Moves()[rng.IntN(4)])
			}
		}
		for range rng.IntN(40) {
			c.slide(core.Moves()[rng.IntN(4)])
		}
		obey(t, c)
	}
}

func TestAimsFollowTheHumanMethod(t *testing.T) {
	for board, want := range map[string][]string{
		"1 2 3 9/7 12 0 4/5 10 15 8/13 6 11 14": {
			"Park 3 in the corner", "Put 4 below 3", "Bring the gap beside the corner", "Rotate 3 and 4 in",
		},
		"1 2 4 3/7 12 0 9/5 10 15 8/13 6 11 14": {"Free 4", "Park 3 in the corner", "Put 4 below 3"},
		"1 2 3 4/5 12 0 7/6 10 15 8/9 11 13 14": {"Put 13 to the right of 9"},
		"1 2 3/4 0 5/7 8 6":                     {"Rotate the last 2×2"},
	} {
		got := obey(t, coachFor(t, standard(board)))
		if len(got) < len(want) || !slices.Equal(got[:len(want)], want) {
			t.Errorf("%s: aims %q, want them to start %q", board, got, want)
		}
	}
}

func TestFreeingGoesOnWhenThePlayerFindsTheirOwnWay(t *testing.T) {
	c := coachFor(t, standard("1 2 4 3/7 12 0 9/5 10 15 8/13 6 11 14"))
	for _, m := range (core.Route{core.Left, core.Down, core.Up, core.Down}) {
		c.slide(m)
		if c.advice.Title != "Free 4" {
			t.Fatalf("at %v the aim is %q", c.puzzle.Start(), c.advice.Title)
		}
	}
}

func TestBreakingALayerWarnsUntilItIsMended(t *testing.T) {
	c := coachFor(t, standard("1 2 3/4 0 5/7 8 6"))
	c.slide(core.Down)
	c.slide(core.Left)
	if a := c.advice; !a.Warning || a.Title != "That broke row 1" || a.Route.String() != "RU" {
		t.Fatalf("advice %+v", a)
	}
	c.slide(core.Right)
	c.slide(core.Up)
	if a := c.advice; a.Warning || !slices.Equal(a.Finished, []int{0, 1, 2, 3, 6}) {
		t.Fatalf("advice %+v", a)
	}
}

func TestCoachRefusesWhatItCannotTeach(t *testing.T) {
	repeats, _ := core.ParseBoard("1 1/2 0")
	for _, p := range []core.Puzzle{standard("2 1/3 0"), core.SolvedPuzzle(repeats)} {
		if _, err := newCoach(p, fromOne); err == nil {
			t.Errorf("%v was accepted", p.Start())
		}
	}
}
