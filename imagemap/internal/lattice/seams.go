package lattice

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"slidewise/imagemap/internal/geom"
	"slidewise/imagemap/internal/raster"
)

// Rim tells which lines of a grid's outer row or column show, as shares.
type Rim struct {
	Outer, Inner float64 // the lines along it
	Rungs        float64 // the lines between its cells
}

// Rim looks at the row or column on one side.
func (g Grid) Rim(img *raster.Raster, side Side) Rim {
	g = g.turned(int(side))
	cols := float64(g.Size.Cols)
	var rim Rim
	for col := range g.Size.Cols {
		x := float64(col)
		rim.Outer += g.seam(img, x, 0, level) / cols
		rim.Inner += g.seam(img, x, 1, level) / cols
		if col > 0 {
			rim.Rungs += g.seam(img, x, 0, upright) / (cols - 1)
		}
	}
	return rim
}

// GuttersGoOn reports whether the row or column on one side has the same
// gutters between its cells as the middle of the grid.
func (g Grid) GuttersGoOn(img *raster.Raster, side Side) bool {
	g = g.turned(int(side))
	likeness, middle := 0.0, g.Size.Rows/2
	for col := 1; col < g.Size.Cols; col++ {
		x := float64(col)
		own, shows, best := g.section(img, x, 0, upright), g.seam(img, x, 0, upright), 0.0
		for row := max(1, middle-1); row <= min(g.Size.Rows-1, middle+1); row++ {
			model := g.section(img, x, float64(row), upright)
			best = max(best, math.Abs(floats.Dot(own.shape(), model.shape())))
			if own.sameCentre(model) {
				best = max(best, shows)
			}
		}
		likeness += best
	}
	return likeness > 0.62*float64(g.Size.Cols-1)
}

// Guttered is the share of Seams above which a grid counts as having gutters.
const Guttered = 0.7

// Seams returns the share of the borders between cells that show as lines.
func (g Grid) Seams(img *raster.Raster) float64 {
	const enough = 24 // cells
	shown, borders := 0.0, 0.0
	for i := range min(g.Size.Cells(), enough) {
		// A prime stride scatters the samples, and visits no cell twice.
		row, col := g.Size.RowCol(i * 37 % g.Size.Cells())
		if col > 0 {
			shown, borders = shown+g.seam(img, float64(col), float64(row), upright), borders+1
		}
		if row > 0 {
			shown, borders = shown+g.seam(img, float64(col), float64(row), level), borders+1
		}
	}
	return shown / borders
}

// A section is the colours across the side of a cell, at stations along it.
type section [stations][steps]raster.Colour

const stations, steps = 4, 17

// section takes the side that runs down or right from a corner, measured in cells.
func (g Grid) section(img *raster.Raster, x, y float64, family int) (s section) {
	const reach = 0.24 // in cells, to either side
	const step = 2 * reach / (steps - 1)
	view := geom.ViewOf(g.Corners)
	at := func(along, across float64) geom.Point {
		if family == level {
			along, across = across, along
		}
		return view.At((x+across)/float64(g.Size.Cols), (y+along)/float64(g.Size.Rows))
	}
	from, to := at(0.45, -step/2), at(0.55, step/2)
	width, height := math.Abs(to.X-from.X), math.Abs(to.Y-from.Y)
	for station := range stations {
		for i := range steps {
			s[station][i] = img.Mean(at(0.23+0.18*float64(station), float64(i)*step-reach), width, height)
		}
	}
	return s
}

// shape is how sharply brightness bends at each step, scaled to a length of 1.
// Gutters of one style have one shape, whatever lies beside them.
func (s section) shape() []float64 {
	bends := make([]float64, steps-2)
	for _, colours := range s {
		for i := range bends {
			for c := range 3 {
				bends[i] += float64(colours[i][c] - 2*colours[i+1][c] + colours[i+2][c])
			}
		}
	}
	return floats.ScaleTo(bends, 1/(floats.Norm(bends, 2)+1e-3), bends)
}

// sameCentre reports whether two sections run along one colour.
func (s section) sameCentre(other section) bool {
	for station := range stations {
		if s[station][steps/2].Distance(other[station][steps/2]) > sameColour {
			return false
		}
	}
	return true
}

// seam tells, from 0 to 1, how plainly a line runs along the side of a cell. A
// line is a change of colour that keeps its place, and stands out from the texture.
func (g Grid) seam(img *raster.Raster, x, y float64, family int) float64 {
	const near = 5 // steps within which the line must lie
	var changes [steps - 2][stations]float64
	for station, colours := range g.section(img, x, y, family) {
		for i := range changes {
			changes[i][station] = colours[i].Distance(colours[i+2])
		}
	}
	var lines [len(changes)]float64
	for i := range changes {
		slices.Sort(changes[i][:])
		lines[i] = (changes[i][0] + changes[i][1]) / 2
	}
	middle := len(lines) / 2
	line := slices.Max(lines[middle-near : middle+near+1])
	slices.Sort(lines[:])
	return min(max(line/(2*lines[len(lines)/3]+3)-1, 0), 1)
}

// fitted drops the outer rows and columns that lie off the board, and adds
// those that were missed, going by whether they have seams like the rest.
func (g Grid) fitted(img *raster.Raster) Grid {
	usual := g.Seams(img)
	if usual < 0.4 {
		return g
	}
	for _, side := range Sides {
		for smaller, ok := g.Grown(side, -1); ok && g.Rim(img, side).Rungs < 0.3*usual; smaller, ok = g.Grown(side, -1) {
			g = smaller
		}
	}
	for _, side := range Sides {
		for larger, ok := g.Grown(side, 1); ok && larger.Within(img.Bounds()); larger, ok = g.Grown(side, 1) {
			if larger.Rim(img, side).Rungs < 0.65*usual {
				break
			}
			g = larger
		}
	}
	return g
}
