package solver_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"slidewise/core"
	"slidewise/ui/internal/boardview"
	"slidewise/ui/internal/kit"
	"slidewise/ui/internal/uitest"
)

const (
	solved    = "1 2 3 4/5 6 7 8/9 10 11 12/13 14 15 0"
	threeAway = "1 2 3 4/5 6 7 8/9 0 10 11/13 14 15 12"
)

func solving(t *testing.T) *uitest.User {
	u := uitest.Start(t)
	u.Paste(threeAway)
	u.Click("Solve")
	return u
}

func TestTypeSolveAndPlay(t *testing.T) {
	u := uitest.Start(t)
	u.Type("1 2 3 4")
	u.Press(fyne.KeyReturn) // a whole 2x2, but more likely a first row
	u.Type("5 6 7 8")
	u.Press(fyne.KeyReturn)
	u.Type("9 _ 10 11")
	u.Press(fyne.KeyReturn)
	u.Type("13 14 15 12")
	u.Press(fyne.KeyReturn)
	u.Sees("It can be solved", "3 + 2 = 5", "Goal: standard")

	u.Press(fyne.KeyReturn)
	u.Sees("3 moves", "Shortest possible", "Move 1 of 3", "Slide 10 left")
	if next := u.Board().Scene().Tiles[10]; next.Tone != boardview.Next || next.Arrow != core.Left {
		t.Errorf("tile 10 is drawn as %+v", next)
	}
	u.Press(fyne.KeyRight, fyne.KeyRight, fyne.KeyLeft)
	u.Sees("Move 2 of 3", "Slide 11 left")
	u.Press(fyne.KeySpace)
	u.Wait(2 * time.Second)
	u.SeesBoard(solved)
	u.Click("Replay")
	u.SeesBoard(threeAway)
}

func TestAnEntryErrorIsMarkedAndChangesNothing(t *testing.T) {
	u := uitest.Start(t)
	u.Paste("1 2 3/4 4 6/7 12 0")
	u.Sees("Check what you typed", "4 appears twice", "12 is out of range", "5 and 8 are missing")
	var wrong []int
	for cell, tile := range u.Board().Scene().Tiles {
		if tile.Tone == boardview.Wrong {
			wrong = append(wrong, cell)
		}
	}
	if !slices.Equal(wrong, []int{3, 4, 7}) {
		t.Errorf("marked cells %v", wrong)
	}
	u.Click("Cancel")
	u.SeesBoard(solved)
}

func TestASkippedNumberOffersItsGoal(t *testing.T) {
	u := uitest.Start(t)
	u.Paste("1 2 3/4 6 0/7 8 9")
	u.Click("Use the goal with these numbers")
	u.Click("Use this board")
	u.Sees("It can be solved", "gap in row 2, column 2")
}

func TestFixItAndUndo(t *testing.T) {
	u := uitest.Start(t)
	u.Choose("More", "Examples", "4 × 4 with 14 and 15 swapped: impossible")
	u.Sees("cannot be solved", "1 + 1 = 2", "no legal move")
	u.SeesNo("much nearer")
	u.Click("Fix it")
	u.Sees("Fix it swapped 14 and 15")
	u.SeesBoard(solved)
	u.PressCtrl(fyne.KeyZ)
	u.Sees("cannot be solved")
}

func TestANearerGoalIsOffered(t *testing.T) {
	u := uitest.Start(t)
	u.Paste("1 0 2 3/4 5 6 7/8 9 10 11/12 13 14 15")
	u.Click("Use it")
	u.Click("Solve")
	u.Sees("1 move", "Goal: gap first")
}

func TestEditingByClickDragAndKey(t *testing.T) {
	u := uitest.Start(t)
	u.Click("3×3")
	u.Click("Edit start")
	u.Tap(0, 1)
	u.Sees("Editing the start", "cannot be solved")
	board := u.Board()
	from, to := board.Centre(2), board.Centre(5)
	board.Dragged(&fyne.DragEvent{PointEvent: fyne.PointEvent{Position: to}, Dragged: fyne.NewDelta(0, to.Y-from.Y)})
	board.DragEnd()
	u.Press(fyne.KeySpace, fyne.KeyDown, fyne.KeySpace)
	u.SeesBoard("4 1 6/2 5 3/7 8 0")

	u.Choose("More", "Edit goal")
	u.Click("Spiral")
	u.SeesBoard("1 2 3/8 0 4/7 6 5")
	u.Tap(0, 4)
	u.Click("Done")
	u.Sees("Goal: your own, gap at top left")
	u.Tap(6)
	u.SeesBoard("4 1 6/2 5 3/0 7 8")
}

func TestOtherSizes(t *testing.T) {
	u := uitest.Start(t)
	u.Click("Other size…")
	u.Type("17x2")
	u.Sees("from 2 to 16")
	u.Press(fyne.KeyReturn, fyne.KeyEscape)
	u.SeesBoard(solved)
	u.Click("Other size…")
	u.Type("3x2")
	u.Press(fyne.KeyReturn)
	u.SeesBoard("1 2 3/4 5 0")
}

func TestClickingOnAndOffTheRoute(t *testing.T) {
	u := solving(t)
	u.Tap(10)
	u.Sees("Move 2 of 3")
	u.Tap(6)
	u.Click("Undo my moves")
	u.Sees("Move 2 of 3")
	u.Tap(6)
	u.Click("Solve from here")
	u.Sees("Move 1 of 3", "Slide 7 up")
}

func TestTheListGoesToAClickedMove(t *testing.T) {
	u := solving(t)
	for _, text := range uitest.Visible[*kit.Text](u) {
		if text.String() == "up" {
			test.TapCanvas(u.Window.Canvas(), fyne.CurrentApp().Driver().AbsolutePositionForObject(text).AddXY(8, 16))
		}
	}
	u.Sees("Move 3 of 3")
}

func TestKindsOfRoute(t *testing.T) {
	u := solving(t)
	u.Choose("Fewest moves", "Fewest clicks")
	u.Sees("2 clicks", "Step 1 of 2 · 2 tiles", "Slide 11 left")
	u.Choose("Fewest clicks", "Easy to follow")
	u.Sees("Last 3x3")
}

func TestCopyARouteAndPasteItBack(t *testing.T) {
	u := solving(t)
	u.Click("Export")
	u.Click("Letters")
	u.Click("the gap")
	u.Click("Copy")
	copied := fyne.CurrentApp().Clipboard().Content()
	if !strings.Contains(copied, "the gap moves") || !strings.Contains(copied, "R2D") {
		t.Fatalf("copied %q", copied)
	}
	u.Paste("R3")
	u.Sees("illegal")
	u.Click("Cancel")
	u.Paste(copied)
	u.Click("Play it")
	u.Wait(3 * time.Second)
	u.SeesBoard(solved)
}

func TestSaveOpenAndRestart(t *testing.T) {
	u := solving(t)
	u.Press(fyne.KeyRight)
	path := filepath.Join(t.TempDir(), "mine")
	u.PressCtrl(fyne.KeyS)
	uitest.Visible[*kit.Entry](u)[0].SetText(path)
	u.Click("Save")
	u.Click("Shuffle")
	u.Drop(path + ".slidewise")
	u.Restart().Sees("Move 2 of 3", "Shortest possible")
}

func TestDroppedFiles(t *testing.T) {
	u, path := uitest.Start(t), filepath.Join(t.TempDir(), "board.csv")
	u.Drop(path)
	u.Sees("board.csv", "cannot be opened")
	if err := os.WriteFile(path, []byte("1,2,3\n4,0,5\n7,8,6\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	u.Drop(path)
	u.SeesBoard("1 2 3/4 0 5/7 8 6")
}

func TestADamagedSessionIsReported(t *testing.T) {
	u := solving(t)
	if err := os.WriteFile(filepath.Join(u.DataDir, "session.json"), []byte("{"), 0o600); err != nil {
		t.Fatal(err)
	}
	u.Restart().Sees("damaged", "It was kept as")
}

func TestEveryStateFitsTheSmallestWindow(t *testing.T) {
	u := uitest.Start(t)
	u.Fits(900, 600)
	u.App.Workspace.Edit.Resize(core.Square(core.MaxSide))
	for _, key := range []fyne.KeyName{fyne.KeyG, fyne.KeyE} {
		u.Press(key)
		u.Tap(0, 20)
		u.Tap(1, 2)
		u.Tap(3, int(key[0]))
		u.Fits(900, 600)
	}
	u.Tap(5, 6)
	u.Click("Done")
	u.Fits(900, 600)
	u.Click("Fix it")
	u.Choose("Fewest moves", "Easy to follow")
	u.Click("Solve")
	u.Sees("Fix it swapped", "Search longer")
	u.Fits(900, 600)
}

func TestALongRouteCanBePastedBack(t *testing.T) {
	u := uitest.Start(t)
	u.Click("8×8")
	u.Click("Shuffle")
	u.Choose("Fewest moves", "Easy to follow")
	u.Click("Solve")
	u.Click("Copy moves")
	copied := fyne.CurrentApp().Clipboard().Content()
	if len(copied) <= kit.EntryLimit {
		t.Fatalf("the route takes only %d bytes", len(copied))
	}
	u.Paste(copied)
	u.Sees("That route solves the board")
}

func TestDoneMarksThePickedTilesAsAlike(t *testing.T) {
	u := uitest.Start(t)
	u.Paste("2 1 3/4 0 5/7 8 6")
	u.Choose("More", "Mark alike tiles")
	u.Tap(0, 1)
	u.Click("Done")
	u.Click("Solve")
	u.Sees("2 moves", "alike tiles in any order")
}
