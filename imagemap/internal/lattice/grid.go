package lattice

import (
	"image"

	"slidewise/core"
	"slidewise/imagemap/internal/geom"
)

// Grid is a board's place in an image.
type Grid struct {
	Corners geom.Quad
	Size    core.Size
}

// Side is one of a grid's four sides, counted clockwise from the top.
type Side int

// Sides lists the top, right, bottom and left.
var Sides = [4]Side{0, 1, 2, 3}

// Cell returns the mean width and height of a cell.
func (g Grid) Cell() (width, height float64) {
	width, height = g.Corners.Sides()
	return width / float64(g.Size.Cols), height / float64(g.Size.Rows)
}

// Depth counts the rows or columns between a cell and one side.
func (g Grid) Depth(cell int, side Side) int {
	row, col := g.Size.RowCol(cell)
	return [...]int{row, g.Size.Cols - 1 - col, g.Size.Rows - 1 - row, col}[side]
}

// Near reports whether each corner is within some cells of the grid's own.
func (g Grid) Near(corners geom.Quad, cells float64) bool {
	return geom.Apart(g.Corners, corners) <= cells*min(g.Cell())
}

// Within reports whether the grid stays in bounds, give or take part of a cell.
func (g Grid) Within(bounds image.Rectangle) bool {
	return geom.Bounds(g.Corners).In(bounds.Inset(-1 - int(0.4*min(g.Cell()))))
}

// Turned returns the grid as read a quarter turn further clockwise.
func (g Grid) Turned() Grid {
	q := g.Corners
	return Grid{geom.Quad{q[1], q[2], q[3], q[0]}, core.Size{Cols: g.Size.Rows, Rows: g.Size.Cols}}
}

func (g Grid) turned(times int) Grid {
	for range times {
		g = g.Turned()
	}
	return g
}

// Grown adds rows or columns on one side, or removes them if lines is negative.
// It reports whether the result could be a board.
func (g Grid) Grown(side Side, lines int) (Grid, bool) {
	g = g.turned(int(side))
	g.Corners = geom.ViewOf(g.Corners).Part(0, -float64(lines)/float64(g.Size.Rows), 1, 1)
	g.Size.Rows += lines
	return g.turned(len(Sides) - int(side)), g.Size.Validate() == nil && g.Corners.Convex()
}
