package imagemap_test

import (
	"errors"
	"image"
	"image/color"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/disintegration/imaging"

	"slidewise/core"
	"slidewise/imagemap"
	"slidewise/imagemap/internal/stage"
)

func TestLoadGoesByContentAndNamesTheFile(t *testing.T) {
	dir := t.TempDir()
	png, misnamed, text := filepath.Join(dir, "a.png"), filepath.Join(dir, "a.jpg"), filepath.Join(dir, "notes.png")
	if err := errors.Join(imaging.Save(imaging.New(5, 3, color.White), png), os.Rename(png, misnamed), os.WriteFile(text, []byte("hello"), 0o600)); err != nil {
		t.Fatal(err)
	}
	if img, err := imagemap.Load(misnamed); err != nil || img.Rect.Dx() != 5 {
		t.Errorf("a PNG named .jpg: %v", err)
	}
	for _, path := range []string{text, dir} {
		if _, err := imagemap.Load(path); !errors.Is(err, imagemap.ErrNotImage) || !strings.Contains(err.Error(), filepath.Base(path)) {
			t.Errorf("%s: %v", path, err)
		}
	}
}

func TestSliceLosesNoPixel(t *testing.T) {
	picture := stage.Painting(seeded(1), 120, 90, 0).SubImage(image.Rect(7, 5, 110, 82))
	size, whole := core.Size{Cols: 4, Rows: 3}, imaging.Clone(picture)
	joined, at := image.NewNRGBA(whole.Rect), image.Point{}
	for _, piece := range imagemap.Slice(picture, size) {
		joined = imaging.Paste(joined, piece, at)
		if at.X += piece.Rect.Dx(); at.X == whole.Rect.Dx() {
			at = image.Pt(0, at.Y+piece.Rect.Dy())
		}
	}
	if !reflect.DeepEqual(joined, whole) {
		t.Error("the pieces do not join up to the picture")
	}
}

func TestStraightenUndoesPerspective(t *testing.T) {
	g := newGame(2, core.Square(3))
	g.Board, g.Style = g.puzzle.Goal(), stage.Style{}
	g.Corners = imagemap.Quad{{X: 90, Y: 40}, {X: 400, Y: 70}, {X: 430, Y: 330}, {X: 50, Y: 340}}
	straight := imagemap.Straighten(g.capture(), g.Corners, 120)
	if straight.Rect.Dx() != 120 {
		t.Fatalf("bounds are %v", straight.Rect)
	}
	pieces := slices.Concat(imagemap.Slice(straight, core.Square(3))[:8], imagemap.Slice(g.Picture, core.Square(3))[:8])
	for _, pair := range imagemap.Alike(pieces).Pairs[:8] {
		if pair[1] != pair[0]+8 {
			t.Errorf("piece %d is taken for piece %d", pair[0], pair[1]-8)
		}
	}
}

func TestAlikeGroupsPlainSkyButNotAStar(t *testing.T) {
	picture := stage.Painting(seeded(3), 400, 400, 0.25)
	picture = imaging.Paste(picture, imaging.New(6, 6, color.White), image.Pt(250, 50))
	got := imagemap.Alike(imagemap.Slice(picture, core.Square(4)))
	if want := [][]int{{1, 2, 4}}; !reflect.DeepEqual(got.Same, want) {
		t.Errorf("got %v, want %v", got.Same, want)
	}
}
