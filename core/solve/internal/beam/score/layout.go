package score

import (
	"math/bits"

	"slidewise/core"
	"slidewise/core/solve/internal/grid"
)

// Board is a position in the form that is quickest to score.
//
// First come the cells, with walls around them so that every window is whole;
// the wall that ends one row also begins the next. A cell's low byte is its
// occupant's code, and its high byte the occupant's home. Then come the masks:
// for each row, a bit for each cell that holds the gap or a misplaced tile.
type Board []uint16

func (b Board) code(i int) uint8 { return uint8(b[i]) }

func (b Board) home(i int) uint8 { return uint8(b[i] >> 8) }

// MaxBoardLen is the length of the largest Board.
const MaxBoardLen = (core.MaxSide+2)*(core.MaxSide+1) + 1 + core.MaxSide

// Layout is the geometry of one size and one home of the gap.
type Layout struct {
	size    core.Size
	gapHome int
	stride  int
	masks   int     // where they begin in a Board
	points  []point // for each cell, from the gap's home
}

func newLayout(size core.Size, gapHome int) Layout {
	l := Layout{size: size, gapHome: gapHome, stride: size.Cols + 1, points: make([]point, size.Cells())}
	l.masks = (size.Rows+2)*l.stride + 1
	gapRow, gapCol := size.RowCol(gapHome)
	for cell := range l.points {
		row, col := size.RowCol(cell)
		l.points[cell] = point{row - gapRow, col - gapCol}
	}
	return l
}

// BoardLen returns the length of a Board.
func (l *Layout) BoardLen() int { return l.masks + l.size.Rows }

// Board converts a position.
func (l *Layout) Board(p grid.Position) Board {
	b := make(Board, l.BoardLen())
	for i := range l.masks {
		b[i] = wallCode
	}
	for cell, home := range p.Homes {
		b[l.index(cell)] = l.occupant(cell, int(home))
		if row, col := l.size.RowCol(cell); int(home) != cell || cell == l.gapHome {
			b[l.masks+row] |= 1 << col
		}
	}
	return b
}

// staircase counts the cells that lie between the gap's home and the gap or any
// misplaced tile. Keeping it small keeps tiles from being stranded.
func (l *Layout) staircase(masks []uint16) int32 {
	homeRow, homeBit := -l.points[0].row, uint32(1)<<(-l.points[0].col&15)
	var above, below uint32
	var cells int
	for _, mask := range masks[:homeRow] {
		above |= uint32(mask)
		cells += stairWidth(above, homeBit)
	}
	for row := len(masks) - 1; row > homeRow; row-- {
		below |= uint32(masks[row])
		cells += stairWidth(below, homeBit)
	}
	return int32(cells + stairWidth(above|below|uint32(masks[homeRow]), homeBit))
}

func stairWidth(mask, homeBit uint32) int {
	if mask == 0 {
		return 0
	}
	return bits.Len32(mask|homeBit) - bits.TrailingZeros32(mask|homeBit)
}

// index finds a cell in a Board.
func (l *Layout) index(cell int) int { return l.corner(cell) + l.stride + 1 }

// corner finds the top left of the window around a cell in a Board.
func (l *Layout) corner(cell int) int { return l.points[cell].row - l.points[0].row + cell }

// slot finds a cell in the window around centre, or returns windowCells.
func (l *Layout) slot(centre, cell int) int {
	if offset := l.points[cell].minus(l.points[centre]); offset.within(1) {
		return offset.number(1)
	}
	return windowCells
}

func (l *Layout) occupant(cell, home int) uint16 {
	if home == l.gapHome {
		return uint16(home<<8 | gapCode)
	}
	return uint16(home<<8 | wayCode(l.points[home].minus(l.points[cell])))
}
