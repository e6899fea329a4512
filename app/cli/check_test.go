package cli_test

import (
	"slices"
	"strings"
	"testing"
)

func TestCheckTellsWhy(t *testing.T) {
	for _, c := range []struct {
		board  string
		status int
		parts  []string
	}{
		{impossible, 1, []string{"Impossible.", "1 inversion", "Check the copy", "Swapping 8 and 7", "not a legal move"}},
		{"1 2 3 4/5 6 7 8/9 0 10 11/13 14 15 12", 0, []string{"Solvable.", "3 inversions"}},
		{"1 0 2 3/4 5 6 7/8 9 10 11/12 13 14 15", 1, []string{"try --goal blank-first"}},
		{"0 1 2/3 4 5/7 6 _", 1, []string{"count from 0", "  7  6  _", "Swapping 7 and 6"}},
	} {
		expectText(t, run(t, "", "check", c.board).expect(t, c.status), c.parts...)
	}
}

func TestSolveGivesChecksAnswerForAnImpossibleBoard(t *testing.T) {
	checked := run(t, "", "check", "--json", impossible).expect(t, 1)
	if !strings.HasPrefix(checked, `{"board":"1 2 3/4 5 6/8 7 0","goal":"1 2 3/4 5 6/7 8 0","solvable":false,"reason":"`) {
		t.Errorf("got %s", checked)
	}
	for _, args := range [][]string{{"solve"}, {"check", "--route", "LU"}} {
		if got := run(t, impossible, append(args, "--json")...).expect(t, 1); got != checked {
			t.Errorf("%q: got %s", args, got)
		}
	}
}

func TestEveryWayToGiveABoard(t *testing.T) {
	const board, rows = "0 1 2/4 5 3", "_ 1 2\r\n4 5 3\r\n"
	for _, args := range [][]string{
		{board}, {"-"}, {}, {writeFile(t, "board", rows)},
		{"--size", "3x2", "0", "1", "2", "4", "5", "3"},
		{"-1 1 2/4 5 3"}, {"--size=3x2", "-1", "1", "2", "4", "5", "3"},
		{"--goal", "1 2 3/4 5 0", "0,1,2,4,5,3"},
	} {
		got := decode[answer](t, run(t, rows, append([]string{"check", "--json"}, args...)...).expect(t, 0))
		if got.Board.String() != board {
			t.Errorf("%q: got %v", args, got.Board)
		}
	}
}

func TestEveryWayToGiveAGoal(t *testing.T) {
	const board, custom = "1 2 3 4/5 6 7 8/9 10 11 0", "4 3 2 1/5 0 6 7/8 9 10 11"
	for goal, want := range map[string]string{
		"standard":                       board,
		"blank-first":                    "0 1 2 3/4 5 6 7/8 9 10 11",
		"snake":                          "1 2 3 4/8 7 6 5/9 10 11 0",
		"Spiral":                         "1 2 3 4/10 11 0 5/9 8 7 6",
		custom:                           custom,
		"4 3 2 1 5 _ 6 7 8 9 10 11":      custom,
		writeFile(t, "goal.txt", custom): custom,
	} {
		if got := decode[answer](t, run(t, "", "check", "--json", "--goal", goal, board).stdout); got.Goal.String() != want {
			t.Errorf("--goal %s: got %+v", goal, got)
		}
	}
	withGoal := run(t, "", "check", "--json", "--goal", custom, board).stdout
	for want, args := range map[string][]string{custom: {}, board: {"--goal", "standard"}} {
		if got := decode[answer](t, run(t, withGoal, append([]string{"check", "--json"}, args...)...).stdout); got.Goal.String() != want {
			t.Errorf("an answer as input, with %q: got %+v", args, got)
		}
	}
}

func TestARouteIsCheckedInAnyForm(t *testing.T) {
	const board = "1 2 3/0 4 5/7 8 6"
	for _, route := range []string{"LLU", "L2U", "R2D", "4 5 6", "left, left, up", "-", writeFile(t, "route.txt", "1. Slide 5 left (2 tiles)\n2. Slide 6 up")} {
		got := decode[answer](t, run(t, "llu", "check", board, "--json", "--route", route).expect(t, 0))
		if got.Moves.String() != "LLU" || !slices.Equal(got.Tiles, []int{4, 5, 6}) || got.Length != 3 || got.Clicks != 2 {
			t.Errorf("%s: got %+v", route, got)
		}
	}
	if got := run(t, "", "check", board, "--route", "4 5 6").expect(t, 0); got != "This route solves the board in 3 moves, or 2 clicks.\n" {
		t.Errorf("got %q", got)
	}
	expectText(t, run(t, "", "check", "0 1 2/_ 3 4/6 7 5", "--route", "3 4 5", "--format", "words").expect(t, 0), "1. Slide 3 left\n2. Slide 4 left\n3. Slide 5 up\n")
	expectText(t, run(t, board, "check", "--route", "-").stderr, "both the board and the route")
}

func TestWhatSolvePrintsCanBePastedBack(t *testing.T) {
	for _, board := range []string{"5 1 7 3/9 2 11 4/13 6 15 8/0 10 14 12", "7 5 6/1 4 3/2 _ 0"} {
		for _, metric := range []string{"tiles", "clicks"} {
			solve := []string{"solve", board, "--method", "layers", "--metric", metric}
			inJSON := run(t, "", append(solve, "--json")...).expect(t, 0)
			want := decode[answer](t, inJSON).Moves
			if got := decode[answer](t, run(t, inJSON, "check", "--json", "--route", "-").expect(t, 0)); !slices.Equal(got.Moves, want) {
				t.Errorf("%s came back as %v", inJSON, got.Moves)
			}
			for _, form := range []string{"words", "numbers", "letters"} {
				for _, direction := range []string{"tile", "gap"} {
					printed := run(t, "", append(solve, "--format", form, "--direction", direction)...).expect(t, 0)
					if got := decode[answer](t, run(t, printed, "check", board, "--json", "--route", "-").stdout); !slices.Equal(got.Moves, want) {
						t.Errorf("%s came back as %v %s", printed, got.Moves, got.Error)
					}
				}
			}
		}
	}
}
