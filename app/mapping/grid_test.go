package mapping

import (
	"image"
	"testing"

	"slidewise/core"
	"slidewise/imagemap"
)

func TestDrag(t *testing.T) {
	start := rectangle(20, 20, 80, 60)
	askew := start
	askew[TopRight] = imagemap.Point{X: 85, Y: 10}
	for name, test := range map[string]struct {
		handle Handle
		x, y   float64
		free   bool
		want   imagemap.Quad // zero if the drag is refused
	}{
		"a corner keeps the rectangle":  {handle: TopRight, x: 5, y: -10, want: rectangle(20, 10, 85, 60)},
		"a free corner goes alone":      {handle: TopRight, x: 5, y: -10, free: true, want: askew},
		"an edge moves one way":         {handle: Left, x: -5, y: 9, want: rectangle(15, 20, 80, 60)},
		"a corner stops at the border":  {handle: BottomLeft, x: -500, y: 500, want: rectangle(0, 20, 80, 70)},
		"the whole grid keeps its size": {handle: Inside, x: 500, y: -5, want: rectangle(40, 15, 100, 55)},
		"it does not close up":          {handle: Bottom, y: -35},
		"it does not turn inside out":   {handle: TopLeft, x: 80, y: 500},
		"it takes no dent":              {handle: TopLeft, x: 40, y: 25, free: true},
	} {
		drag := Drag{Handle: test.handle, By: imagemap.Point{X: test.x, Y: test.y}, Within: image.Pt(100, 70), Free: test.free}
		if got, ok := drag.Apply(start); ok == test.want.IsZero() || ok && got != test.want {
			t.Errorf("%s: got %v, %v, want %v", name, got, ok, test.want)
		}
	}
}

func TestTheMissingPieceKeepsItsCornerInAnotherSize(t *testing.T) {
	for missing, want := range map[int]int{1: 1, 4: 5, 13: 11, 16: 15} {
		c := Crop{Grid: Grid{Size: core.Square(4)}, Missing: missing, changed: func() {}}
		c.SetSize(core.Size{Cols: 17, Rows: 3})
		if c.SetSize(core.Size{Cols: 5, Rows: 3}); c.Missing != want {
			t.Errorf("piece %d of 4x4 became %d of 5x3, want %d", missing, c.Missing, want)
		}
	}
}
