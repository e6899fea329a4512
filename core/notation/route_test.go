package notation

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"slidewise/core"
)

// shortPuzzle is solved by LLU.
func shortPuzzle(t testing.TB) core.Puzzle {
	t.Helper()
	puzzle, err := core.NewPuzzle(board(t, "1 2 3/0 4 5/7 8 6"), core.Standard.Goal(core.Square(3)))
	if err != nil {
		t.Fatal(err)
	}
	return puzzle
}

func everyStyle() (styles []Style) {
	for _, form := range []Form{Words, Numbers, Letters} {
		for _, metric := range []core.Metric{core.Tiles, core.Clicks} {
			for _, direction := range []Direction{OfTile, OfGap} {
				styles = append(styles, Style{form, metric, direction, false}, Style{form, metric, direction, true})
			}
		}
	}
	return styles
}

func TestEveryStyleReadsBack(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 4))
	for _, start := range []core.Board{board(t, "1 2/3 0"), board(t, fifteen), board(t, "1 1 1 1/1 0 1 1/2 2 1 1")} {
		for _, length := range []int{0, 1, 150} {
			var route core.Route
			for at := start; len(route) < length; {
				m := core.Moves()[rng.IntN(4)]
				if next, ok := at.Slide(m); ok {
					at, route = next, append(route, m)
				}
			}
			for _, style := range everyStyle() {
				text := style.Format(start, route)
				got, err := ReadRoute([]byte(text), core.SolvedPuzzle(start), Style{FromZero: style.FromZero})
				if err != nil || !slices.Equal(got.Route, route) || got.Notes != nil {
					t.Errorf("%.200q: got %v with notes %q and error %v, want %v", text, got.Route, got.Notes, err, route)
				}
			}
		}
	}
}

var typedRoutes = []struct{ text, note string }{
	{"LLU", "way the tile"},
	{"l2 u", "way the tile"},
	{"['L', 'L', 'U']", "way the tile"},
	{"R2D", "way the gap"},
	{"Left, left, then up.", "way the tile"},
	{"left x2 -> up", "way the tile"},
	{"← ← ↑", "way the tile"},
	{"Solution: RRD", "way the gap"},
	{"3 moves: LLU", "way the tile"},
	{"# the blank moves\nRRD", ""},
	{"4 5 6", ""},
	{"5, 6", ""},
	{"4 → 5 → 6", ""},
	{"⬅️⬅️⬆️", "way the tile"},
	{"Solution: LLU (3 moves)", "way the tile"},
	{"4\tleft\n5\tleft\n6\tupwards", ""},
	{"Step 1 - move 4 left\nStep 2 - move 5 left\nStep 3 - move 6 up", ""},
	{"Moves: 3\n4-5-6", ""},
	{"1. 4\n2. 5\n3. 6", ""},
	{"1) Move tile 4 to the left 2) Move tile 5 left 3) Move 6 up", ""},
	{"Step 1: blank right\nStep 2: blank right\nStep 3: blank down", ""},
	{"Middle row: 4 and 5 together\n1. Slide 5 left (2 tiles)\n2. Slide 6 up", "Middle row"},
	{"Left column: 4\n1. Slide 4 left\n5 and 6 last\n2. Slide 5 left\n3. Slide 6 up", "Left column"},
	{`{"board":"1 2 3/0 4 5/7 8 6","moves":"LLU","tiles":[4,5,6]}`, ""},
}

func TestReadRoute(t *testing.T) {
	for _, c := range typedRoutes {
		got, err := ReadRoute([]byte(c.text), shortPuzzle(t), Style{})
		notes := strings.Join(got.Notes, " ")
		if err != nil || got.Route.String() != "LLU" || !strings.Contains(notes, c.note) || c.note == "" && notes != "" {
			t.Errorf("%q: got %v with notes %q and error %v", c.text, got.Route, notes, err)
		}
	}
}

var refusedRoutes = []struct{ text, cause string }{
	{"LLX\nU", `move 3 cannot be read: "x"`},
	{"2L1U", "tiles or counts"},
	{"Slide 4 left\nSlde 5 left\nSlide 6 up", `move 2 cannot be read: "slde"`},
	{"ULLL", "move 4 is illegal: no tile can slide left"},
	{"UL3", "move 4 is illegal"},
	{"UL99999999999999999999", "move 4 is illegal"},
	{"3 clicks\nL2 U2", "move 2 is illegal"},
	{"gap left", "move 1 is illegal: the gap cannot move left"},
	{"4 5 1", "move 3 is illegal: 1 is not in the gap's row or column"},
	{"4 12", "move 2 is illegal: there is no tile 12"},
	{"1. Slide 4 left\n2. Slide 5 up", "move 2 is illegal: 5 can only slide left"},
	{"1. Slide 4 left\n2. Slide 5 lfet", `"lfet"`},
	{"L 2 U", "tiles or counts"},
	{"good morning", "no moves"},
	{"\n", "empty"},
}

func TestReadRouteNamesTheCause(t *testing.T) {
	for _, c := range refusedRoutes {
		if got, err := ReadRoute([]byte(c.text), shortPuzzle(t), Style{}); err == nil || !strings.Contains(err.Error(), c.cause) {
			t.Errorf("%q: got %v and error %v, want an error with %q", c.text, got.Route, err, c.cause)
		}
	}
}

func TestARepeatedNumberNeedsADirection(t *testing.T) {
	puzzle := core.SolvedPuzzle(board(t, "1 0 1/2 3 4"))
	if got, err := ReadRoute([]byte("1"), puzzle, Style{}); err == nil || !strings.Contains(err.Error(), "more than one 1") {
		t.Errorf("got %v and error %v", got.Route, err)
	}
}

func FuzzReadRoute(f *testing.F) {
	puzzle, styles := shortPuzzle(f), everyStyle()
	for i, c := range typedRoutes {
		f.Add([]byte(c.text), uint8(i))
	}
	for i, c := range refusedRoutes {
		f.Add([]byte(c.text), uint8(i))
	}
	f.Fuzz(func(t *testing.T, data []byte, choice uint8) {
		style := styles[int(choice)%len(styles)]
		got, err := ReadRoute(data, puzzle, style)
		if err != nil {
			return
		}
		if _, err := puzzle.Follow(got.Route); err != nil {
			t.Fatalf("accepted %v: %v", got.Route, err)
		}
		text := style.Format(puzzle.Start(), got.Route)
		if again, err := ReadRoute([]byte(text), puzzle, style); err != nil || !slices.Equal(again.Route, got.Route) {
			t.Errorf("%q reads back as %v, error %v", text, again.Route, err)
		}
	})
}
