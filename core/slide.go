package core

import (
	"fmt"
	"slices"
)

// IllegalMoveError reports a move for which there is no tile to slide.
type IllegalMoveError struct {
	Number int // the move's place in the route, from 1
	Move   Move
}

func (e *IllegalMoveError) Error() string {
	edge := [...]string{Up: "bottom", Down: "top", Left: "right", Right: "left"}[e.Move]
	return fmt.Sprintf("move %d is illegal: no tile can slide %v, because the gap is at the %s edge", e.Number, e.Move, edge)
}

// mover returns the cell of the tile that m would slide, and false if there is
// none.
func (b Board) mover(m Move) (cell int, ok bool) {
	return b.size.Neighbour(b.gap, m.Opposite())
}

// Slide makes a move. If it is not legal, it returns b and false.
func (b Board) Slide(m Move) (Board, bool) {
	from, ok := b.mover(m)
	b.swap(from, b.gap)
	return b, ok
}

// Follow makes every move of a route. At an illegal one it returns the board
// reached so far and an *IllegalMoveError.
func (b Board) Follow(route Route) (Board, error) {
	for i, m := range route {
		from, ok := b.size.Neighbour(b.gap, m.Opposite())
		if !ok {
			return b, &IllegalMoveError{Number: i + 1, Move: m}
		}
		b.swap(from, b.gap)
	}
	return b, nil
}

// Push returns the moves made by pushing the tile in a cell toward the gap,
// with every tile between them. It is empty unless the two are in line.
func (b Board) Push(cell int) Route {
	row, col := b.size.RowCol(cell)
	gapRow, gapCol := b.size.RowCol(b.gap)
	var m Move
	switch {
	case col == gapCol && row > gapRow:
		m = Up
	case col == gapCol && row < gapRow:
		m = Down
	case row == gapRow && col > gapCol:
		m = Left
	case row == gapRow && col < gapCol:
		m = Right
	default:
		return nil
	}
	return slices.Repeat(Route{m}, b.size.Distance(cell, b.gap))
}
