package follow_test

import (
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"slidewise/ui/internal/uitest"
)

func following(t *testing.T) *uitest.User {
	u := uitest.Start(t)
	u.Paste("1 2 3 4/5 6 7 8/9 0 10 11/13 14 15 12")
	u.Click("Solve")
	u.Click("Follow along")
	return u
}

func TestRunsAreGroupedForEitherDirection(t *testing.T) {
	u := following(t)
	u.Fits(360, 520)
	u.Sees("Step 1 of 2 · 2 tiles", "Slide 11 left")
	u.Click("the gap")
	u.Sees("Gap right 2 cells")
	u.Press(fyne.KeySpace, fyne.KeyT)
	u.Sees("Slide 12 up")
	u.Press(fyne.KeyEscape)
	u.Sees("Move 3 of 3")
	if size := u.Window.Canvas().Size(); size != fyne.NewSize(900, 600) {
		t.Errorf("the window came back as %v", size)
	}
}

func TestASetPace(t *testing.T) {
	u := following(t)
	u.Choose("1.5 s", "3 s")
	u.Press(fyne.KeyP)
	u.Wait(2 * time.Second)
	u.Sees("Step 1 of 2")
	u.Wait(time.Second)
	u.Sees("Step 2 of 2")
	u = u.Restart()
	u.Sees("Step 2 of 2", "I lost my place")
	u.Tap(0)
	u.Sees("Solved")
}

func TestLostMyPlace(t *testing.T) {
	u := following(t)
	u.Click("I lost my place")
	u.Fits(360, 520)
	u.Tap(0, 1)
	u.Sees("does not match yours yet")
	u.Tap(0, 1, 9, 10)
	u.Click("Go on from here")
	u.Sees("still on the route", "Slide 11 left")

	u.Paste("1 2 3 4/5 6 0 8/9 10 7 11/13 14 15 12")
	u.Sees("off the route", "Move 1 of 3", "Slide 7 up")

	u.Paste("1 2 3/4 0 5/7 8 6")
	u.Sees("board is 3x3 but the goal is 4x4")
}
