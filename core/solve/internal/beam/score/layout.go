package score

import (
	"cmp"
	"math"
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

// Layout is the geometry of one size and one home of the gap.
type Layout struct {
	size    core.Size
	gapHome int
	stride  int
	masks   int     // where they begin in a Board
	points  []point // for each cell
}

// point is a row and a column, counted from the gap's home.
type point struct{ row, col int }

// NewLayout returns the layout of p and of every position that p leads to.
func NewLayout(p grid.Position) *Layout {
	l := &Layout{size: p.Size, gapHome: p.GapHome, stride: p.Size.Cols + 1}
	l.masks = (p.Size.Rows+2)*l.stride + 1
	gapRow, gapCol := p.Size.RowCol(p.GapHome)
	for cell := range p.Homes {
		row, col := p.Size.RowCol(cell)
		l.points = append(l.points, point{row - gapRow, col - gapCol})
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
func (l *Layout) staircase(masks []uint16) (cells int32) {
	homeRow, homeBit := -l.points[0].row, uint16(1)<<(-l.points[0].col&15)
	var above, below uint16
	width := func(mask uint16) int32 {
		if mask == 0 {
			return 0
		}
		return int32(bits.Len16(mask|homeBit) - bits.TrailingZeros16(mask|homeBit))
	}
	for _, mask := range masks[:homeRow] {
		above |= mask
		cells += width(above)
	}
	for row := len(masks) - 1; row > homeRow; row-- {
		below |= masks[row]
		cells += width(below)
	}
	return cells + width(above|below|masks[homeRow])
}

// index finds a cell in a Board.
func (l *Layout) index(cell int) int { return l.corner(cell) + l.stride + 1 }

// corner finds the top left of the window around a cell in a Board.
func (l *Layout) corner(cell int) int {
	return l.points[cell].row - l.points[0].row + cell
}

func (l *Layout) occupant(cell, home int) uint16 {
	if home == l.gapHome {
		return uint16(home)<<8 | gapCode
	}
	at, to := l.points[cell], l.points[home]
	return uint16(home)<<8 | uint16(band(to.row-at.row)*bands+band(to.col-at.col))
}

// band tells short ways apart exactly and long ones roughly.
func band(span int) uint8 {
	width := [core.MaxSide]uint8{0, 1, 2, 3, 4, 4, 5, 5, 5, 6, 6, 6, 6, 6, 6, 6}
	if span < 0 {
		return bands/2 - width[-span]
	}
	return bands/2 + width[span]
}

// places lists the biases and gains that the window around a cell adds up. They
// tell it where it lies from the gap's home and from each wall.
func (l *Layout) places(cell int) [8]int {
	const walls = 1 + 2*spans
	const nearby = walls + 4*core.MaxSide
	at := l.points[cell]
	row, col := l.size.RowCol(cell)
	clamp := func(span int) int { return min(max(span, -near), near) + near }
	return [...]int{
		0,
		1 + spans/2 + at.row,
		1 + spans + spans/2 + at.col,
		walls + row,
		walls + core.MaxSide + col,
		walls + 2*core.MaxSide + l.size.Rows - 1 - row,
		walls + 3*core.MaxSide + l.size.Cols - 1 - col,
		nearby + clamp(at.row)*(2*near+1) + clamp(at.col),
	}
}

// tileWeights visits the weights that a tile adds to the score by itself, each
// with its factor. Most stand for one step of the tile's way, so that what is
// learned about short ways cannot put a bump in long ones.
func (l *Layout) tileWeights(cell, home int, visit func(weight int, factor float32)) {
	const table, centre = spans * spans, spans * spans / 2
	at, to := l.points[cell], l.points[home]
	rows, cols := at.row-to.row, at.col-to.col
	straight := math.Sqrt(float64(rows*rows + cols*cols))
	visit(curvedWeight, float32(straight*math.Sqrt(straight)/4))
	visit(straightWeight, float32(straight))
	for row := at.row; row != to.row; row -= cmp.Compare(rows, 0) {
		visit(tileStart+centre+to.row*spans+row, 1)
	}
	for col := at.col; col != to.col; col -= cmp.Compare(cols, 0) {
		visit(tileStart+table+centre+to.col*spans+col, 1)
	}
	for step := range l.distance(cell, home) {
		visit(tileStart+2*table+l.distance(home, l.gapHome)*spans+step, 1)
	}
}

// distance is Size.Distance without its divisions.
func (l *Layout) distance(a, b int) int {
	rows, cols := l.points[a].row-l.points[b].row, l.points[a].col-l.points[b].col
	return max(rows, -rows) + max(cols, -cols)
}
