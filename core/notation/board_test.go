package notation

import (
	"errors"
	"reflect"
	"slices"
	"strings"
	"testing"

	"slidewise/core"
)

func board(t testing.TB, text string) core.Board {
	t.Helper()
	b, err := core.ParseBoard(text)
	if err != nil {
		t.Fatal(err)
	}
	return b
}

func TestSizeAndHint(t *testing.T) {
	wide, tall := core.Size{Cols: 3, Rows: 2}, core.Size{Cols: 2, Rows: 3}
	for _, c := range []struct {
		text string
		opts Options
		want core.Size // zero for an error
	}{
		{"4 1 3 2 0 5", Options{Size: tall}, tall},
		{"4 1 3 2 0 5", Options{SizeHint: tall}, tall},
		{"4 1 3 2 0 5", Options{Goal: core.Snake.Goal(tall)}, tall},
		{"2 3\n4 1 3 2 0 5", Options{Size: wide}, wide},
		{five, Options{SizeHint: tall}, wide},
		{"3x2: 4 1 3 2 0 5", Options{SizeHint: tall}, wide},
		{"413705826", Options{SizeHint: tall, Goal: core.Snake.Goal(tall)}, core.Square(3)},
		{five, Options{Size: tall}, core.Size{}},
		{"3x2: 4 1 3 2 0 5", Options{Size: tall}, core.Size{}},
		{"413705826", Options{Size: tall}, core.Size{}},
	} {
		if got, err := ReadBoard([]byte(c.text), c.opts); got.Board.Size() != c.want {
			t.Errorf("%q: got %v and error %v, want %v", c.text, got.Board.Size(), err, c.want)
		}
	}
}

func entryError(t *testing.T, text string, opts Options) *EntryError {
	t.Helper()
	_, err := ReadBoard([]byte(text), opts)
	entry, ok := errors.AsType[*EntryError](err)
	if !ok {
		t.Fatalf("%q: got error %v, want an *EntryError", text, err)
	}
	return entry
}

func TestEntryErrorMarksEachProblem(t *testing.T) {
	got := entryError(t, "4 4 3/70 0 5/8 two 6", Options{})
	want := &EntryError{Size: core.Square(3), Values: []int{4, 4, 3, 70, 0, 5, 8, Unknown, 6}, Problems: []Problem{
		{OutOfRange, []int{3}, "70 is out of range (row 2, column 1)"},
		{Unreadable, []int{7}, `"two" is not a tile number (row 3, column 2)`},
		{Repeated, []int{0, 1}, "4 appears twice (row 1, column 1; row 1, column 2)"},
		{Missing, nil, "1, 2 and 7 are missing"},
	}}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %#v", got.Problems)
	}
}

func TestHalfTypedListFillsTheHintedSize(t *testing.T) {
	values := strings.Fields(strings.ReplaceAll(fifteen, "/", " "))
	for typed := 1; typed < len(values); typed++ {
		got := entryError(t, strings.Join(values[:typed], " "), Options{SizeHint: core.Square(4)})
		want := slices.Concat(board(t, fifteen).Labels()[:typed], slices.Repeat([]int{Unknown}, 16-typed))
		if !slices.Equal(got.Values, want) {
			t.Errorf("after %d values: got %v", typed, got.Values)
		}
	}
}

func TestSkippedNumberOffersItsGoal(t *testing.T) {
	const text = "2 1 3/4 0 6/7 8 9"
	offered := entryError(t, text, Options{}).Goal
	if offered != core.GoalWithout(core.Square(3), 4) {
		t.Fatalf("offered %v", offered)
	}
	if got, err := ReadBoard([]byte(text), Options{Goal: offered}); got.Board.String() != text {
		t.Errorf("with that goal: got %v and error %v", got.Board, err)
	}
	if offered := entryError(t, "2 1 3/4 0 6/7 8 10", Options{}).Goal; !offered.IsZero() {
		t.Errorf("offered %v for a plain mistake", offered)
	}
}

func TestRepeatsMustMatchTheGoal(t *testing.T) {
	goal, err := ReadGoal([]byte("2 2 2\n7 7 _"), Options{})
	if err != nil || goal.Board.String() != "2 2 2/7 7 0" {
		t.Fatalf("got goal %v and error %v", goal.Board, err)
	}
	opts := Options{Goal: goal.Board}
	if got, err := ReadBoard([]byte("2 2 7 0 7 2"), opts); got.Board.String() != "2 2 7/0 7 2" {
		t.Errorf("got %v and error %v", got.Board, err)
	}
	if message := entryError(t, "2 7 7/0 7 2", opts).Error(); !strings.Contains(message, "7 appears 3 times") {
		t.Errorf("got %q", message)
	}
}

func TestStartAndGoalTogether(t *testing.T) {
	for _, text := range []string{
		`{"board":"2 0/3 4","goal":"0 2/3 4","size":"2x2","solvable":true,"doubtful":[1]}`,
		"Start:\n2 0\n3 4\nGoal:\n0 2\n3 4",
		"goal = [0, 2, 3, 4]\ninitial_state = [2, 0, 3, 4]",
	} {
		got, err := ReadBoard([]byte(text), Options{})
		if err != nil || got.Board.String() != "2 0/3 4" || got.Goal.String() != "0 2/3 4" {
			t.Errorf("%q: got %v, goal %v and error %v", text, got.Board, got.Goal, err)
		}
		if goal, err := ReadGoal([]byte(text), Options{}); goal.Board != got.Goal {
			t.Errorf("%q as a goal: got %v and error %v", text, goal.Board, err)
		}
	}
}

func TestParseSize(t *testing.T) {
	for text, want := range map[string]string{
		"4": "4x4", "7x4": "7x4", "2 × 16": "2x16", "3X5": "3x5",
		"": "0x0", "1": "0x0", "17x2": "0x0", "4x": "0x0", "-4": "0x0", "3x3x3": "0x0",
	} {
		if got, err := ParseSize(text); got.String() != want || (err != nil) != (want == "0x0") {
			t.Errorf("%q: got %v and error %v", text, got, err)
		}
	}
}

func FuzzReadBoard(f *testing.F) {
	for _, c := range typedBoards {
		f.Add([]byte(c.text), uint8(0))
	}
	for _, c := range refusedBoards {
		f.Add([]byte(c.text), uint8(3))
	}
	f.Fuzz(func(t *testing.T, data []byte, hint uint8) {
		opts := Options{SizeHint: core.Square(int(hint))}
		if goal, err := ReadGoal(data, opts); err == nil {
			if again, err := ReadGoal([]byte(goal.Board.String()), Options{}); again.Board != goal.Board {
				t.Errorf("the goal %v reads back as %v, error %v", goal.Board, again.Board, err)
			}
		}
		got, err := ReadBoard(data, opts)
		if entry, ok := errors.AsType[*EntryError](err); ok && (entry.Size.Validate() != nil || len(entry.Values) != entry.Size.Cells()) {
			t.Errorf("%d values to preview on a %v board", len(entry.Values), entry.Size)
		}
		if err != nil {
			return
		}
		if again, err := ReadBoard([]byte(got.Board.String()), Options{Goal: got.Goal}); again.Board != got.Board {
			t.Errorf("%v reads back as %v, error %v", got.Board, again.Board, err)
		}
	})
}
