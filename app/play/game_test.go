package play

import (
	"context"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"slidewise/app/internal/store"
	"slidewise/app/loop/looptest"
	"slidewise/app/picture"
	"slidewise/core"
	"slidewise/core/solve"
)

var (
	solver = solve.New("")
	three  = core.Square(3)
)

// table is a game with the loop that drives it.
type table struct {
	*Game
	clock    *looptest.Loop
	problems []error
}

func open(t *testing.T, dir string) *table {
	t.Helper()
	tb := &table{clock: looptest.New()}
	t.Cleanup(tb.clock.Settle)
	report := func(err error) { tb.problems = append(tb.problems, err) }
	s := store.Open(dir, tb.clock, report)
	tb.Game = New(Services{tb.clock, s, picture.NewGallery(s), solver, rand.New(rand.NewPCG(1, 2)), report})
	return tb
}

// fixtures returns a folder with a 3x3 game that Up and Left finish.
func fixtures(t *testing.T) string {
	t.Helper()
	dir := t.TempDir()
	if err := os.CopyFS(dir, os.DirFS("testdata")); err != nil {
		t.Fatal(err)
	}
	return dir
}

// route is a way to the goal that the game does not count as help.
func (tb *table) route(t *testing.T) core.Route {
	t.Helper()
	found, err := solver.Solve(context.Background(), tb.Puzzle(), solve.Options{Method: solve.Layers})
	if err != nil {
		t.Fatal(err)
	}
	return found.Route
}

// win finishes the game in a given time, with some wasted pairs of moves.
func (tb *table) win(t *testing.T, wasted int, took time.Duration) Finish {
	t.Helper()
	route := tb.route(t)
	tb.Slide(append(slices.Repeat(core.Route{route[0], route[0].Opposite()}, wasted), route[0]))
	tb.clock.Advance(took)
	tb.Slide(route[1:])
	tb.clock.Settle()
	return tb.Finish()
}

func TestADealIsAWalkOfTheStatedLength(t *testing.T) {
	for side, moves := range map[int]int{3: 308, 4: 392, 5: 500} {
		got := newRound(core.Square(side), rand.New(rand.NewPCG(7, 7))).deal
		if want := core.Walk(got.Goal(), moves, rand.New(rand.NewPCG(7, 7))); got != want {
			t.Errorf("dealt %v, want %v", got.Start(), want.Start())
		}
	}
}

func TestClockRunsFromTheFirstMoveAndNotWhilePaused(t *testing.T) {
	g := open(t, t.TempDir())
	changes := 0
	g.Changed.Listen(func() { changes++ })
	g.clock.Advance(time.Minute)
	if g.Puzzle().Size() != core.Square(4) || g.State() != Ready || g.Elapsed() != 0 || changes != 0 {
		t.Fatalf("before the first move: %v, state %v, %v", g.Puzzle().Size(), g.State(), g.Elapsed())
	}
	route := g.route(t)
	g.Slide(route[:2])
	g.clock.Advance(3500 * time.Millisecond)
	g.Pause()
	g.clock.Advance(time.Hour)
	if changes != 5 {
		t.Errorf("%d changes, want one for the slide, each of three seconds and the pause", changes)
	}
	g.Slide(route[2:3])
	g.clock.Advance(time.Second)
	if g.State() != Running || g.Elapsed() != 4500*time.Millisecond || g.Moves() != 2 {
		t.Errorf("state %v after %v and %d moves", g.State(), g.Elapsed(), g.Moves())
	}
}

func TestAKilledGameReopensPaused(t *testing.T) {
	dir := t.TempDir()
	g := open(t, dir)
	g.Deal(core.Size{Cols: 5, Rows: 3})
	g.Slide(g.route(t)[:9])
	g.Undo()
	g.clock.Advance(7 * time.Second)
	g.clock.Settle()

	again := open(t, dir)
	if again.Puzzle() != g.Puzzle() || again.Moves() != 8 || again.Elapsed() != 7*time.Second ||
		again.State() != Paused || !again.Assisted() {
		t.Errorf("reopened as %+v", again.round)
	}
}

func TestFinishComparesAndKeepsMovesAndTimeApart(t *testing.T) {
	dir := fixtures(t)
	g := open(t, dir)
	g.Resume()
	if got, want := g.win(t, 2, time.Second), (Finish{FewestMoves: true, Best: 3, Shortest: true}); got != want {
		t.Errorf("finish %+v, want %+v", got, want)
	}
	g.Slide(core.Route{core.Down})
	g.clock.Advance(time.Minute)
	if g.State() != Won || g.Moves() != 7 || g.Elapsed() != 5250*time.Millisecond {
		t.Errorf("after the finish: state %v, %d moves, %v", g.State(), g.Moves(), g.Elapsed())
	}
	g.Deal(three)
	if got := g.win(t, 0, 2*time.Second); got.FewestMoves || !got.Fastest {
		t.Errorf("finish %+v, want only the time record", got)
	}

	g = open(t, dir)
	if got, _ := g.Records.Of(three); got != (Record{7, 2000}) || g.Puzzle().Size() != three || g.State() != Ready {
		t.Errorf("reopened with record %+v at size %v", got, g.Puzzle().Size())
	}
	g.Records.Reset()
	g.clock.Settle()
	if sizes := open(t, dir).Records.Sizes(); len(sizes) > 0 {
		t.Errorf("a reset left %v", sizes)
	}
}

func TestHelpSetsNoRecord(t *testing.T) {
	for name, help := range map[string]func(*Game){
		"hint":         (*Game).AskHint,
		"undo":         (*Game).Undo,
		"solver":       func(g *Game) { g.HandOver() },
		"moves needed": func(g *Game) { g.ShowNeeded(true); g.ShowNeeded(false) },
	} {
		g := open(t, fixtures(t))
		g.Resume()
		help(g.Game)
		g.Resume()
		finish := g.win(t, 0, 0)
		if record, _ := g.Records.Of(three); g.State() != Won || finish.FewestMoves || record.Moves != 24 {
			t.Errorf("%s: finish %+v, record %+v", name, finish, record)
		}
	}
}

func TestTwoCopiesKeepEachOthersRecords(t *testing.T) {
	dir := t.TempDir()
	first, second := open(t, dir), open(t, dir)
	narrow := core.Size{Cols: 2, Rows: 3}
	first.Deal(three)
	first.win(t, 0, time.Second)
	second.Deal(narrow)
	second.win(t, 0, time.Second)
	if got := open(t, dir).Records.Sizes(); !slices.Equal(got, []core.Size{narrow, three}) {
		t.Errorf("records for %v", got)
	}
}

func TestHintsLeadToTheGoalAlsoAfterStraying(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 4))
	for _, size := range []core.Size{core.Square(2), three, {Cols: 2, Rows: 5}, core.Square(4), core.Square(7)} {
		g := open(t, t.TempDir())
		g.Deal(size)
		left := 0
		for hints := 0; g.State() != Won; hints++ {
			if hints == 5 {
				g.Slide(core.Route{core.Moves()[rng.IntN(4)], core.Moves()[rng.IntN(4)], core.Moves()[rng.IntN(4)]})
			}
			g.AskHint()
			g.clock.Until(func() bool { return !g.AwaitsHint() })
			needed, _ := g.Needed()
			if hints != 0 && hints != 5 && needed != left-1 {
				t.Fatalf("%v: a hint went from %d moves needed to %d", size, left, needed)
			}
			left = needed
			g.AskHint()
		}
		g.Close()
	}
}

func TestMovesNeededFollowTheBoard(t *testing.T) {
	g := open(t, fixtures(t))
	g.Resume()
	g.ShowNeeded(true)
	for _, turn := range []struct {
		route core.Route
		want  int
	}{{nil, 2}, {core.Route{core.Down}, 3}, {core.Route{core.Up, core.Up}, 1}} {
		g.Slide(turn.route)
		g.clock.Settle()
		if got, exact := g.Needed(); got != turn.want || !exact {
			t.Errorf("after %v: %d needed, exact %v, want %d", turn.route, got, exact, turn.want)
		}
	}
}

func TestUndoBringsBackAReplacedGame(t *testing.T) {
	g := open(t, fixtures(t))
	before := g.Puzzle()
	g.Deal(core.Square(5))
	g.Deal(core.Square(6))
	g.Undo()
	if g.Puzzle() != before || g.Moves() != 1 || g.Assisted() || g.CanUndo() {
		t.Errorf("came back as %+v", g.round)
	}
}

func TestAnUnplayableGameIsSetAside(t *testing.T) {
	for _, data := range []string{
		`{}`, `{"deal":"2 1/3 0"}`, `{"deal":"1 2/0 3","moves":"U"}`, `{"deal":"1 2/0 3","moves":"x"}`, `{"deal":"1 7/0 3"}`,
	} {
		dir := t.TempDir()
		file := `{"format":"slidewise-game","version":1,"data":` + data + `}`
		if err := os.WriteFile(filepath.Join(dir, "game.json"), []byte(file), 0o600); err != nil {
			t.Fatal(err)
		}
		g := open(t, dir)
		g.clock.Settle()
		if len(g.problems) != 1 || g.State() != Ready {
			t.Errorf("%s: problems %v, state %v", data, g.problems, g.State())
		}
	}
}
