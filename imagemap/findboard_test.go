package imagemap_test

import (
	"image"
	"testing"

	"slidewise/core"
	"slidewise/imagemap"
	"slidewise/imagemap/internal/geom"
	"slidewise/imagemap/internal/stage"
)

func TestFindBoardInASolvedGame(t *testing.T) {
	size := core.Size{Cols: 4, Rows: 3}
	for gutter, want := range map[float64]core.Size{0.05: size, 0: {}} {
		g := newGame(4, size)
		g.Board, g.Style.Gutter = g.puzzle.Goal(), gutter
		if corners, got := imagemap.FindBoard(g.capture()); got != want || geom.Apart(corners, g.Corners) > 4 {
			t.Errorf("gutter %v: got %v at %v, want %v at %v", gutter, got, corners, want, g.Corners)
		}
	}
}

func TestFindBoardLeavesAPlainPictureWhole(t *testing.T) {
	for i, picture := range []image.Image{
		stage.Painting(seeded(5), 300, 200, 0.3), stage.Cartoon(seeded(6), 300, 300), image.NewGray(image.Rect(0, 0, 1, 1)),
	} {
		if corners, size := imagemap.FindBoard(picture); corners != imagemap.Whole(picture) || size != (core.Size{}) {
			t.Errorf("picture %d: got %v at %v", i, size, corners)
		}
	}
}
