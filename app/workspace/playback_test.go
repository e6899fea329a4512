package workspace

import (
	"slices"
	"testing"

	"slidewise/app/settings"
	"slidewise/core"
	"slidewise/core/solve"
)

func TestPlayingKeepsTimeAndStopsAtTheEnd(t *testing.T) {
	r := newRig(t)
	r.solveText(threeAway)
	r.settings.Set(func(v *settings.Values) { v.Speed = 2 })
	r.Playback.Toggle()
	if r.clock.Advance(normalStep / 2); r.Playback.Index() != 2 {
		t.Fatalf("at step %d", r.Playback.Index())
	}
	r.Playback.Toggle()
	if r.clock.Advance(10 * normalStep); r.Playback.Index() != 2 {
		t.Fatalf("paused, but at step %d", r.Playback.Index())
	}
	r.Playback.Toggle()
	if r.clock.Advance(10 * normalStep); r.Playback.Playing() || r.Playback.Board() != r.Setup().Puzzle.Goal() {
		t.Fatalf("ended at %v", r.Playback.Board())
	}
	r.Playback.Toggle()
	r.shows(threeAway)
}

func TestClicksGroupRuns(t *testing.T) {
	r := newRig(t)
	r.solveText(threeAway)
	r.Search.Aim(solve.Short, core.Clicks)
	r.clock.Settle()
	r.Edit.Click(10) // half of the first run
	if next, _ := r.Playback.Next(); len(r.Playback.Steps()) != 2 || !slices.Equal(next.Labels, []int{11}) {
		t.Fatalf("steps %v, next %v", r.Playback.Steps(), next)
	}
	r.Playback.Back()
	r.shows(threeAway)
}

func TestLeavingTheRouteAndComingBack(t *testing.T) {
	r := newRig(t)
	r.solveText(threeAway)
	r.Edit.Click(10)
	r.Edit.Click(6)
	r.Edit.Click(5)
	if r.Playback.HasRoute() || !r.Playback.Strayed() {
		t.Fatal("still on the route")
	}
	if r.Playback.Rejoin(); r.Playback.Index() != 1 || r.route().Route.String() != "LLU" {
		t.Fatalf("back at step %d of %v", r.Playback.Index(), r.route().Route)
	}
}

func TestAResultForAnotherBoardIsDropped(t *testing.T) {
	r := newRig(t)
	r.enterText(threeAway)
	r.Search.Solve()
	r.Edit.Shuffle()
	if r.clock.Settle(); r.Playback.HasRoute() || r.Search.Running() {
		t.Errorf("got %v", r.route().Route)
	}
}

// longWay returns a rig one move into a route that is not the shortest.
func longWay(t *testing.T) *rig {
	r := newRig(t)
	r.enterText(threeAway)
	reading, err := r.Files.CheckRoute([]byte("L D U L U"))
	if err != nil {
		t.Fatal(err)
	}
	r.Files.UseRoute(reading)
	r.Playback.Seek(1)
	return r
}

func TestARouteInUseIsOnlySwappedOnRequest(t *testing.T) {
	r := longWay(t)
	r.Search.Prove()
	r.clock.Settle()
	if offer, _ := r.Search.Offer(); offer.Length() != 3 || r.route().Length() != 5 || r.route().Proven() {
		t.Fatalf("offered %v in place of %v", offer.Route, r.route().Route)
	}
	if r.Search.Accept(); r.Playback.Index() != 1 || !r.route().Proven() {
		t.Fatalf("at step %d of %v", r.Playback.Index(), r.route().Route)
	}
	if r.Undo(); r.route().Length() != 5 {
		t.Fatalf("undone, and got %v", r.route().Route)
	}

	r = longWay(t)
	r.Search.Longer()
	r.clock.Settle()
	r.Search.Decline()
	if _, offered := r.Search.Offer(); offered || r.route().Length() != 5 {
		t.Errorf("declined, and got %v", r.route().Route)
	}
}

func TestStoppingKeepsARoute(t *testing.T) {
	r := newRig(t)
	r.Edit.Resize(core.Square(6))
	r.Edit.Shuffle()
	r.Search.Prove()
	r.Search.Stop()
	r.clock.Settle()
	if err := r.Setup().Puzzle.Verify(r.route().Route); err != nil || r.route().Proven() || r.Search.Running() {
		t.Errorf("%v; proven: %t", err, r.route().Proven())
	}
}

func TestOnlyEasyRoutesNameTheirStages(t *testing.T) {
	r := newRig(t)
	if r.solveText(scrambled); r.Playback.StageAt(0) != "" {
		t.Errorf("a short route starts with %q", r.Playback.StageAt(0))
	}
	r.Search.Aim(solve.Layers, core.Tiles)
	if r.clock.Settle(); r.Playback.StageAt(0) == "" || r.Playback.StageAt(len(r.route().Route)-1) == "" {
		t.Errorf("an easy route has stages %v", r.route().Stages)
	}
}

func TestRelocate(t *testing.T) {
	r := newRig(t)
	r.solveText(threeAway)
	r.Playback.SetFollowing(true)
	start := r.Setup().Puzzle.Start()
	if _, err := r.Playback.Relocate(start.Swap(0, 1)); err == nil || !r.Playback.HasRoute() {
		t.Fatal("took an impossible board")
	}
	on, _ := start.Follow(core.Route{core.Left, core.Left})
	if onRoute, _ := r.Playback.Relocate(on); !onRoute || r.Playback.Board() != on {
		t.Fatalf("on the route: %t, at %v", onRoute, r.Playback.Board())
	}
	off, _ := start.Slide(core.Down)
	onRoute, _ := r.Playback.Relocate(off)
	if r.clock.Settle(); onRoute || r.route().Route.String() != "ULLU" {
		t.Fatalf("off the route: %t, with %v", onRoute, r.route().Route)
	}
}

func TestSwitchingRoutesWhileFollowingKeepsTheBoard(t *testing.T) {
	r := longWay(t)
	r.Playback.SetFollowing(true)
	r.Playback.Forward() // off the shortest route
	board := r.Playback.Board()
	r.Search.Prove()
	r.clock.Settle()
	r.Search.Accept()
	if r.clock.Settle(); r.Playback.Board() != board || r.route().Length() != 3 {
		t.Errorf("at %v, with %v", r.Playback.Board(), r.route().Route)
	}
}
