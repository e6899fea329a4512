package grid

import "slidewise/core"

// Symmetry mirrors a board's rows and columns, then swaps the two axes. The
// zero Symmetry changes nothing.
type Symmetry struct {
	FlipRows, FlipCols, Transpose bool
}

// Canonical returns the symmetry that makes a board at least as wide as it is
// tall and brings the gap's home into the top left quarter, on or above the
// diagonal of a square. Goals that mirror each other then share their tables.
func Canonical(size core.Size, gapHome int) Symmetry {
	row, col := size.RowCol(gapHome)
	s := Symmetry{FlipRows: 2*row >= size.Rows, FlipCols: 2*col >= size.Cols}
	row, col = size.RowCol(s.Cell(size, gapHome))
	s.Transpose = size.Rows > size.Cols || size.Rows == size.Cols && row > col
	return s
}

// Size returns the shape that s gives a board.
func (s Symmetry) Size(size core.Size) core.Size {
	if s.Transpose {
		return core.Size{Cols: size.Rows, Rows: size.Cols}
	}
	return size
}

// Cell returns where s takes a cell of a board of the given size.
func (s Symmetry) Cell(size core.Size, cell int) int {
	row, col := size.RowCol(cell)
	if s.FlipRows {
		row = size.Rows - 1 - row
	}
	if s.FlipCols {
		col = size.Cols - 1 - col
	}
	if s.Transpose {
		row, col = col, row
	}
	return s.Size(size).Cell(row, col)
}

// Apply returns the mirrored position, which is exactly as hard as p.
func (s Symmetry) Apply(p Position) Position {
	homes := make([]uint8, len(p.Homes))
	for cell, home := range p.Homes {
		homes[s.Cell(p.Size, cell)] = uint8(s.Cell(p.Size, int(home)))
	}
	return Position{Size: s.Size(p.Size), Homes: homes, GapHome: s.Cell(p.Size, p.GapHome)}
}

// Restore turns a route for Apply(p) into one for p.
func (s Symmetry) Restore(route core.Route) core.Route {
	transposed := [...]core.Move{core.Up: core.Left, core.Down: core.Right, core.Left: core.Up, core.Right: core.Down}
	restored := make(core.Route, len(route))
	for i, m := range route {
		if s.Transpose {
			m = transposed[m]
		}
		if down, right := m.Offset(); s.FlipRows && down != 0 || s.FlipCols && right != 0 {
			m = m.Opposite()
		}
		restored[i] = m
	}
	return restored
}
