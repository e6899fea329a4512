package core_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	"slidewise/core"
)

// key packs a small board.
func key(b core.Board) (packed uint64) {
	for cell := range b.Size().Cells() {
		packed = packed<<4 | uint64(b.At(cell))
	}
	return packed
}

// reachable finds every board that can reach a goal, by trying all moves.
func reachable(goal core.Board) map[uint64]bool {
	seen := map[uint64]bool{key(goal): true}
	for queue := []core.Board{goal}; len(queue) > 0; queue = queue[1:] {
		for _, m := range core.Moves() {
			if next, _ := queue[0].Slide(m); !seen[key(next)] {
				seen[key(next)] = true
				queue = append(queue, next)
			}
		}
	}
	return seen
}

// arrangements visits every order of the cells from first on.
func arrangements(p core.Puzzle, first int, visit func(core.Puzzle)) {
	if first == p.Size().Cells() {
		visit(p)
		return
	}
	for other := first; other < p.Size().Cells(); other++ {
		arrangements(p.Swap(first, other), first+1, visit)
	}
}

func checkAgainstSearch(t *testing.T, goal core.Board) {
	t.Helper()
	solvable := reachable(goal)
	arrangements(core.SolvedPuzzle(goal), 0, func(p core.Puzzle) {
		if p.Solvable() != solvable[key(p.Start())] {
			t.Fatalf("%v to %v: Solvable is %t", p.Start(), goal, p.Solvable())
		}
	})
}

func TestSolvableAgreesWithExhaustiveSearch(t *testing.T) {
	for _, size := range []core.Size{{Cols: 2, Rows: 2}, {Cols: 3, Rows: 2}, {Cols: 2, Rows: 3}, {Cols: 4, Rows: 2}, {Cols: 2, Rows: 4}} {
		t.Run(size.String(), func(t *testing.T) {
			t.Parallel()
			for gap := range size.Cells() {
				checkAgainstSearch(t, core.Standard.Goal(size).Swap(gap, size.Cells()-1))
			}
		})
	}
}

func TestSolvableWithRepeatedLabels(t *testing.T) {
	for _, goal := range []string{"1 1/2 0", "1 2/0 1", "1 1/1 0", "1 2 3/0 4 1", "1 0/1 2/2 3"} {
		checkAgainstSearch(t, board(t, goal))
	}
}

func TestReasonUsesTheBoardsOwnNumbers(t *testing.T) {
	for _, c := range []struct {
		start, reason string
		solvable      bool
	}{
		{"1 2 3/4 5 6/8 7 0", "1 inversion (", false},
		{"1 2 3 4/5 6 7 8/9 10 11 12/13 15 14 0", "1 + 1 = 2", false},
		{"1 2 3 4/5 6 7 8/9 0 10 11/13 14 15 12", "3 + 2 = 5", true},
	} {
		if p := standard(t, c.start); p.Solvable() != c.solvable || !strings.Contains(p.Reason(), c.reason) {
			t.Errorf("%s: solvable %t, because: %s", c.start, p.Solvable(), p.Reason())
		}
	}
	reason := standard(t, "1 2 3/4 5 6/7 8 0").WithPreset(core.BlankFirst).Reason()
	if !strings.Contains(reason, "8 swaps away (even") || !strings.Contains(reason, "4 steps from its place (even)") {
		t.Error(reason)
	}
}

func TestRepairMakesAnyBoardSolvable(t *testing.T) {
	everySize(func(goal core.Board, rng *rand.Rand) {
		p := core.Shuffle(goal, rng)
		if p = p.Swap(p.Start().Find(1), p.Start().Find(2)); p.Solvable() {
			t.Fatalf("%v: a swap left it solvable", p.Size())
		}
		a, b := p.Repair()
		if gap := p.Start().GapCell(); a == gap || b == gap || p.Size().Distance(a, b) != 1 || !p.Swap(a, b).Solvable() {
			t.Fatalf("%v: Repair gives cells %d and %d", p.Start(), a, b)
		}
	})
}

func TestRepairUndoesASlipOfThePen(t *testing.T) {
	if a, b := standard(t, "1 2 3/5 4 6/7 8 0").Repair(); a != 3 || b != 4 {
		t.Errorf("got cells %d and %d", a, b)
	}
}

func TestLikelierGoalNeedsMoreThanParity(t *testing.T) {
	if preset, _ := standard(t, "1 0 2 3/4 5 6 7/8 9 10 11/12 13 14 15").LikelierGoal(); preset != core.BlankFirst {
		t.Errorf("one move from gap first: got %q", preset)
	}
	swapped := standard(t, "1 2 3 4/5 6 7 8/9 10 11 12/13 15 14 0")
	if preset, ok := swapped.LikelierGoal(); ok || !swapped.WithPreset(core.BlankFirst).Solvable() {
		t.Errorf("14 and 15 swapped: got %q", preset)
	}
}
