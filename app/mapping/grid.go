package mapping

import (
	"errors"
	"image"
	"math"

	"slidewise/core"
	"slidewise/imagemap"
)

// shortestEdge, in pixels, keeps a grid large enough to cut and to take hold of.
const shortestEdge = core.MaxSide

// Grid is where a board lies in an image, and how it is divided.
type Grid struct {
	Corners imagemap.Quad `json:"corners"`
	Size    core.Size     `json:"size"`
}

func (g Grid) validate() error {
	if !g.Corners.Convex() {
		return errors.New("the corners enclose no board")
	}
	return g.Size.Validate()
}

// Cell returns the corners of a cell.
func (g Grid) Cell(cell int) imagemap.Quad {
	row, col := g.Size.RowCol(cell)
	at := func(col, row int) imagemap.Point {
		return g.Corners.At(float64(col)/float64(g.Size.Cols), float64(row)/float64(g.Size.Rows))
	}
	return imagemap.Quad{at(col, row), at(col+1, row), at(col+1, row+1), at(col, row+1)}
}

// Handle is the part of a grid that is dragged.
type Handle int

// The handles: corners and edges go clockwise, as in a Quad.
const (
	TopLeft Handle = iota
	TopRight
	BottomRight
	BottomLeft
	Top
	Right
	Bottom
	Left
	Inside
)

// Drag is a pull on a handle, in an image's pixels.
type Drag struct {
	Handle Handle
	By     imagemap.Point
	Within image.Point // the image's size
	Free   bool        // a corner goes alone; otherwise a rectangle stays one
}

// Apply returns the corners after the drag, held inside the image. It returns
// false if they would fold over or close up.
func (d Drag) Apply(corners imagemap.Quad) (imagemap.Quad, bool) {
	across, down := d.moves()
	by, moved := d.By, corners
	for _, i := range across {
		by.X = max(min(0, -corners[i].X), min(by.X, max(0, float64(d.Within.X)-corners[i].X)))
	}
	for _, i := range down {
		by.Y = max(min(0, -corners[i].Y), min(by.Y, max(0, float64(d.Within.Y)-corners[i].Y)))
	}
	for _, i := range across {
		moved[i].X += by.X
	}
	for _, i := range down {
		moved[i].Y += by.Y
	}
	for i := range moved {
		was, is := edge(corners, i), edge(moved, i)
		if was.X*is.X+was.Y*is.Y <= 0 || math.Hypot(is.X, is.Y) < shortestEdge {
			return corners, false
		}
	}
	return moved, moved.Convex()
}

// moves returns the corners that follow the drag across, and those that follow it down.
func (d Drag) moves() (across, down []int) {
	i := int(d.Handle) % 4
	ends := []int{i, (i + 1) % 4}
	switch {
	case d.Handle == Inside:
		return []int{0, 1, 2, 3}, []int{0, 1, 2, 3}
	case d.Handle < Top && d.Free:
		return []int{i}, []int{i}
	case d.Handle < Top:
		return []int{i, 3 - i}, []int{i, i ^ 1}
	case d.Free:
		return ends, ends
	case d.Handle == Top || d.Handle == Bottom:
		return nil, ends
	}
	return ends, nil
}

func edge(q imagemap.Quad, i int) imagemap.Point {
	return imagemap.Point{X: q[(i+1)%4].X - q[i].X, Y: q[(i+1)%4].Y - q[i].Y}
}

func rectangle(left, top, right, bottom float64) imagemap.Quad {
	return imagemap.Quad{{X: left, Y: top}, {X: right, Y: top}, {X: right, Y: bottom}, {X: left, Y: bottom}}
}

// Around returns the smallest upright rectangle that holds the corners.
func Around(q imagemap.Quad) imagemap.Quad {
	return rectangle(
		min(q[0].X, q[1].X, q[2].X, q[3].X), min(q[0].Y, q[1].Y, q[2].Y, q[3].Y),
		max(q[0].X, q[1].X, q[2].X, q[3].X), max(q[0].Y, q[1].Y, q[2].Y, q[3].Y))
}

// Middle returns the largest rectangle of a shape in the middle of an image,
// shrunk to a share of that.
func Middle(img image.Image, aspect, share float64) imagemap.Quad {
	centre := imagemap.Whole(img).At(0.5, 0.5)
	halfHeight := share * min(centre.Y, centre.X/aspect)
	return rectangle(centre.X-halfHeight*aspect, centre.Y-halfHeight, centre.X+halfHeight*aspect, centre.Y+halfHeight)
}

// near reports whether two crops differ too little to see.
func near(a, b imagemap.Quad) bool {
	tolerance := 0.01 * min(a.Sides())
	for i := range a {
		if a[i].Distance(b[i]) > tolerance {
			return false
		}
	}
	return true
}
