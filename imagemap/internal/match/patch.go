package match

import (
	"math"
	"slices"

	"slidewise/imagemap/internal/geom"
	"slidewise/imagemap/internal/lattice"
	"slidewise/imagemap/internal/raster"
)

// A tone is brightness, blueness and redness.
type tone [3]float32

func toneOf(c raster.Colour) tone {
	y := 0.299*c[0] + 0.587*c[1] + 0.114*c[2]
	return tone{y, 0.564 * (c[2] - y), 0.713 * (c[0] - y)}
}

func (t tone) minus(u tone) tone { return tone{t[0] - u[0], t[1] - u[1], t[2] - u[2]} }

func (t tone) plus(u tone, times float32) tone {
	return tone{t[0] + times*u[0], t[1] + times*u[1], t[2] + times*u[2]}
}

func (t tone) dot(u tone) float32 { return t[0]*u[0] + t[1]*u[1] + t[2]*u[2] }

func (t tone) square() float64 { return float64(t.dot(t)) }

// A patch is a cell or a piece, sampled at spots in a square, row by row.
type patch []tone

// A layout says where the spots of every cell lie.
type layout struct {
	lattice.Grid
	guessed geom.Quad  // the corners before any alignment
	fill    geom.Point // the share of a cell that its piece takes: below 1 if gutters are inserted
	side    int        // spots along a side of a patch
}

// cover is the share of a piece's width that is compared. A gutter may lie on
// the rim, the more so while the fit is coarse.
func (l layout) cover() float64 { return 0.92 - 1/float64(l.side) }

// inPiece returns a spot's place in its piece, from -0.5 to 0.5.
func (l layout) inPiece(spot int) (x, y float64) {
	side, cover := float64(l.side), l.cover()
	return ((float64(spot%l.side)+0.5)/side - 0.5) * cover, ((float64(spot/l.side)+0.5)/side - 0.5) * cover
}

// onBoard returns a spot's place on the board, from 0 to 1.
func (l layout) onBoard(cell, spot int) (u, v float64) {
	row, col := l.Size.RowCol(cell)
	x, y := l.inPiece(spot)
	return (float64(col) + 0.5 + x*l.fill.X) / float64(l.Size.Cols), (float64(row) + 0.5 + y*l.fill.Y) / float64(l.Size.Rows)
}

// sample takes a patch from every cell.
func (l layout) sample(img *raster.Raster) []patch {
	const overlap = 1.4 // of neighbouring spots, which evens out differences in sharpness
	view := geom.ViewOf(l.Corners)
	width, height := l.Cell()
	share := overlap * l.cover() / float64(l.side)
	patches := make([]patch, l.Size.Cells())
	for cell := range patches {
		patches[cell] = make(patch, l.side*l.side)
		for spot := range patches[cell] {
			patches[cell][spot] = toneOf(img.Mean(view.At(l.onBoard(cell, spot)), share*width*l.fill.X, share*height*l.fill.Y))
		}
	}
	return patches
}

// A look is a patch parted into its mean tone and the pattern that remains.
type look struct {
	mean    tone
	pattern []float32 // weighted, so that squared distances are weighted means
	detail  float64   // the pattern's squared length
}

// lookOf weighs the spots of a patch by trust, which sums to 1.
func lookOf(p patch, trust []float32) look {
	l := look{pattern: make([]float32, 0, 3*len(p))}
	for spot, t := range p {
		l.mean = l.mean.plus(t, trust[spot])
	}
	for spot, t := range p {
		t = tone{}.plus(t.minus(l.mean), float32(math.Sqrt(float64(trust[spot]))))
		l.pattern = append(l.pattern, t[:]...)
		l.detail += t.square()
	}
	return l
}

// A misfit is how far two looks differ, in squared levels.
type misfit struct {
	pattern, mean float64
}

func (l look) against(other look) misfit {
	var sum float32
	theirs := other.pattern[:len(l.pattern)]
	for i, value := range l.pattern {
		d := value - theirs[i]
		sum += d * d
	}
	return misfit{float64(sum), l.mean.minus(other.mean).square()}
}

// median returns the middle of n values.
func median(n int, value func(i int) float64) float64 {
	values := make([]float64, n)
	for i := range values {
		values[i] = value(i)
	}
	slices.Sort(values)
	return (values[(n-1)/2] + values[n/2]) / 2
}
