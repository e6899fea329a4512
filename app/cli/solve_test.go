package cli_test

import (
	"regexp"
	"strings"
	"testing"

	"slidewise/core"
)

func TestSolveInJSON(t *testing.T) {
	seconds := regexp.MustCompile(`"seconds":[\d.e-]+`)
	for board, want := range map[string]string{
		twoMoves: `{"board":"1 2 3/4 0 5/7 8 6","goal":"1 2 3/4 5 6/7 8 0","solvable":true,"moves":"LU","tiles":[5,6],"length":2,` +
			`"clicks":2,"metric":"tiles","lower_bound":2,"proven":true,SECONDS}`,
		"1 2/3 0": `{"board":"1 2/3 0","goal":"1 2/3 0","solvable":true,"moves":"","tiles":[],"length":0,` +
			`"clicks":0,"metric":"tiles","lower_bound":0,"proven":true,SECONDS}`,
	} {
		if got := seconds.ReplaceAllString(run(t, "", "solve", "--json", board).expect(t, 0), "SECONDS"); got != want+"\n" {
			t.Errorf("got  %swant %s", got, want)
		}
	}
}

func TestSolveInWords(t *testing.T) {
	const want = `2 moves, counting each tile moved. Directions are the way the tile slides.

1. Slide 5 left
2. Slide 6 up

This is a shortest route.
`
	if got := run(t, "", "solve", twoMoves).expect(t, 0); got != want {
		t.Errorf("got:\n%s", got)
	}
	expectText(t, run(t, "", "solve", "1 2/3 0").expect(t, 0), "already solved")
}

func TestRouteForms(t *testing.T) {
	for flags, parts := range map[string][]string{
		"--format numbers":                 {"3 moves", "\n4 5 6\n"},
		"--format numbers --metric clicks": {"2 clicks", "\n5 6\n"},
		"--format letters":                 {"the tile slides", "\nL2U\n"},
		"--format letters --direction gap": {"the gap moves", "\nR2D\n"},
		"--metric clicks":                  {"1. Slide 5 left (2 tiles)\n2. Slide 6 up\n"},
		"--direction gap":                  {"3. Move the gap down\n"},
	} {
		expectText(t, run(t, "1 2 3/0 4 5/7 8 6", strings.Fields("solve "+flags)...).expect(t, 0), parts...)
	}
}

func TestWordsKeepTheUsersNumbersAndJSONCountsFromOne(t *testing.T) {
	const board = "0 1 _ 2/4 5 6 3/8 9 10 7/12 13 14 11"
	expectText(t, run(t, board, "solve", "--method", "layers").expect(t, 0),
		"count from 0", "Top row: 2 and 3 together\n  1. Slide 2 left\n  2. Slide 3 up\nLast 3x3\n")
	got := decode[answer](t, run(t, board, "solve", "--json").expect(t, 0))
	if got.Board.String() != "1 2 0 3/5 6 7 4/9 10 11 8/13 14 15 12" || got.Tiles[0] != 3 {
		t.Errorf("got %+v", got)
	}
}

func TestOnlyAProvenRouteIsCalledShortest(t *testing.T) {
	board := run(t, "", "shuffle", "--size", "7", "--seed", "1").expect(t, 0)
	for _, flags := range []string{"--method layers", "--time 0s", "--method shortest --time 20ms", "--metric clicks --time 20ms"} {
		args := strings.Fields("solve " + flags)
		expectText(t, run(t, board, args...).expect(t, 0), "There may be a shorter route, but none under")
		got := decode[answer](t, run(t, board, append(args, "--json")...).expect(t, 0))
		if got.verify(t); got.Proven || (got.Metric == core.Clicks) != strings.Contains(flags, "clicks") {
			t.Errorf("%s: got %+v", flags, got)
		}
	}
}

func TestRepeatedNumbersAreInterchangeable(t *testing.T) {
	got := decode[answer](t, run(t, "1 2 1/2 0 3/3 4 4", "solve", "--json", "--goal", "1 1 2/2 3 3/4 4 0").expect(t, 0))
	if got.verify(t); !got.Proven {
		t.Errorf("got %+v", got)
	}
}

func TestShuffleDealsSolvableBoards(t *testing.T) {
	args := strings.Fields("shuffle --size 4x3 --goal spiral --count 20 --json --seed -7")
	dealt, seen := run(t, "", args...).expect(t, 0), map[core.Board]bool{}
	for _, a := range decodeLines[answer](t, dealt) {
		if seen[a.Board] = true; !a.puzzle(t).Solvable() || a.Goal.String() != "1 2 3 4/10 11 0 5/9 8 7 6" {
			t.Errorf("got %+v", a)
		}
	}
	if len(seen) != 20 || run(t, "", args...).stdout != dealt {
		t.Errorf("one seed should deal the same 20 boards:\n%s", dealt)
	}
	first, second := run(t, "", "shuffle").expect(t, 0), run(t, "", "shuffle").expect(t, 0)
	if board, err := core.ParseBoard(strings.TrimSpace(first)); err != nil || board.Size() != core.Square(4) || first == second {
		t.Errorf("without flags: got %q and %q", first, second)
	}
	light := run(t, "", "shuffle", "--size", "9", "--moves", "6", "--seed", "2").expect(t, 0)
	if got := decode[answer](t, run(t, light, "solve", "--json", "--method", "shortest").expect(t, 0)); got.Length != 6 {
		t.Errorf("--moves 6 dealt a board that needs %d", got.Length)
	}
}
