package workspace

import (
	"strings"
	"testing"

	"slidewise/core"
)

func TestANewSizeKeepsTheKindOfGoal(t *testing.T) {
	r := newRig(t)
	r.Edit.SetPreset(core.Spiral)
	r.enterText("1 2 3/8 4 0/7 6 5")
	if goal := r.Setup().Puzzle.Goal().String(); goal != "1 2 3/8 0 4/7 6 5" {
		t.Errorf("the goal is %s", goal)
	}
}

func TestAGoalWithRepeatsAcceptsAStartWithThem(t *testing.T) {
	r := newRig(t)
	r.Set(r.Setup().ReadGoal([]byte("1 1 1/2 2 2/3 3 0")).Setup)
	if r.solveText("1 1 1/2 0 2/3 3 2"); r.route().Length() != 2 {
		t.Errorf("the route is %v", r.route().Route)
	}
	if entry := r.Setup().Read([]byte("1 2 3/4 0 5/7 8 6")); entry.Err != nil || len(entry.Notes) != 1 {
		t.Errorf("a plain board after it: %v, %v", entry.Err, entry.Notes)
	}
}

func TestTheUsersNumbersSurviveCopying(t *testing.T) {
	r := newRig(t)
	r.solveText("0 1 2/3 _ 4/6 7 5")
	if board, route := r.Files.BoardText(), r.Files.RouteText(); board != "0 1 2\n3 _ 4\n6 7 5\n" || !strings.Contains(route, "1. Slide 4 left") {
		t.Errorf("copied %q and %q", board, route)
	}
}

func TestReadSoFar(t *testing.T) {
	setup := newRig(t).Setup()
	for _, c := range []struct {
		text       string
		side       int
		unfinished bool
	}{
		{"5 1 7", 4, true},
		{"5 1 7 3\n9 2", 4, true},
		{"5 1 7 3\n9 2 11 4\n", 4, true},
		{"5 1 7 3\n9 2 2", 4, false},
		{"14 3 22 7", 5, true},
		{"14 3 22 7 9\n1", 5, true},
		{"1 2 3\n4 5 6\n7 9 0", 3, false},
		{"1 2 3 4 5 6 7 8 9 10 11 12 13 14 22 0", 4, false},
	} {
		entry := setup.ReadSoFar([]byte(c.text))
		if mistakes, ok := entry.Mistakes(); !ok || mistakes.Size != core.Square(c.side) || entry.Unfinished() != c.unfinished {
			t.Errorf("%q: unfinished %t: %v", c.text, entry.Unfinished(), entry.Err)
		}
	}
}

func TestIdentifyTellsRoutesFromBoards(t *testing.T) {
	r := newRig(t)
	r.enterText(threeAway)
	for text, isRoute := range map[string]bool{
		"L2U": true, "LLL": true, "10 11 12": true, "1. Slide 10 left\n2. Slide 3 up": true,
		"1 2 3/4 0 5/7 8 6": false, "1 2 3/4 0 5/7 7 6": false, "1 2 3 4 5 6 7 7 8": false, "hello": false,
		"2 3 4 5 6 7 8 9 1 0": false,
	} {
		var got Pasted
		r.Identify([]byte(text), func(pasted Pasted) { got = pasted })
		if r.clock.Settle(); got.IsRoute != isRoute {
			t.Errorf("%q: a route: %t (%v)", text, got.IsRoute, got.Err)
		}
	}
}
