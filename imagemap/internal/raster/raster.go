// Package raster gives the mean colour of any rectangle of an image in
// constant time, so that images of different scales can be compared.
package raster

import (
	"image"
	"math"

	"slidewise/imagemap/internal/geom"
)

// Colour is red, green and blue, from 0 to 255.
type Colour [3]float32

// Distance returns the straight-line distance between two colours.
func (c Colour) Distance(d Colour) float64 {
	r, g, b := c[0]-d[0], c[1]-d[1], c[2]-d[2]
	return math.Sqrt(float64(r*r + g*g + b*b))
}

// Raster is a summed-area table. It keeps a large image at a reduced scale, but
// all coordinates are those of the original.
type Raster struct {
	size          image.Point // of the original
	shrink        int         // original pixels along the side of a kept one
	width, height int         // in kept pixels
	sums          [][3]uint32 // of everything above and left of each pixel corner
}

// maxPixels bounds the kept image, and so keeps the sums within 32 bits.
const maxPixels = 4 << 20

// New prepares an image that is not empty.
func New(img *image.NRGBA) *Raster {
	r := &Raster{size: img.Rect.Size(), shrink: 1}
	for r.size.X*r.size.Y > maxPixels*r.shrink*r.shrink && r.shrink < min(r.size.X, r.size.Y) {
		r.shrink++
	}
	r.width, r.height = r.size.X/r.shrink, r.size.Y/r.shrink
	stride, area := r.width+1, uint32(r.shrink*r.shrink)
	r.sums = make([][3]uint32, stride*(r.height+1))
	blocks := make([][3]uint32, r.width)
	for y := range r.height {
		clear(blocks)
		for line := range r.shrink {
			addLine(blocks, img.Pix[(y*r.shrink+line)*img.Stride:], r.shrink)
		}
		var left [3]uint32
		above, row := r.sums[y*stride+1:], r.sums[(y+1)*stride+1:]
		for x := range blocks {
			for c := range 3 {
				left[c] += (blocks[x][c] + area/2) / area
				row[x][c] = above[x][c] + left[c]
			}
		}
	}
	return r
}

func addLine(blocks [][3]uint32, pixels []uint8, shrink int) {
	for x := range blocks {
		block := &blocks[x]
		for range shrink {
			block[0] += uint32(pixels[0])
			block[1] += uint32(pixels[1])
			block[2] += uint32(pixels[2])
			pixels = pixels[4:]
		}
	}
}

// Bounds returns those of the original.
func (r *Raster) Bounds() image.Rectangle { return image.Rectangle{Max: r.size} }

// Mean returns the mean colour of a rectangle. One that is smaller than a pixel
// grows to that size, and one that leaves the image is moved back in.
func (r *Raster) Mean(centre geom.Point, width, height float64) Colour {
	scale := 1 / float64(r.shrink)
	left, right := span(centre.X*scale, width*scale, r.width)
	top, bottom := span(centre.Y*scale, height*scale, r.height)
	var total [3]float64
	r.add(&total, left, top, 1)
	r.add(&total, right, top, -1)
	r.add(&total, left, bottom, -1)
	r.add(&total, right, bottom, 1)
	share := 1 / ((right - left) * (bottom - top))
	return Colour{float32(total[0] * share), float32(total[1] * share), float32(total[2] * share)}
}

// span is written so that an argument that is not a number also ends up inside.
func span(centre, length float64, limit int) (from, to float64) {
	if !(length > 1) {
		length = 1
	} else if length > float64(limit) {
		length = float64(limit)
	}
	from = centre - length/2
	if !(from > 0) {
		from = 0
	} else if from > float64(limit)-length {
		from = float64(limit) - length
	}
	return from, from + length
}

// add interpolates the table at a point.
func (r *Raster) add(total *[3]float64, x, y, sign float64) {
	col, row := min(int(x), r.width-1), min(int(y), r.height-1)
	fx, fy := x-float64(col), y-float64(row)
	upper, lower := r.sums[row*(r.width+1)+col:][:2], r.sums[(row+1)*(r.width+1)+col:][:2]
	up, down := sign*(1-fy), sign*fy
	for c := range 3 {
		total[c] += up*(float64(upper[0][c])+fx*float64(upper[1][c]-upper[0][c])) +
			down*(float64(lower[0][c])+fx*float64(lower[1][c]-lower[0][c]))
	}
}
