package core_test

import (
	"errors"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"slidewise/core"
)

func TestParseBoardNamesTheCause(t *testing.T) {
	for text, cause := range map[string]string{
		"1 2/3":      "row 2 has 1",
		"1 2/3 x":    `"x" in row 2`,
		"1 2/3 4":    "this has 0",
		"0 2/3 0":    "this has 2",
		"1 2 0":      "3x1 board is not supported",
		"1 2/1000 0": "1000 is no tile number",
		strings.Repeat("1 ", 17) + "/0" + strings.Repeat(" 1", 16): "17x2 board is not supported",
	} {
		if _, err := core.ParseBoard(text); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%q: got %v", text, err)
		}
	}
}

func TestNewPuzzleNeedsTheSameTiles(t *testing.T) {
	for goal, cause := range map[string]string{"1 2 3/4 5 0": "2x2 but the goal is 3x2", "0 2/3 4": "has a 1", "1 1/2 0": "the board lacks"} {
		if _, err := core.NewPuzzle(board(t, "1 2/3 0"), board(t, goal)); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%q: got %v", goal, err)
		}
	}
}

func TestPresets(t *testing.T) {
	for preset, want := range map[core.Preset]string{
		core.Standard:   "1 2 3 4/5 6 7 8/9 10 11 0",
		core.BlankFirst: "0 1 2 3/4 5 6 7/8 9 10 11",
		core.Snake:      "1 2 3 4/8 7 6 5/9 10 11 0",
		core.Spiral:     "1 2 3 4/10 11 0 5/9 8 7 6",
	} {
		goal := preset.Goal(core.Size{Cols: 4, Rows: 3})
		if named, _ := core.PresetOf(goal); goal.String() != want || named != preset {
			t.Errorf("%s is %v, known as %q", preset, goal, named)
		}
	}
	if got := core.GoalWithout(core.Square(2), 0).String(); got != "0 2/3 4" {
		t.Errorf("without the first piece: %s", got)
	}
}

func TestPushSlidesARun(t *testing.T) {
	b := board(t, "1 2 3/4 5 6/0 7 8")
	for cell, want := range map[int]string{0: "DD", 3: "D", 8: "LL", 4: "", 6: ""} {
		if got := b.Push(cell).String(); got != want {
			t.Errorf("cell %d: got %q, want %q", cell, got, want)
		}
	}
}

func TestVerifyNamesWhatIsWrong(t *testing.T) {
	p := standard(t, "1 2 3/4 0 5/7 8 6")
	if err := p.Verify(route(t, "LU")); err != nil {
		t.Error(err)
	}
	if err := p.Verify(route(t, "L")); !errors.Is(err, core.ErrNotAtGoal) {
		t.Errorf("a short route: %v", err)
	}
	if illegal, ok := errors.AsType[*core.IllegalMoveError](p.Verify(route(t, "LLU"))); !ok || illegal.Number != 2 {
		t.Errorf("an illegal move: %v", illegal)
	}
}

func TestRoutesInBothMetrics(t *testing.T) {
	r := route(t, "LLU")
	want := []core.Step{{Move: core.Left, Labels: []int{10, 11}}, {Move: core.Up, Labels: []int{12}, First: 2}}
	if got := r.Steps(board(t, "1 2 3 4/5 6 7 8/9 0 10 11/13 14 15 12"), core.Clicks); !reflect.DeepEqual(got, want) {
		t.Errorf("steps: %v", got)
	}
	if r.Cost(core.Tiles) != 3 || r.Cost(core.Clicks) != 2 {
		t.Errorf("costs: %d and %d", r.Cost(core.Tiles), r.Cost(core.Clicks))
	}
	if got := route(t, "LUDRUL").Simplified().String(); got != "UL" {
		t.Errorf("simplified: %s", got)
	}
}

func TestDealsAreSolvableAndUnsolved(t *testing.T) {
	everySize(func(goal core.Board, rng *rand.Rand) {
		const walked = 12 // on 2x2, exactly once round
		walk := core.Walk(goal, walked, rng)
		for _, p := range []core.Puzzle{core.Shuffle(goal, rng), walk} {
			if p.Solved() || !p.Solvable() || board(t, p.Start().String()) != p.Start() {
				t.Fatalf("dealt %v for %v", p.Start(), goal)
			}
		}
		if walk.Manhattan() > walked {
			t.Fatalf("%d moves cannot lead %d away", walked, walk.Manhattan())
		}
	})
}

func TestShuffleDealsEveryBoard(t *testing.T) {
	rng, dealt := rand.New(rand.NewPCG(3, 4)), map[core.Board]int{}
	for range 11 * 200 {
		dealt[core.Shuffle(core.Standard.Goal(core.Square(2)), rng).Start()]++
	}
	var counts []int
	for _, count := range dealt {
		counts = append(counts, count)
	}
	if len(counts) != 11 || slices.Min(counts) < 150 {
		t.Errorf("the 11 unsolved 2x2 boards came %v times", counts)
	}
}
