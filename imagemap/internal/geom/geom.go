// Package geom describes a board seen in perspective.
package geom

import (
	"image"
	"math"
)

// Point is a place in an image, in pixels from its top left corner.
type Point struct {
	X float64 `json:"x"`
	Y float64 `json:"y"`
}

// Distance returns the length of the line from p to q.
func (p Point) Distance(q Point) float64 {
	dx, dy := p.X-q.X, p.Y-q.Y
	return math.Sqrt(dx*dx + dy*dy)
}

// Quad is four corners, clockwise from top left.
type Quad [4]Point

// Rect returns the corners of a rectangle.
func Rect(r image.Rectangle) Quad {
	left, top, right, bottom := float64(r.Min.X), float64(r.Min.Y), float64(r.Max.X), float64(r.Max.Y)
	return Quad{{left, top}, {right, top}, {right, bottom}, {left, bottom}}
}

// IsZero reports whether q is the zero Quad.
func (q Quad) IsZero() bool { return q == Quad{} }

// Convex reports whether the corners run clockwise round an area with no dent.
func (q Quad) Convex() bool {
	for i, a := range q {
		b, c := q[(i+1)%4], q[(i+2)%4]
		turn := (b.X-a.X)*(c.Y-b.Y) - (b.Y-a.Y)*(c.X-b.X)
		if turn <= 0 || math.IsNaN(turn) || math.IsInf(turn, 0) {
			return false
		}
	}
	return true
}

// Sides returns the mean width and height.
func (q Quad) Sides() (width, height float64) {
	return (q[0].Distance(q[1]) + q[3].Distance(q[2])) / 2, (q[0].Distance(q[3]) + q[1].Distance(q[2])) / 2
}

// Scale returns the same corners in an image that is factor times as large.
func (q Quad) Scale(factor float64) Quad {
	for i, p := range q {
		q[i] = Point{p.X * factor, p.Y * factor}
	}
	return q
}

// At returns the point a share u across and v down, in perspective.
func (q Quad) At(u, v float64) Point { return ViewOf(q).At(u, v) }

// Area returns the mean width times the mean height.
func Area(q Quad) float64 {
	width, height := q.Sides()
	return width * height
}

// Apart returns the longest distance between matching corners.
func Apart(a, b Quad) float64 {
	return max(a[0].Distance(b[0]), a[1].Distance(b[1]), a[2].Distance(b[2]), a[3].Distance(b[3]))
}

// View is the perspective that takes the unit square to a Quad.
type View struct {
	xu, xv, x0, yu, yv, y0, wu, wv float64
}

// ViewOf returns the perspective of a convex Quad.
func ViewOf(q Quad) View {
	ax, ay := q[1].X-q[2].X, q[1].Y-q[2].Y
	bx, by := q[3].X-q[2].X, q[3].Y-q[2].Y
	skewX, skewY := q[0].X-q[1].X-bx, q[0].Y-q[1].Y-by
	area := ax*by - bx*ay
	wu, wv := (skewX*by-bx*skewY)/area, (ax*skewY-skewX*ay)/area
	return View{
		xu: q[1].X*(1+wu) - q[0].X, xv: q[3].X*(1+wv) - q[0].X, x0: q[0].X,
		yu: q[1].Y*(1+wu) - q[0].Y, yv: q[3].Y*(1+wv) - q[0].Y, y0: q[0].Y,
		wu: wu, wv: wv,
	}
}

// At returns the point a share u across and v down.
func (w View) At(u, v float64) Point {
	depth := 1 / (w.wu*u + w.wv*v + 1)
	return Point{(w.xu*u + w.xv*v + w.x0) * depth, (w.yu*u + w.yv*v + w.y0) * depth}
}

// Part returns the corners of a rectangle of the unit square, or beyond it.
func (w View) Part(left, top, right, bottom float64) Quad {
	return Quad{w.At(left, top), w.At(right, top), w.At(right, bottom), w.At(left, bottom)}
}

// Locate is the inverse of At.
func (w View) Locate(p Point) (u, v float64) {
	a, b, dx := w.xu-w.wu*p.X, w.xv-w.wv*p.X, p.X-w.x0
	c, d, dy := w.yu-w.wu*p.Y, w.yv-w.wv*p.Y, p.Y-w.y0
	scale := 1 / (a*d - b*c)
	return (dx*d - b*dy) * scale, (a*dy - dx*c) * scale
}

// Bounds returns the smallest rectangle of whole pixels that holds the corners.
func Bounds(q Quad) image.Rectangle {
	var bounds image.Rectangle
	for _, p := range q {
		bounds = bounds.Union(image.Rect(int(math.Floor(p.X)), int(math.Floor(p.Y)), int(p.X)+1, int(p.Y)+1))
	}
	return bounds
}
