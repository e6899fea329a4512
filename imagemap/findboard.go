package imagemap

import (
	"context"
	"image"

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
	large := func(q Quad) bool { return area(q) > 0.06*area(whole) }
	for _, grid := range survey.Grids[:min(len(survey.Grids), 5)] {
		// Four cells are just a cross, which any picture may have.
		if large(grid.Corners) && grid.Size.Cells() > 4 && grid.Seams(img) > 0.85 {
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

func area(q geom.Quad) float64 {
	width, height := q.Sides()
	return width * height
}
