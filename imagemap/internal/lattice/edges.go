package lattice

import (
	"context"
	"image"
	"math"

	"slidewise/imagemap/internal/geom"
	"slidewise/imagemap/internal/parallel"
	"slidewise/imagemap/internal/raster"
)

const (
	sheetSide = 800 // the longer side of the copy in which lines are sought
	margin    = 4   // round the copy, so that the image's own border is an edge
)

// The two families of lines. All that is said of upright lines holds for level
// ones with x and y exchanged.
const (
	upright = iota
	level
)

// A sheet is a reduced copy of part of an image.
type sheet struct {
	width, height int
	pixels        []raster.Colour
	origin        geom.Point // of the part
	step          float64    // pixels of the image to one of the sheet
}

func newSheet(ctx context.Context, img *raster.Raster, part image.Rectangle) *sheet {
	step := max(1, float64(max(part.Dx(), part.Dy()))/sheetSide)
	s := &sheet{
		width: int(float64(part.Dx())/step) + 2*margin, height: int(float64(part.Dy())/step) + 2*margin,
		origin: geom.Rect(part)[0], step: step,
	}
	s.pixels = make([]raster.Colour, s.width*s.height)
	parallel.Each(ctx, s.height, func(y int) {
		for x := range s.width {
			colour := raster.Colour{255, 0, 255}
			if min(x, y, s.width-1-x, s.height-1-y) >= margin {
				colour = paler(lifted(img.Mean(s.inImage(geom.Point{X: float64(x), Y: float64(y)}), 1.5*step, 1.5*step)))
			}
			s.pixels[y*s.width+x] = colour
		}
	})
	return s
}

// lifted brightens dark colours, so that the edges of a dim photo count too.
func lifted(c raster.Colour) raster.Colour {
	gain := 420 / (165 + max(c[0], c[1], c[2]))
	return raster.Colour{gain * c[0], gain * c[1], gain * c[2]}
}

// paler weakens hue, in which the blocks of a JPEG file show as lines.
func paler(c raster.Colour) raster.Colour {
	const hue = 0.4
	grey := (1 - hue) * (0.299*c[0] + 0.587*c[1] + 0.114*c[2])
	return raster.Colour{grey + hue*c[0], grey + hue*c[1], grey + hue*c[2]}
}

func (s *sheet) inImage(p geom.Point) geom.Point {
	return geom.Point{X: s.origin.X + (p.X-margin+0.5)*s.step, Y: s.origin.Y + (p.Y-margin+0.5)*s.step}
}

// An edge is a pixel at which the colour changes most across a line.
type edge struct {
	x, y   float32
	slope  float32 // of the line: change of x for each step in y
	weight float32 // from 0 for barely seen to 1 for plain
}

// edges lists those of one family, in order of y.
func (s *sheet) edges(family int) []edge {
	const faintest, halfWeight = 3, 6 // in levels of colour
	width, height, right, down := s.width, s.height, 1, s.width
	if family == level {
		width, height, right, down = height, width, down, right
	}
	var edges []edge
	changes, strengths := make([]raster.Colour, width), make([]float32, width)
	for y := 2; y < height-2; y++ {
		for x := 1; x < width-1; x++ {
			changes[x] = s.change(y*down+x*right, right, down)
			strengths[x] = float32(math.Sqrt(float64(dot(changes[x], changes[x]))))
		}
		for x := 2; x < width-2; x++ {
			before, peak, after := strengths[x-1], strengths[x], strengths[x+1]
			if peak < faintest || peak <= before || peak < after {
				continue
			}
			slope := -dot(changes[x], s.change(y*down+x*right, down, right)) / (peak * peak)
			if slope > -maxSlope-slopeSlack && slope < maxSlope+slopeSlack {
				shift := (after - before) / (2 * (2*peak - before - after))
				edges = append(edges, edge{float32(x) + shift, float32(y), slope, peak / (peak + halfWeight)})
			}
		}
	}
	return edges
}

// change is the difference of colour across a pixel, averaged along the line.
func (s *sheet) change(at, across, along int) (sum raster.Colour) {
	for i := -1; i <= 1; i++ {
		before, after := &s.pixels[at+i*along-across], &s.pixels[at+i*along+across]
		sum[0] += after[0] - before[0]
		sum[1] += after[1] - before[1]
		sum[2] += after[2] - before[2]
	}
	return raster.Colour{sum[0] / 3, sum[1] / 3, sum[2] / 3}
}

func dot(a, b raster.Colour) float32 { return a[0]*b[0] + a[1]*b[1] + a[2]*b[2] }
