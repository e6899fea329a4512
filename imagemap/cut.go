package imagemap

import (
	"image"
	"image/color"
	"math"

	"github.com/disintegration/imaging"

	"slidewise/core"
	"slidewise/imagemap/internal/geom"
	"slidewise/imagemap/internal/raster"
)

// Point is a place in an image: X and Y, in pixels from its top left corner.
type Point = geom.Point

// Quad is a board's four corners, clockwise from top left. It is a [4]Point
// with the methods At, Convex, IsZero, Scale and Sides.
type Quad = geom.Quad

// Whole returns the corners of an image.
func Whole(img image.Image) Quad { return geom.Rect(image.Rectangle{Max: img.Bounds().Size()}) }

// Shrink returns a copy of an image with no side longer than maxSide.
func Shrink(img image.Image, maxSide int) *image.NRGBA {
	return imaging.Fit(img, maxSide, maxSide, imaging.Linear)
}

// Straighten returns what lies within the corners as a rectangle seen from the
// front, with no side longer than maxSide. Corners that are not convex, such as
// the zero Quad, stand for the whole image.
func Straighten(img image.Image, corners Quad, maxSide int) *image.NRGBA {
	if !corners.Convex() || corners == Whole(img) {
		return Shrink(img, maxSide)
	}
	source, origin := around(img, corners)
	width, height := corners.Sides()
	step := max(1, max(width, height)/float64(maxSide))
	cols, rows := max(1, int(math.Round(width/step))), max(1, int(math.Round(height/step)))
	straight, view := image.NewNRGBA(image.Rect(0, 0, cols, rows)), geom.ViewOf(corners)
	for y := range rows {
		for x := range cols {
			at := view.At((float64(x)+0.5)/float64(cols), (float64(y)+0.5)/float64(rows))
			c := source.Mean(Point{X: at.X - origin.X, Y: at.Y - origin.Y}, step, step)
			straight.SetNRGBA(x, y, color.NRGBA{R: uint8(c[0] + 0.5), G: uint8(c[1] + 0.5), B: uint8(c[2] + 0.5), A: 255})
		}
	}
	return straight
}

// around prepares only the part of an image that the corners need, which keeps
// a small crop of a large photo sharp. It also returns where that part starts.
func around(img image.Image, corners Quad) (*raster.Raster, Point) {
	whole := pixels(img)
	part := geom.Bounds(corners).Inset(-1).Intersect(whole.Rect)
	if part.Empty() {
		part = whole.Rect
	}
	view := &image.NRGBA{Pix: whole.Pix[whole.PixOffset(part.Min.X, part.Min.Y):], Stride: whole.Stride, Rect: part}
	return raster.New(view), geom.Rect(part)[0]
}

// Slice cuts a picture into pieces, row by row. Each piece is a copy.
func Slice(img image.Image, size core.Size) []*image.NRGBA {
	bounds := img.Bounds()
	width, height := bounds.Dx(), bounds.Dy()
	pieces := make([]*image.NRGBA, size.Cells())
	for cell := range pieces {
		row, col := size.RowCol(cell)
		left, top := col*width/size.Cols, row*height/size.Rows
		right, bottom := max(left+1, (col+1)*width/size.Cols), max(top+1, (row+1)*height/size.Rows)
		pieces[cell] = imaging.Crop(img, image.Rect(left, top, right, bottom).Add(bounds.Min))
	}
	return pieces
}

// pixels returns an image as NRGBA that starts at 0, 0, copying it if need be.
func pixels(img image.Image) *image.NRGBA {
	if nrgba, ok := img.(*image.NRGBA); ok && nrgba.Rect.Min == (image.Point{}) {
		return nrgba
	}
	return imaging.Clone(img)
}
