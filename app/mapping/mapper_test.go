package mapping

import (
	"image"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"slidewise/app/internal/store"
	"slidewise/app/loop/looptest"
	"slidewise/app/picture"
	"slidewise/app/picture/picturetest"
	"slidewise/app/settings"
	"slidewise/app/workspace"
	"slidewise/core"
	"slidewise/imagemap"
)

const scramble, another = "4 1 3/7 2 6/0 5 8", "1 2 3/0 4 6/7 5 8"

// bench is a Mapper with the parts that it works with.
type bench struct {
	*Mapper
	t        *testing.T
	dir      string
	clock    *looptest.Loop
	failures []string
}

func open(t *testing.T, dir string) *bench {
	b := &bench{t: t, dir: dir, clock: looptest.New()}
	report := func(err error) { b.failures = append(b.failures, err.Error()) }
	files := store.Open(dir, b.clock, report)
	gallery := picture.NewGallery(files)
	work := workspace.New(workspace.Services{
		Loop: b.clock, Store: files, Settings: settings.Open(files), Gallery: gallery, Rand: rand.New(rand.NewPCG(1, 2)), Report: report,
	})
	b.Mapper = New(Services{Loop: b.clock, Store: files, Gallery: gallery, Workspace: work, Report: report})
	b.clock.Settle()
	t.Cleanup(b.clock.Settle)
	return b
}

// withPicture has solved nothing yet, but knows a picture as a 3x3 puzzle.
func withPicture(t *testing.T, completed *image.NRGBA) *bench {
	b := open(t, t.TempDir())
	b.learn(completed)
	return b
}

func (b *bench) learn(completed *image.NRGBA) {
	b.do(b.Start, func() { b.TakePicture(imageOf(completed)) }, func() { b.Crop.SetSize(core.Square(3)) }, b.ShowBoard)
	b.do(b.Board.Fill, b.Finish)
}

func imageOf(img *image.NRGBA) Source { return func() (*image.NRGBA, error) { return img, nil } }

func (b *bench) do(steps ...func()) {
	for _, step := range steps {
		step()
		b.clock.Settle()
	}
}

func (b *bench) take(img *image.NRGBA) { b.do(func() { b.Take(imageOf(img)) }) }

func (b *bench) capture(completed *image.NRGBA, board string) *image.NRGBA {
	return picturetest.Capture(completed, picturetest.Board(b.t, board))
}

func (b *bench) wantStep(want Step) {
	b.t.Helper()
	if b.Step != want {
		b.t.Fatalf("the step is %q, want %q (failures: %v)", b.Step, want, b.failures)
	}
}

func (b *bench) wantDelivered(start string) {
	b.t.Helper()
	b.wantStep(Closed)
	if setup := b.workspace.Setup(); setup.Puzzle.Start().String() != start || setup.Picture == nil {
		b.t.Fatalf("the workspace has %v, want %s with a picture", setup.Puzzle.Start(), start)
	}
}

func TestAPictureAndItsCaptureAreOneStepToUndo(t *testing.T) {
	b, cat := open(t, t.TempDir()), picturetest.Completed(t, 0)
	before := b.workspace.Setup().Puzzle
	b.take(cat)
	b.wantStep(Cropping)
	b.take(b.capture(cat, "0 9 3/2 5 6/4 7 8")) // neither the size nor the missing piece was given
	if b.Step == Reviewing {
		t.Fatalf("the reading was %v, with doubts %v", b.Board.Cells, b.Review.Doubts())
	}
	b.wantDelivered("0 9 3/2 5 6/4 7 8")
	if goal := b.workspace.Setup().Puzzle.Goal().String(); goal != "0 2 3/4 5 6/7 8 9" {
		t.Errorf("the goal is %s", goal)
	}
	if b.workspace.Undo(); b.workspace.Setup().Puzzle != before || b.workspace.CanUndo() {
		t.Error("one Undo did not bring back what there was")
	}
}

func TestACaptureFindsItsPictureAmongTheRecentOnesAfterARestart(t *testing.T) {
	cat, coffee := picturetest.Completed(t, 0), picturetest.Completed(t, 1)
	b := withPicture(t, cat)
	wanted := b.workspace.Setup().Picture.Ref().Image
	b.learn(coffee)
	b = open(t, b.dir)
	b.take(b.capture(cat, scramble))
	b.wantDelivered(scramble)
	if got := b.workspace.Setup().Picture.Ref().Image; got != wanted || b.Shelf.Recent()[0].Image != wanted {
		t.Error("the board came with the wrong picture")
	}
}

func TestAScrambleThatCameFirstWaitsForItsPicture(t *testing.T) {
	b, coffee := withPicture(t, picturetest.Completed(t, 0)), picturetest.Completed(t, 1)
	b.take(b.capture(coffee, scramble))
	if b.wantStep(Cropping); b.Unmatched == nil || b.Unmatched.Advice == "" {
		t.Fatal("there is no advice on why it was not read")
	}
	b.do(b.PictureIsCapture)
	if b = open(t, b.dir); !b.Holding() {
		t.Fatal("the capture is not held")
	}
	b.take(coffee)
	b.wantDelivered(scramble)
}

func TestAKnownPictureComesBackCutAsItWas(t *testing.T) {
	b, cat := open(t, t.TempDir()), picturetest.Completed(t, 0)
	want := Grid{rectangle(10, 20, 150, 120), core.Size{Cols: 4, Rows: 2}}
	b.take(cat)
	b.do(func() { b.Crop.SetCorners(want.Corners) }, func() { b.Crop.SetSize(want.Size) }, func() { b.Crop.LeaveOut(2) }, b.ShowBoard, b.Close)
	b.take(cat)
	if b.Crop.Grid != want || b.Crop.Missing != 3 || b.Picture.Image().Rect.Size() != image.Pt(140, 100) {
		t.Errorf("the crop is %v without piece %d", b.Crop.Grid, b.Crop.Missing)
	}
}

func TestAnotherSizeThanLastTimeIsReviewed(t *testing.T) {
	cat := picturetest.Completed(t, 0)
	b := withPicture(t, cat)
	b.take(b.capture(cat, "4 10 2 14/6 13 15 7/3 11 1 9/0 8 5 12"))
	if b.wantStep(Reviewing); b.Board.Size != core.Square(4) {
		t.Errorf("it was read as %v", b.Board.Size)
	}
}

func TestAnImpossibleReadingIsReviewedAndNeverChanged(t *testing.T) {
	const impossible = "1 4 3/7 2 6/0 5 8"
	cat := picturetest.Completed(t, 0)
	b := withPicture(t, cat)
	b.take(b.capture(cat, impossible))
	if b.wantStep(Reviewing); !b.Review.Confused || len(b.Review.Doubts()) < 2 {
		t.Fatalf("no pair is pointed to: %v", b.Review.Doubts())
	}
	b.do(b.Finish)
	b.wantDelivered(impossible)
}

func TestLookAlikesAreAskedAboutOnce(t *testing.T) {
	sky := picturetest.WithSky(picturetest.Completed(t, 1), core.Square(3))
	b := withPicture(t, sky)
	b.take(b.capture(sky, scramble))
	b.wantStep(Reviewing)
	b.do(func() { b.Review.AcceptSame(true) }, b.Finish)
	b.take(b.capture(sky, another))
	b.wantStep(Closed)
	setup := b.workspace.Setup()
	if len(setup.Alike) != 1 || !slices.Equal(setup.Alike[0], []int{1, 2, 3}) || setup.Task().Start().String() != "1 1 1/0 4 6/7 5 8" {
		t.Errorf("the workspace has %v with alike %v", setup.Puzzle.Start(), setup.Alike)
	}
}

func TestARefusedCaptureLosesNoWork(t *testing.T) {
	cat := picturetest.Completed(t, 0)
	b := withPicture(t, cat)
	b.do(b.Start, b.MapAnew)
	place(b.Board, 5, 2)
	b.take(b.capture(picturetest.Completed(t, 1), scramble))
	if b.wantStep(Reviewing); b.Review.HasReading() || b.Review.Advice == "" {
		t.Fatalf("the review is %+v", b.Review)
	}
	b.do(b.ShowTray)
	wantCells(t, b.Board, 5, 2, x, x, x, x, x, x, x)
}

func TestBackingOutOfAnotherPictureLosesNoWork(t *testing.T) {
	b := withPicture(t, picturetest.Completed(t, 0))
	b.do(b.Start, b.MapAnew, func() { place(b.Board, 5, 2) }, b.ShowPictures)
	b.do(func() { b.TakePicture(imageOf(picturetest.Completed(t, 1))) })
	b = open(t, b.dir)
	b.do(b.Close, b.Start)
	wantCells(t, b.Board, 5, 2, x, x, x, x, x, x, x)
}

func TestACaptureOfAnotherPictureLosesNoWork(t *testing.T) {
	cat := picturetest.Completed(t, 0)
	b := withPicture(t, cat)
	b.learn(picturetest.Completed(t, 1))
	b.do(b.Start, b.MapAnew, func() { place(b.Board, 5, 2) }, b.Close)
	b.take(b.capture(cat, scramble))
	b.wantDelivered(scramble)
	b.do(b.Start)
	wantCells(t, b.Board, 5, 2, x, x, x, x, x, x, x)
}

func TestTryingAnotherSizeLosesNoWork(t *testing.T) {
	b := withPicture(t, picturetest.Completed(t, 0))
	b.do(b.Start, b.MapAnew)
	place(b.Board, 5, 2)
	b.do(b.ShowCrop, func() { b.Crop.SetSize(core.Square(5)) }, b.ShowBoard, b.Board.Undo, b.ShowCrop)
	wantCells(t, b.Board, 5, 2, x, x, x, x, x, x, x)
	if b.Crop.Size != core.Square(3) {
		t.Errorf("the crop is %v", b.Crop.Size)
	}
}

func TestBadFilesAreNamedAndChangeNothing(t *testing.T) {
	cat := picturetest.Completed(t, 0)
	b := withPicture(t, cat)
	b.do(b.Start, b.MapAnew)
	place(b.Board, 5)
	for path, want := range map[string]string{
		picturetest.File(t, "notes.png", []byte("1 2 3")):                                         "“notes.png”: this is not a picture",
		picturetest.File(t, "half.png", picturetest.PNG(t, cat)[:900]):                            "cut short",
		picturetest.File(t, "huge.gif", []byte("GIF89a\xff\xff\xff\xff\x00\x00\x00")):             "120 megapixels",
		picturetest.File(t, "dot.png", picturetest.PNG(t, image.NewGray(image.Rect(0, 0, 3, 3)))): "too small",
		filepath.Join(b.dir, "gone.png"):                                                          "“gone.png”: ",
	} {
		b.failures = nil
		if b.do(func() { b.Take(File(path)) }); len(b.failures) != 1 || !strings.Contains(b.failures[0], want) {
			t.Errorf("%s gave %q, want %q", filepath.Base(path), b.failures, want)
		}
		b.wantStep(Arranging)
		wantCells(t, b.Board, 5, x, x, x, x, x, x, x, x)
	}
}

func TestReadingCanBeCancelledOrSkipped(t *testing.T) {
	cat := picturetest.Completed(t, 0)
	b := withPicture(t, cat)
	reading := func() {
		b.Take(imageOf(b.capture(cat, scramble)))
		b.clock.Until(func() bool { return b.job.Skip != nil && b.job.task.Running() })
	}
	reading()
	b.do(b.Cancel)
	b.wantDelivered("1 2 3/4 5 6/7 8 0")
	reading()
	b.do(b.job.Skip)
	b.wantStep(Cropping)
}

func TestRecaptureChangesNothing(t *testing.T) {
	cat := picturetest.Completed(t, 0)
	b := withPicture(t, cat)
	b.do(b.Start, b.MapAnew, func() { b.Board.Place(7) }, b.Close)
	var found core.Board
	b.Recapture(func(board core.Board) { found = board })
	b.take(b.capture(cat, scramble))
	if found.String() != scramble {
		t.Errorf("found %v", found)
	}
	b.wantDelivered("1 2 3/4 5 6/7 8 0")
	b.do(b.Start)
	wantCells(t, b.Board, 7, x, x, x, x, x, x, x, x)
}

func TestRecaptureDoubtsAPieceThatThePuzzleLacks(t *testing.T) {
	cat := picturetest.Completed(t, 0)
	b := withPicture(t, cat)
	b.Recapture(func(core.Board) { t.Error("the board came with no review") })
	b.take(b.capture(cat, "4 1 3/7 2 6/0 5 9"))
	if b.wantStep(Reviewing); b.Board.Missing != 9 || doubtAt(b.Review.Doubts(), 8) < 0 {
		t.Errorf("piece %d is missing, and the doubts are %v", b.Board.Missing, b.Review.Doubts())
	}
}

func TestWorkComesBackAfterAKill(t *testing.T) {
	sky := picturetest.WithSky(picturetest.Completed(t, 1), core.Square(3))
	b := withPicture(t, sky)
	b.do(b.Start, b.MapAnew, func() { place(b.Board, 5, core.Gap) })
	b = open(t, b.dir)
	b.wantStep(Arranging)
	b.Board.Place(2)
	wantCells(t, b.Board, 5, 0, 2, x, x, x, x, x, x)

	b.take(b.capture(sky, scramble))
	before := b
	b = open(t, b.dir)
	if b.wantStep(Reviewing); b.Review.Stale() || !slices.Equal(b.Review.Doubts(), before.Review.Doubts()) || len(b.Review.Doubts()) == 0 {
		t.Errorf("the doubts are %v, and were %v", b.Review.Doubts(), before.Review.Doubts())
	}
	before.Board.Undo() // a reading is one more step of the work by hand
	wantCells(t, before.Board, 5, 0, 2, x, x, x, x, x, x)
}

func TestALostPictureIsReportedOnce(t *testing.T) {
	b := open(t, t.TempDir())
	b.take(picturetest.Completed(t, 0))
	if err := os.RemoveAll(filepath.Join(b.dir, "pictures")); err != nil {
		t.Fatal(err)
	}
	for _, want := range []int{1, 0} {
		if b = open(t, b.dir); len(b.failures) != want || b.Step != Closed {
			t.Fatalf("the step is %q, with failures %q", b.Step, b.failures)
		}
	}
}

func TestVersion1IsRead(t *testing.T) {
	data, err := os.ReadFile("testdata/mapping.json")
	if err != nil {
		t.Fatal(err)
	}
	file, err := format.Decode(data)
	if err != nil || file.Step != Reviewing || !slices.Equal(file.Board.Cells, []int{2, 0, x, 1}) || !file.ByHand ||
		file.Crop.Corners[2] != (imagemap.Point{X: 400, Y: 300}) || !slices.Equal(file.Review.Found, []Doubt{{0, 2, 1}}) {
		t.Fatalf("got %+v, %v", file, err)
	}
	for _, damage := range [][2]string{
		{`"review",`, `"ask",`}, {`[2, 0, -1, 1]`, `[2, 0, 2, 1]`}, {`[2, 0, -1, 1]`, `[2, 0, 1]`}, {`"missing": 4`, `"missing": 5`},
		{`"cell": 0`, `"cell": 4`}, {`"same": [[1, 2]]`, `"same": [[1, 9]]`}, {`"x": 400`, `"x": -400`}, {`"cols": 2`, `"cols": -2`},
		{`"picture"`, `"other"`}, {`"capture"`, `"other"`},
	} {
		if _, err := format.Decode([]byte(strings.ReplaceAll(string(data), damage[0], damage[1]))); err == nil {
			t.Errorf("%s in place of %s was accepted", damage[1], damage[0])
		}
	}
}
