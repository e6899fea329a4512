package playscreen_test

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"slidewise/assets"
	"slidewise/core"
	"slidewise/core/solve"
	"slidewise/ui/internal/boardview"
	"slidewise/ui/internal/uitest"
)

var solver = solve.New("")

func start(t *testing.T, size string) *uitest.User {
	t.Helper()
	u := uitest.Start(t)
	u.Click("Play")
	u.Click(size)
	return u
}

func board(u *uitest.User) core.Board { return u.App.Game.Puzzle().Start() }

// route is a way to the goal that the game does not count as help.
func route(t *testing.T, u *uitest.User) core.Route {
	t.Helper()
	found, err := solver.Solve(context.Background(), u.App.Game.Puzzle(), solve.Options{Method: solve.Layers})
	if err != nil {
		t.Fatal(err)
	}
	return found.Route
}

// pull makes moves by the arrow key for the side that each tile comes from.
func pull(u *uitest.User, moves ...core.Move) {
	for _, m := range moves {
		u.Press(boardview.ArrowKey(m.Opposite()))
	}
}

func shown(u *uitest.User, matches func(boardview.Tile) bool) int {
	return slices.IndexFunc(u.Board().Scene().Tiles, matches)
}

func TestAGameByKeysSetsRecordsThatCanBeReset(t *testing.T) {
	u := start(t, "3 × 3")
	u.Wait(time.Minute)
	u.Sees("0:00", "No record yet")
	moves := route(t, u)
	pull(u, moves[0], moves[0].Opposite(), moves[0])
	u.Wait(67400 * time.Millisecond)
	pull(u, moves[1:]...)
	u.Sees("Two new records", "Best 1:07.4", fmt.Sprintf("Best %d", len(moves)+2),
		fmt.Sprintf("The shortest possible route takes %d moves. Yours took 2 more.", len(moves)))
	u.Fits(900, 600)

	u.Press(fyne.KeyReturn, fyne.KeyR)
	u.Sees("3 × 3", "1:07.4")
	u.Click("Reset records…")
	u.Click("Reset")
	u.Sees("Put the tiles in order", "No record yet")
}

func TestPauseHidesTheTilesAndAKillLosesNothing(t *testing.T) {
	u := start(t, "5 × 5")
	pull(u, route(t, u)[:3]...)
	u.Wait(5 * time.Second)
	u.Press(fyne.KeySpace)
	u.Wait(time.Hour)
	u.Sees("Paused", "0:05")
	if cell := shown(u, func(tile boardview.Tile) bool { return tile.Text != "" }); cell >= 0 {
		t.Errorf("cell %d can be read during the pause", cell)
	}
	u.Click("Resume")
	u.Wait(2 * time.Second)
	left := board(u)

	u = u.Restart()
	u.Sees("Paused", "0:07", "can set a record")
	u.Tap(0)
	u.SeesNo("Paused")
	if board(u) != left || u.App.Game.Moves() != 3 {
		t.Errorf("reopened at %v after %d moves", board(u), u.App.Game.Moves())
	}
}

func TestAClickOrASwipeSlidesAWholeRun(t *testing.T) {
	u := start(t, "4 × 4")
	row, col := board(u).Size().RowCol(board(u).GapCell())
	first, last := 4*row, 4*row+3
	u.Tap(first, last)
	if got := u.App.Game.Moves(); got != col+3 || board(u).GapCell() != last {
		t.Fatalf("%d moves led to %v", got, board(u))
	}
	swipe := fyne.NewDelta(40, 0)
	u.Board().Dragged(&fyne.DragEvent{PointEvent: fyne.PointEvent{Position: u.Board().Centre(first + 1).Add(swipe)}, Dragged: swipe})
	u.Board().DragEnd()
	if board(u).GapCell() != first+1 {
		t.Errorf("the swipe led to %v", board(u))
	}
}

func TestASettingTurnsTheKeysRound(t *testing.T) {
	u := start(t, "3 × 3")
	u.Choose("More", "Keys point the way the tile goes")
	m := route(t, u)[0]
	want, _ := board(u).Slide(m)
	u.Press(map[core.Move]fyne.KeyName{core.Up: fyne.KeyW, core.Left: fyne.KeyA, core.Down: fyne.KeyS, core.Right: fyne.KeyD}[m])
	if board(u) != want {
		t.Errorf("the key for %v led to %v, want %v", m, board(u), want)
	}
}

func TestClickingOnlyHintedTilesFinishesWithoutARecord(t *testing.T) {
	u := start(t, "3 × 3")
	deal := u.App.Game.Puzzle()
	u.Click("Moves still needed")
	for left := len(route(t, u)); left > 0; left-- {
		u.Click("Hint")
		u.Sees("exactly " + core.Tiles.Count(left) + " away")
		u.Tap(shown(u, func(tile boardview.Tile) bool { return tile.Tone == boardview.Next }))
	}
	u.Sees("Solved, with help", "Your route was the shortest possible.", "No record yet")
	u.Click("See a short route")
	if got := u.App.Workspace.Setup().Puzzle; got != deal {
		t.Errorf("the solver has %v, want the deal %v", got.Start(), deal.Start())
	}
}

func TestGuideNamesEachTilesHome(t *testing.T) {
	u := start(t, "5 × 5")
	u.Click("Guide")
	if tile := u.Board().Scene().Tiles[board(u).Find(18)]; tile.Note != "row 4, col 3" || tile.Tip != "Tile 18: row 4, column 3" {
		t.Errorf("tile 18 is %+v", tile)
	}
}

func TestSolveFromHereKeepsTheGame(t *testing.T) {
	u := start(t, "3 × 3")
	pull(u, route(t, u)[0])
	left := u.App.Game.Puzzle()
	u.Click("Solve from here")
	if found, _ := u.App.Workspace.Playback.Route(); left.Verify(found.Route) != nil {
		t.Errorf("the solver's route %v does not solve %v", found.Route, left.Start())
	}
	u.PressCtrl(fyne.Key2)
	u.Sees("Paused", "sets no record")
	if u.App.Game.Puzzle() != left {
		t.Errorf("the game is now at %v", board(u))
	}
}

func TestADroppedPhotoGoesOnTheTilesAndABadOneIsRefused(t *testing.T) {
	u := start(t, "3 × 3")
	file := filepath.Join(t.TempDir(), "photo")
	for _, data := range [][]byte{assets.Pictures()[0].Data, []byte("no picture")} {
		if err := os.WriteFile(file, data, 0o600); err != nil {
			t.Fatal(err)
		}
		u.Drop(file)
	}
	u.Sees("That picture cannot be used")
	u.Click("Close")
	hasPiece := func(tile boardview.Tile) bool { return tile.Piece != nil }
	if shown(u, hasPiece) < 0 {
		t.Fatal("the photo is not on the tiles")
	}
	if u.Choose("Picture", "Numbers"); shown(u, hasPiece) >= 0 {
		t.Error("the photo stayed on the tiles")
	}
}

func TestAnySizeFitsAndUndoBringsBackTheGameItReplaced(t *testing.T) {
	u := start(t, "4 × 4")
	pull(u, route(t, u)[0])
	left := board(u)
	u.Choose("Other", "Other size…")
	u.Type("16x16")
	u.Press(fyne.KeyReturn)
	u.Sees("16 × 16", "Undo brings back")
	u.Fits(900, 600)
	if u.PressCtrl(fyne.KeyZ); board(u) != left {
		t.Errorf("undo gave %v, want %v", board(u), left)
	}
}
