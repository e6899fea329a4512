package lattice

import (
	"slices"

	"slidewise/core"
	"slidewise/imagemap/internal/geom"
	"slidewise/imagemap/internal/raster"
)

const (
	perSide    = 10 // samples
	sameColour = 25 // levels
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

// Walled reports whether a grid has one colour all round it, in a band that is
// too wide to be a gutter.
func (g Grid) Walled(img *raster.Raster) bool {
	const band = 0.14 // cells
	wall, plain := commonest(ring(img, g.Corners, -band/float64(min(g.Size.Cols, g.Size.Rows))))
	return plain >= 0.9 && shareLike(ring(img, g.Corners, -0.005), wall) >= 0.9
}

// Opening takes a box for the outer edge of a plain frame, and returns the
// inner edge. Lines often miss that, where the gap or dark tiles touch it.
func Opening(img *raster.Raster, box geom.Quad) (inner geom.Quad, ok bool) {
	const start, step, widest = 0.007, 0.0025, 0.25 // in widths of the box
	frame := ring(img, box, start)
	if _, plain := commonest(frame); plain < 0.75 {
		return inner, false
	}
	var insets [len(Sides)]float64
	for inset := start + step; inset < widest; inset += step {
		var changed [len(Sides)]int
		for i, colour := range ring(img, box, inset) {
			if lifted(colour).Distance(lifted(frame[i])) > sameColour {
				changed[i%len(Sides)]++
			}
		}
		for side, count := range changed {
			if insets[side] == 0 && count > perSide/3 {
				insets[side] = inset
			}
		}
		if !slices.Contains(insets[:], 0) {
			return geom.ViewOf(box).Part(insets[3], insets[0], 1-insets[1], 1-insets[2]), true
		}
	}
	return inner, false
}

// ring samples a box's sides in turn, some way in from its edge.
func ring(img *raster.Raster, box geom.Quad, inset float64) []raster.Colour {
	view := geom.ViewOf(box)
	width, height := box.Sides()
	var colours []raster.Colour
	for i := range perSide {
		along := (float64(i) + 1) / (perSide + 1)
		for _, p := range []geom.Point{view.At(along, inset), view.At(1-inset, along), view.At(along, 1-inset), view.At(inset, along)} {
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
	like := 0
	for _, c := range colours {
		if c.Distance(model) < sameColour {
			like++
		}
	}
	return float64(like) / float64(len(colours))
}
