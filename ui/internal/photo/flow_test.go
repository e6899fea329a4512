package photo_test

import (
	"image"
	"slices"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"slidewise/app/picture/picturetest"
	"slidewise/core"
	"slidewise/imagemap"
	"slidewise/ui/internal/boardview"
	"slidewise/ui/internal/photo/gridview"
	"slidewise/ui/internal/uitest"
)

const scramble = "4 1 3/7 2 6/0 5 8"

// user has a completed picture at hand.
type user struct {
	*uitest.User
	t         *testing.T
	completed *image.NRGBA
}

// cropping has pasted a completed picture, and chosen 3x3.
func cropping(t *testing.T, completed *image.NRGBA) user {
	u := user{uitest.Start(t), t, completed}
	u.Click("Photo")
	u.Sees("Start with the completed picture")
	u.fits()
	u.PasteImage(picturetest.PNG(t, completed))
	u.Click("3×3")
	return u
}

func (u user) fits() {
	u.t.Helper()
	u.Fits(900, 600)
}

func (u user) capture(board string) []byte {
	return picturetest.PNG(u.t, picturetest.Capture(u.completed, picturetest.Board(u.t, board)))
}

func (u user) clickTray(cells ...int) {
	tray := uitest.Visible[*boardview.Board](u.User)[1]
	for _, cell := range cells {
		test.TapAt(tray, tray.Centre(cell))
	}
}

func (u user) grid() *gridview.View { return uitest.Visible[*gridview.View](u.User)[0] }

// drag pulls the grid from one point of its image to another.
func (u user) drag(from, to imagemap.Point) {
	grid := u.grid()
	by := grid.Place(to).Subtract(grid.Place(from))
	grid.Dragged(&fyne.DragEvent{PointEvent: fyne.PointEvent{Position: grid.Place(to)}, Dragged: fyne.NewDelta(by.X, by.Y)})
	grid.DragEnd()
	u.Loop.Settle()
}

func (u user) wantInSolver(start string) {
	u.t.Helper()
	u.Sees("Shuffle")
	if scene := u.Board().Scene(); u.App.Workspace.Setup().Puzzle.Start().String() != start || scene.Tiles[2].Piece == nil {
		u.t.Fatalf("the solver has %v, want %s as a picture", u.App.Workspace.Setup().Puzzle.Start(), start)
	}
}

func (u user) doubtful() (cells []int) {
	for cell, tile := range u.Board().Scene().Tiles {
		if tile.Tone == boardview.Doubtful {
			cells = append(cells, cell)
		}
	}
	return cells
}

func TestCropAndMapByMouse(t *testing.T) {
	u := cropping(t, picturetest.Completed(t, 0))
	u.Sees("Is this the completed picture?")
	u.fits()
	const side = picturetest.Side
	u.drag(imagemap.Point{}, imagemap.Point{X: 30, Y: 60})
	u.drag(imagemap.Point{X: side, Y: 100}, imagemap.Point{X: 120, Y: 90})
	test.TapAt(u.grid(), u.grid().Place(imagemap.Point{X: 45, Y: 80}))
	u.Sees("Missing piece: 1\n")
	u.Click("Next: your scramble")

	u.clickTray(1, 0, 5)
	u.Sees("Which piece is in row 2, column 1?", "3 of 9 placed")
	u.Click("Undo")
	u.clickTray(2, 3, 4, 5, 7, 6)
	u.Sees("impossible")
	u.Tap(6, 7)
	u.Sees("Does it match yours?")
	u.Click("Use this board")
	u.wantInSolver("2 0 3/4 5 6/7 8 9")
	if got := u.App.Workspace.Setup().Picture.Image().Rect.Size(); got != image.Pt(90, 120) {
		t.Errorf("the crop is %v", got)
	}
}

func TestCropAndMapByKeyboard(t *testing.T) {
	u := cropping(t, picturetest.Completed(t, 0))
	before := u.grid().Scene().Corners
	for tabs := 0; u.grid().Scene().Corners == before; tabs++ {
		if tabs == 30 {
			t.Fatal("Tab never reached a corner that the arrow keys move")
		}
		u.Window.Canvas().FocusNext()
		u.Press(fyne.KeyDown)
	}
	u.Window.Canvas().Unfocus()
	u.Press(fyne.KeyO)
	u.Type("3x2")
	u.Press(fyne.KeyReturn, fyne.KeyLeft, fyne.KeyReturn)
	u.Press(fyne.Key4, fyne.KeySpace, fyne.Key0, fyne.Key2, fyne.KeyBackspace)
	u.Press(fyne.KeyRight, fyne.KeySpace, fyne.KeyF) // the first piece of the tray, then the rest
	u.Press(fyne.KeyRight, fyne.KeySpace, fyne.KeyRight, fyne.KeySpace, fyne.KeyReturn)
	u.wantInSolver("0 4 1/2 3 6")
}

func TestTheNextScrambleIsPasteAndSolve(t *testing.T) {
	u := cropping(t, picturetest.Completed(t, 0))
	u.Drop(picturetest.File(t, "capture", u.capture(scramble)))
	u.wantInSolver(scramble)
	u.User = u.Restart()
	u.PasteImage(u.capture("1 2 3/4 0 6/7 5 8"))
	u.Sees("Read from your capture")
	u.Click("Solve")
	u.Sees("2 moves")
}

func TestDoubtsAreMarkedAndSettled(t *testing.T) {
	u := cropping(t, picturetest.WithSky(picturetest.Completed(t, 1), core.Square(3)))
	u.PasteImage(u.capture(scramble))
	u.Sees("3 cells to check", "Your capture", "The reading")
	u.fits()
	if got := u.doubtful(); !slices.Equal(got, []int{1, 2, 4}) || len(u.grid().Scene().Marks) != 3 {
		t.Fatalf("cells %v are marked", got)
	}
	read := u.Board().Scene().Tiles[4].Label
	if u.Tap(4); u.Board().Scene().Tiles[4].Label == read {
		t.Fatal("a click did not swap in the runner-up")
	}
	u.Sees("impossible")
	u.Click("Pieces 1, 2 and 3 look the same: let them take each other's place")
	u.Sees("Nothing is in doubt")
	u.Press(fyne.KeyReturn)
	u.Sees("can be solved")
}

func TestAnImpossibleReadingPointsToAPairBeforeFixIt(t *testing.T) {
	u := cropping(t, picturetest.Completed(t, 0))
	u.PasteImage(u.capture("1 4 3/7 2 6/0 5 8"))
	u.Sees("As read, this board is impossible", "taken for each other")
	u.fits()
	if len(u.doubtful()) != 2 {
		t.Errorf("cells %v are marked", u.doubtful())
	}
	u.Click("Use this board")
	u.wantInSolver("1 4 3/7 2 6/0 5 8")
	u.Sees("Fix it")
}

func TestARefusalSaysWhatToTryAndTheRightPictureEndsIt(t *testing.T) {
	u := cropping(t, picturetest.Completed(t, 0))
	u.completed = picturetest.Completed(t, 1)
	u.PasteImage(u.capture(scramble))
	u.Sees("could not be read", "Check that the completed picture")
	u.fits()
	u.Click("Choose another picture")
	u.Sees("Your scramble is waiting", "Recent pictures")
	u.PasteImage(picturetest.PNG(t, u.completed))
	u.wantInSolver(scramble)
}

func TestRoughCornersAreReadAgain(t *testing.T) {
	u := cropping(t, picturetest.Completed(t, 0))
	u.PasteImage(u.capture("1 4 3/7 2 6/0 5 8"))
	corner := u.grid().Scene().Corners[0]
	u.drag(corner, imagemap.Point{X: corner.X + 7, Y: corner.Y - 6})
	u.Sees("Fit the grid")
	u.Click("Read again")
	if got := u.grid().Scene().Corners[0]; got.Distance(corner) > 3 {
		t.Errorf("the corner is at %v, want %v", got, corner)
	}
	u.Sees("As read, this board is impossible")
}

func TestAHalfMappedPictureSurvivesBadFilesClosingAndAKill(t *testing.T) {
	u := cropping(t, picturetest.Completed(t, 0))
	u.Press(fyne.KeyReturn, fyne.Key4, fyne.Key1)
	u.Drop(picturetest.File(t, "half.png", u.capture(scramble)[:500]))
	u.Sees("half.png", "cut short")
	u.Click("Close")
	u.Paste("1 2 3")
	u.Sees("no picture on the clipboard")
	u.User = u.Restart()
	u.Sees("2 of 9 placed")
	u.Press(fyne.KeyEscape)
	u.Sees("Your mapping is kept")
	u.User = u.Restart()
	u.Click("Photo")
	u.Sees("2 of 9 placed")
}

func TestReadingShowsProgressAndCanBeCancelled(t *testing.T) {
	u := cropping(t, picturetest.Completed(t, 0))
	u.Press(fyne.KeyReturn, fyne.KeyF, fyne.KeyReturn)
	u.Window.Drop(picturetest.File(t, "capture.png", u.capture(scramble)))
	u.Loop.Until(func() bool {
		job, busy := u.App.Mapper.Job()
		return busy && job.Skip != nil
	})
	u.Loop.Advance(0)
	u.Sees("Reading the capture", "it is a new completed picture")
	u.Click("Cancel")
	u.wantInSolver("1 2 3/4 5 6/7 8 0")
}

func TestLostPlaceIsFoundFromACapture(t *testing.T) {
	u := cropping(t, picturetest.Completed(t, 0))
	u.PasteImage(u.capture(scramble))
	u.Click("Solve")
	u.Click("Follow along")
	small := u.Window.Canvas().Size()
	u.Click("I lost my place")
	u.Click("New capture…")
	u.Fits(360, 520)
	u.PasteImage(u.capture("1 4 3/7 2 6/0 5 8"))
	if u.Sees("impossible"); u.Window.Canvas().Size().Width < 900 {
		t.Errorf("the review is in a window of %v", u.Window.Canvas().Size())
	}
	u.PasteImage(u.capture("1 2 3/4 0 6/7 5 8"))
	if u.Sees("still on the route", "Slide 5 up"); u.Window.Canvas().Size() != small {
		t.Errorf("the window is %v, and was %v", u.Window.Canvas().Size(), small)
	}
}

func TestTheSmallestAndLargestSizesFit(t *testing.T) {
	u := cropping(t, picturetest.Completed(t, 0))
	for _, size := range []string{"2x2", "16x16", "2x16"} {
		u.Click("Other size…")
		u.Type(size)
		u.Click("Use this size")
		u.fits()
		u.Click("Next: your scramble")
		u.Sees("0 of")
		u.fits()
		u.Click("2  Crop and size")
	}
}
