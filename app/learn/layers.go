// Package learn teaches the layer method: a coach for any board, animated
// lessons, and practice deals.
package learn

import (
	"fmt"
	"slices"

	"slidewise/core"
)

// A layer is a row or column that is finished and then left alone, or the 2x2
// block that remains after all of them.
type layer struct {
	name   string    // such as "row 1"
	cells  []int     // in the order they are filled
	inward core.Move // from the layer toward the unfinished part of the board
}

// peel lists the layers of a goal in the order they are solved. It always
// shortens the longer side, from an edge that does not hold the gap's home.
func peel(goal core.Board) []layer {
	size := goal.Size()
	gapRow, gapCol := size.RowCol(goal.GapCell())
	rows, cols := span{0, size.Rows - 1}, span{0, size.Cols - 1}
	var layers []layer
	for rows.length() > 2 || cols.length() > 2 {
		if rows.length() >= cols.length() {
			row, inward := rows.trim(gapRow, core.Down)
			layers = append(layers, layer{fmt.Sprintf("row %d", row+1), block(size, span{row, row}, cols), inward})
		} else {
			col, inward := cols.trim(gapCol, core.Right)
			layers = append(layers, layer{fmt.Sprintf("column %d", col+1), block(size, rows, span{col, col}), inward})
		}
	}
	return append(layers, layer{name: "the last 2×2", cells: block(size, rows, cols)})
}

// span is a range of rows or columns, both ends included.
type span struct{ first, last int }

func (s span) length() int { return s.last - s.first + 1 }

// trim takes off the first line, or the last if the first must be kept. It
// returns that line and the way from it to the rest.
func (s *span) trim(keep int, forward core.Move) (int, core.Move) {
	if s.first == keep {
		s.last--
		return s.last + 1, forward.Opposite()
	}
	s.first++
	return s.first - 1, forward
}

func block(size core.Size, rows, cols span) []int {
	var cells []int
	for row := rows.first; row <= rows.last; row++ {
		for col := cols.first; col <= cols.last; col++ {
			cells = append(cells, size.Cell(row, col))
		}
	}
	return cells
}

// inPlace counts the cells, from the first, that hold what the goal has there.
func inPlace(p core.Puzzle, cells []int) int {
	wrong := slices.IndexFunc(cells, func(cell int) bool { return p.Start().At(cell) != p.Goal().At(cell) })
	if wrong < 0 {
		return len(cells)
	}
	return wrong
}

// finished returns the layers that are complete, up to the first that is not.
func finished(p core.Puzzle, layers []layer) []layer {
	for i, l := range layers {
		if inPlace(p, l.cells) < len(l.cells) {
			return layers[:i]
		}
	}
	return layers
}

// Placed returns the cells that the method has filled so far. It leaves out
// tiles that are home by chance, since those will have to make way.
func Placed(p core.Puzzle) []int {
	cells := cellsOf(peel(p.Goal()))
	return cells[:inPlace(p, cells)]
}

func cellsOf(layers []layer) []int {
	var cells []int
	for _, l := range layers {
		cells = append(cells, l.cells...)
	}
	return cells
}
