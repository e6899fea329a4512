package lattice

import (
	"math"
	"slices"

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

// seam tells, from 0 to 1, how plainly a line runs along the side of a cell,
// down or right from a corner that is measured in cells. A line is a change of
// colour that keeps its place all along, and stands out from the texture.
func (g Grid) seam(img *raster.Raster, x, y float64, family int) float64 {
	const stations, steps, reach, near = 4, 17, 0.24, 4 // near: steps within which the line must lie
	view := geom.ViewOf(g.Corners)
	at := func(along, across float64) geom.Point {
		if family == level {
			along, across = across, along
		}
		return view.At((x+across)/float64(g.Size.Cols), (y+along)/float64(g.Size.Rows))
	}
	const step = 2 * reach / (steps - 1)
	from, to := at(0.45, -step/2), at(0.55, step/2)
	width, height := math.Abs(to.X-from.X), math.Abs(to.Y-from.Y)
	var changes [steps - 2][stations]float64
	for station := range stations {
		var colours [steps]raster.Colour
		for i := range colours {
			colours[i] = img.Mean(at(0.23+0.18*float64(station), float64(i)*step-reach), width, height)
		}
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
