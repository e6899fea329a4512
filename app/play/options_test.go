package play

import (
	"os"
	"path/filepath"
	"testing"

	"slidewise/assets"
	"slidewise/core"
)

func TestKeysPullUnlessSetToPush(t *testing.T) {
	if got := open(t, t.TempDir()).Options.MoveFor(core.Left); got != core.Right {
		t.Errorf("by default the left key slides a tile %v", got)
	}
	if got := open(t, fixtures(t)).Options.MoveFor(core.Left); got != core.Left {
		t.Errorf("set to push, the left key slides a tile %v", got)
	}
}

func TestAPhotoOutlastsItsFileAndABadOneChangesNothing(t *testing.T) {
	dir, photo := t.TempDir(), filepath.Join(t.TempDir(), "photo")
	if err := os.WriteFile(photo, assets.Pictures()[0].Data, 0o600); err != nil {
		t.Fatal(err)
	}
	g := open(t, dir)
	g.Options.UsePhoto(photo, func(err error) { t.Error(err) })
	g.clock.Settle()
	if err := os.WriteFile(photo, []byte("no picture"), 0o600); err != nil {
		t.Fatal(err)
	}
	var refusal error
	g.Options.UsePhoto(photo, func(err error) { refusal = err })
	g.clock.Settle()

	g = open(t, dir)
	g.clock.Settle()
	if p := g.Options.Picture(); refusal == nil || p == nil || p.Image().Rect.Dx() != p.Image().Rect.Dy() {
		t.Fatalf("refusal %v, choices %+v", refusal, g.Options.Choices)
	}
}

func TestALostPictureIsReportedAndTheGameGoesOnWithNumbers(t *testing.T) {
	dir := fixtures(t)
	g := open(t, dir)
	g.Options.UseBundled(assets.Pictures()[1], func(err error) { t.Error(err) })
	g.clock.Settle()
	if err := os.RemoveAll(filepath.Join(dir, "pictures")); err != nil {
		t.Fatal(err)
	}
	g = open(t, dir)
	g.clock.Settle()
	if len(g.problems) != 1 || g.Options.PictureName != "" || g.Moves() != 1 {
		t.Errorf("problems %v, choices %+v, %d moves", g.problems, g.Options.Choices, g.Moves())
	}
}
