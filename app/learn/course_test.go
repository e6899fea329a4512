package learn

import (
	"image"
	"os"
	"slices"
	"testing"
	"time"

	"slidewise/app/internal/store"
	"slidewise/app/loop/looptest"
	"slidewise/app/picture"
	"slidewise/app/workspace"
	"slidewise/core"
)

func openCourse(t *testing.T, dir string) (*Course, *looptest.Loop) {
	t.Helper()
	l := looptest.New()
	t.Cleanup(l.Settle)
	report := func(err error) { t.Error(err) }
	s := store.Open(dir, l, report)
	return New(Services{l, s, picture.NewGallery(s), seeded(1), report}), l
}

func TestEveryLessonPlaysToWhatItPromises(t *testing.T) {
	home := [][]int{
		{1, 4, 13, 15}, {1}, {1, 2, 3, 4}, {1, 5, 9, 13}, {1, 2, 3, 4}, {5, 6, 8}, {11, 12, 13}, {1, 4, 13, 15},
	}
	c, l := openCourse(t, t.TempDir())
	for i, lesson := range Lessons() {
		c.Playback.Open(i)
		l.Advance(10 * time.Minute)
		if c.Playback.Playing() || !c.Playback.AtEnd() {
			t.Errorf("%s did not stop at its end", lesson.Title)
		}
		end := c.Playback.Puzzle()
		for _, label := range home[i] {
			if end.Start().Find(label) != end.Goal().Find(label) {
				t.Errorf("%s ends at %v, with %d astray", lesson.Title, end.Start(), label)
			}
		}
	}
}

func TestSteppingPausesAndBackUndoesForward(t *testing.T) {
	c, l := openCourse(t, t.TempDir())
	show := &c.Playback
	show.Open(2)
	var seen []core.Puzzle
	for !show.AtEnd() {
		seen = append(seen, show.Puzzle())
		show.Forward()
		l.Advance(time.Minute)
	}
	for _, want := range slices.Backward(seen) {
		if show.Back(); show.Puzzle() != want {
			t.Fatalf("back gave %v, want %v", show.Puzzle().Start(), want.Start())
		}
	}
	if !show.AtStart() {
		t.Error("going back did not reach the start")
	}
}

func TestSeekingFindsEveryPlaceAgain(t *testing.T) {
	c, _ := openCourse(t, t.TempDir())
	show := &c.Playback
	for show.Open(0); !show.AtEnd(); show.Forward() {
		scene, made := show.scene, show.made
		if show.Seek(show.Share()); show.scene != scene || show.made != made {
			t.Fatalf("sought scene %d, move %d; found %d, %d", scene, made, show.scene, show.made)
		}
	}
	if show.Share() != 1 {
		t.Errorf("the lesson ends at share %v", show.Share())
	}
}

func TestEveryDrillIsDealtAsNamedAndCanBeFinished(t *testing.T) {
	dealtHome := map[string][]int{
		"First row nearly done":     {1, 2},
		"First row and column done": {1, 2, 3, 4, 5, 6, 11, 16, 21},
		"The last 3×3 of a 5×5":     {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 16, 17, 21, 22},
	}
	c, _ := openCourse(t, t.TempDir())
	practice := &c.Practice
	for i, drill := range slices.Repeat(Drills(), 5) {
		practice.Deal(i % len(Drills()))
		for _, label := range dealtHome[drill.Title] {
			if practice.Puzzle().Start().At(label-1) != label {
				t.Errorf("%s dealt %v", drill.Title, practice.Puzzle().Start())
			}
		}
		if _, shown := practice.Moves(); practice.Done() || shown != (drill.Step != 3) {
			t.Errorf("%s: done %v, counter shown %v", drill.Title, practice.Done(), shown)
		}
		for range 1000 {
			practice.Obey()
		}
		if !practice.Done() || practice.Puzzle().Solved() == drill.topRowOnly {
			t.Errorf("%s ended at %v", drill.Title, practice.Puzzle().Start())
		}
	}
}

func TestCourseReopensWhereItWas(t *testing.T) {
	dir := t.TempDir()
	if err := os.CopyFS(dir, os.DirFS("testdata")); err != nil {
		t.Fatal(err)
	}
	c, l := openCourse(t, dir)
	c.Practice.Obey()
	l.Settle()

	c, _ = openCourse(t, dir)
	want := place{true, 2, 0, standard("1 2 3/4 5 0/7 8 6").Start(), core.Standard.Goal(core.Square(3)), 32, true, false, nil}
	if c.place() != want {
		t.Errorf("reopened at %+v", c.place())
	}
}

func TestOwnBoardKeepsItsPictureAndItsNumbers(t *testing.T) {
	dir := t.TempDir()
	c, l := openCourse(t, dir)
	own := workspace.Setup{
		Puzzle: standard("1 2 4 3/7 12 0 9/5 10 15 8/13 6 11 14"), FromZero: true,
		Picture: must(picture.New(image.NewNRGBA(image.Rect(0, 0, 64, 64)))),
	}
	if err := c.Coach(own); err != nil {
		t.Fatal(err)
	}
	l.Settle()

	c, l = openCourse(t, dir)
	l.Settle()
	if aim := c.Practice.Advice(); aim.Title != "Free 3" || aim.Targets[0].Label != 4 || c.Practice.Picture() == nil {
		t.Errorf("reopened at %+v with the aim %+v", c.place(), aim)
	}
	if c.Practice.Deal(0); c.Practice.Picture() != nil || c.Practice.FromZero() {
		t.Errorf("a drill was dealt as %+v", c.place())
	}
}

func TestARefusedBoardLeavesThePracticeAlone(t *testing.T) {
	c, _ := openCourse(t, t.TempDir())
	before := c.place()
	for _, board := range []string{"2 1/3 0", "1 2/3 0"} {
		if err := c.Coach(workspace.Setup{Puzzle: standard(board)}); err == nil || c.place() != before {
			t.Errorf("%s: error %v, now at %+v", board, err, c.place())
		}
	}
}
