package learnscreen_test

import (
	"slices"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"slidewise/app/learn"
	"slidewise/app/workspace"
	"slidewise/core"
	"slidewise/ui/internal/boardview"
	"slidewise/ui/internal/uitest"
)

func start(t *testing.T) *uitest.User {
	t.Helper()
	u := uitest.Start(t)
	u.Click("Learn")
	return u
}

// coach has the coach take a board from the solver.
func coach(t *testing.T, text string) *uitest.User {
	t.Helper()
	board, err := core.ParseBoard(text)
	if err != nil {
		t.Fatal(err)
	}
	puzzle, err := core.NewPuzzle(board, core.Standard.Goal(board.Size()))
	if err != nil {
		t.Fatal(err)
	}
	u := start(t)
	u.App.Workspace.Set(workspace.Setup{Puzzle: puzzle})
	u.Choose("Coach my board", "The board in Solver")
	return u
}

// cells lists those whose tile has one of some tones.
func cells(u *uitest.User, tones ...boardview.Tone) (found []int) {
	for cell, tile := range u.Board().Scene().Tiles {
		if slices.Contains(tones, tile.Tone) {
			found = append(found, cell)
		}
	}
	return found
}

func pointedOut(u *uitest.User) []int { return cells(u, boardview.Next, boardview.FocusNext) }

func TestALessonPlaysUntilTheScreenIsLeft(t *testing.T) {
	u := start(t)
	u.Click("Rotate three tiles")
	u.Wait(7 * time.Second)
	u.Sees("step 2 of 4")
	u.Click("Play")
	u.Wait(time.Minute)
	u.Click("Learn")
	u.Sees("step 2 of 4")
	u.Press(fyne.KeySpace)
	u.Wait(time.Minute)
	u.Sees("step 4 of 4", "Solved.")
	u.Press(fyne.KeyHome, fyne.KeyRight)
	u.Sees("step 2 of 4")
}

func TestEnterLeadsThroughTheLessonsToThePractice(t *testing.T) {
	u := start(t)
	for _, lesson := range learn.Lessons() {
		u.Sees(lesson.Scenes[0].Caption)
		u.Fits(900, 600)
		u.Press(fyne.KeyReturn)
	}
	u.Sees("Practise in this order", "Working on row 1")
}

func TestClickingOnlyWhatTheCoachPointsOutFinishes(t *testing.T) {
	u := start(t)
	u.Click("Practice")
	for drill, finish := range map[string]string{"First row nearly done": "Top row done in", "The last 3×3 of a 5×5": "Solved in"} {
		u.Click(drill)
		for moves := 0; len(pointedOut(u)) > 0 && moves < 200; moves++ {
			u.Fits(900, 600)
			u.Tap(pointedOut(u)[0])
		}
		u.Sees(finish)
	}
}

func TestTheCoachMarksTheTrappedTileAndWhereItGoes(t *testing.T) {
	u := coach(t, "1 2 4 3/7 12 0 9/5 10 15 8/13 6 11 14")
	u.Click("Show each move")
	u.Sees("Free 4")
	u.SeesNo("Slide ")
	if place := u.Board().Scene().Tiles[11]; place.Ring != boardview.Target || place.Note != "4 here" {
		t.Errorf("the cell for 4 is %+v", place)
	}
	if starred, ticked := cells(u, boardview.Focus), cells(u, boardview.Home); !slices.Equal(starred, []int{2}) || !slices.Equal(ticked, []int{0, 1}) {
		t.Errorf("stars on %v, ticks on %v", starred, ticked)
	}
}

// Fyne lays a widget out again when its objects change, so a layout that made
// new ones would keep an idle window drawing for ever.
func TestLayingOutAMarkedBoardMakesNoNewObjects(t *testing.T) {
	board := coach(t, "1 2 4 3/7 12 0 9/5 10 15 8/13 6 11 14").Board()
	renderer := test.WidgetRenderer(board)
	before := slices.Clone(renderer.Objects())
	if renderer.Layout(board.Size()); !slices.Equal(renderer.Objects(), before) {
		t.Error("the objects changed")
	}
}

func TestBreakingAShadedLayerWarnsAndShowsTheWayBack(t *testing.T) {
	u := coach(t, "1 2 3/4 0 5/7 8 6")
	if shaded := cells(u, boardview.Settled); !slices.Equal(shaded, []int{0, 1, 2, 3, 6}) {
		t.Errorf("shaded cells %v", shaded)
	}
	u.Tap(1)
	u.Sees("That broke row 1", "Slide 2 up", "Press ↓ or S")
	u.Press(fyne.KeyDown)

	u = u.Restart()
	u.Sees("Rotate the last 2×2", "2 moves")
}

func TestTheCoachRefusesAnImpossibleBoard(t *testing.T) {
	coach(t, "1 2 3/4 5 6/8 7 0").Sees("cannot be solved")
}

func TestCoachMeBringsTheGame(t *testing.T) {
	u := uitest.Start(t)
	u.Click("Play")
	u.Click("Coach me")
	u.Sees("Working on row 1")
	if got, want := u.App.Course.Practice.Puzzle(), u.App.Game.Puzzle(); got != want || !u.App.Game.Assisted() {
		t.Errorf("the coach has %v, the game %v", got.Start(), want.Start())
	}
}
