package imagemap

import (
	"context"
	"image"
	"slices"

	"slidewise/core"
	"slidewise/imagemap/internal/geom"
	"slidewise/imagemap/internal/lattice"
	"slidewise/imagemap/internal/raster"
)

// FindBoard returns the corners of the board in a completed picture, and its
// size if a grid is drawn. For a plain picture these are Whole and the zero Size.
func FindBoard(picture image.Image) (Quad, core.Size) {
	whole := Whole(picture)
	if tooSmall(picture) {
		return whole, core.Size{}
	}
	img := raster.New(pixels(picture))
	survey := lattice.Find(context.Background(), img, img.Bounds(), core.Size{})
	// Anything smaller is more likely a thing in the picture, such as a window.
	large := func(q Quad) bool { return geom.Area(q) > 0.06*geom.Area(whole) }
	for _, grid := range survey.Grids[:min(len(survey.Grids), 5)] {
		if large(grid.Corners) && drawn(img, grid) {
			if grid.Near(whole, 0.12) {
				return whole, grid.Size
			}
			return grid.Corners, grid.Size
		}
	}
	for _, box := range survey.Boxes {
		if large(box) && lattice.Framed(img, box) {
			return box, core.Size{}
		}
	}
	return whole, core.Size{}
}

// drawn tells a board's gutters from the stripes and corners of a picture.
func drawn(img *raster.Raster, grid lattice.Grid) bool {
	if grid.Size.Cells() <= 4 || grid.Seams(img) < 0.8 { // four cells are just a cross
		return false
	}
	return !slices.ContainsFunc(lattice.Sides[:], func(side lattice.Side) bool { return !grid.GuttersGoOn(img, side) })
}
