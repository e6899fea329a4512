// Package core models sliding puzzles: boards, moves, goals and solvability.
//
// A puzzle is a start and a goal that hold the same labels. Labels may skip a
// number, as when a picture's first piece is missing, or repeat, as when pieces
// look the same. Cells are numbered from 0, row by row.
package core

import "fmt"

// The shortest and longest side a board may have.
const (
	MinSide = 2
	MaxSide = 16
)

const maxCells = MaxSide * MaxSide

// Size is a board's shape.
type Size struct {
	Cols int `json:"cols"`
	Rows int `json:"rows"`
}

// Square returns the size with side columns and side rows.
func Square(side int) Size { return Size{Cols: side, Rows: side} }

// Validate refuses a size outside the supported range.
func (s Size) Validate() error {
	if min(s.Cols, s.Rows) < MinSide || max(s.Cols, s.Rows) > MaxSide {
		return fmt.Errorf("a %v board is not supported: each side must be from %d to %d", s, MinSide, MaxSide)
	}
	return nil
}

// String writes columns by rows, such as "4x3".
func (s Size) String() string { return fmt.Sprintf("%dx%d", s.Cols, s.Rows) }

// Cells counts the cells, the gap's included.
func (s Size) Cells() int { return s.Cols * s.Rows }

// Cell returns the cell at a row and column, both counted from 0.
func (s Size) Cell(row, col int) int { return row*s.Cols + col }

// RowCol is the inverse of Cell.
func (s Size) RowCol(cell int) (row, col int) { return cell / s.Cols, cell % s.Cols }

// CellName words a cell as people count, such as "row 2, column 4".
func (s Size) CellName(cell int) string {
	row, col := s.RowCol(cell)
	return fmt.Sprintf("row %d, column %d", row+1, col+1)
}

// Distance counts the rows plus the columns between two cells.
func (s Size) Distance(a, b int) int {
	rowA, colA := s.RowCol(a)
	rowB, colB := s.RowCol(b)
	return max(rowA-rowB, rowB-rowA) + max(colA-colB, colB-colA)
}

// Neighbour returns the cell one step from cell in the direction of m, and
// false at the board's edge.
func (s Size) Neighbour(cell int, m Move) (int, bool) {
	row, col := s.RowCol(cell)
	down, right := m.Offset()
	row, col = row+down, col+right
	if row < 0 || row >= s.Rows || col < 0 || col >= s.Cols {
		return cell, false
	}
	return s.Cell(row, col), true
}
