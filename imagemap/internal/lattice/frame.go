package lattice

import (
	"slices"

	"slidewise/core"
	"slidewise/imagemap/internal/geom"
	"slidewise/imagemap/internal/raster"
)

// Framed reports whether a box is the inner edge of a frame: it has one colour
// all round it, and other colours, of more than one kind, just inside.
func Framed(img *raster.Raster, box geom.Quad) bool {
	const aside = 0.012 // from the edge, in widths of the box
	outside, inside := ring(img, box, -aside), ring(img, box, aside)
	frame, plain := commonest(outside)
	_, plainInside := commonest(inside)
	if plain < 0.9 || plainInside > 0.8 || shareLike(inside, frame) > 0.5 {
		return false
	}
	grid := Grid{box, core.Square(4)}
	return !slices.ContainsFunc(Sides[:], func(side Side) bool { return grid.Rim(img, side).Outer < 0.45 })
}

// ring samples a box's four sides, some way in from its edge.
func ring(img *raster.Raster, box geom.Quad, inset float64) []raster.Colour {
	const perSide = 10
	view := geom.ViewOf(box)
	width, height := box.Sides()
	var colours []raster.Colour
	for i := range perSide {
		along := (float64(i) + 1) / (perSide + 1)
		for _, p := range []geom.Point{view.At(along, inset), view.At(along, 1-inset), view.At(inset, along), view.At(1-inset, along)} {
			colours = append(colours, img.Mean(p, width/200, height/200))
		}
	}
	return colours
}

// commonest returns the colour that the largest share of them is like.
func commonest(colours []raster.Colour) (colour raster.Colour, share float64) {
	for _, c := range colours {
		if like := shareLike(colours, c); like > share {
			colour, share = c, like
		}
	}
	return colour, share
}

func shareLike(colours []raster.Colour, model raster.Colour) float64 {
	const near = 25 // levels
	like := 0
	for _, c := range colours {
		if c.Distance(model) < near {
			like++
		}
	}
	return float64(like) / float64(len(colours))
}
