package exact

import (
	"math/bits"
	"slices"

	"slidewise/core"
	"slidewise/core/solve/internal/grid"
)

// LowerBound returns a cost that no route for p is below. It takes no search.
func LowerBound(p grid.Position, metric core.Metric) int {
	ls := newLines(p.Size, p.GapHome)
	if metric != core.Clicks {
		return ls.tileBound(p.Homes)
	}
	// Clicks along rows and along columns take turns.
	across, down := ls.crossings(p.Homes, byCol).most(), ls.crossings(p.Homes, byRow).most()
	return max(across+down, 2*max(across, down)-1)
}

// A gauge bounds the steps from boards to the goal.
type gauge interface {
	// start prepares a layer that holds only the start, and reports whether the
	// goal may be in reach.
	start(l *layer) bool
	// sift drops from b.alive the children of l that cannot reach the goal in time.
	sift(l *layer, b *brood)
	// inherit gives the nodes of next, which are those in b.alive, their cursors.
	inherit(l *layer, b *brood, next *layer)
}

// The two ways to divide a board into lines.
const (
	byRow = iota
	byCol
)

// lines bounds a board without tables, by the rows and columns of its tiles.
type lines struct {
	size    core.Size
	gapHome uint8
	of      [2][256]uint8 // each cell's row and column
}

func newLines(size core.Size, gapHome int) *lines {
	ls := &lines{size: size, gapHome: uint8(gapHome)}
	for cell := range size.Cells() {
		row, col := size.RowCol(cell)
		ls.of[byRow][cell], ls.of[byCol][cell] = uint8(row), uint8(col)
	}
	return ls
}

func (*lines) inherit(*layer, *brood, *layer) {}

// tileBound adds to the tiles' distances from home two moves for each tile that
// must leave its home line to let others pass.
func (ls *lines) tileBound(board []uint8) int {
	bound := grid.Position{Size: ls.size, Homes: board, GapHome: int(ls.gapHome)}.Manhattan()
	for by, count := range []int{ls.size.Rows, ls.size.Cols} {
		for line := range count {
			bound += 2 * ls.blockers(board, by, uint8(line))
		}
	}
	return bound
}

// blockers counts the tiles at home in a line, less the most that are in order.
func (ls *lines) blockers(board []uint8, by int, line uint8) int {
	cell, stride, length := int(line)*ls.size.Cols, 1, ls.size.Cols
	if by == byCol {
		cell, stride, length = int(line), ls.size.Cols, ls.size.Rows
	}
	var present, ends uint32 // ends marks the lowest end of a rising run of each length
	for ; length > 0; cell, length = cell+stride, length-1 {
		if tile := board[cell]; ls.of[by][tile] == line && tile != ls.gapHome {
			bit := uint32(1) << ls.of[1-by][tile]
			above := ends & -bit
			present, ends = present|bit, ends&^(above&-above)|bit
		}
	}
	return bits.OnesCount32(present &^ ends)
}

// conflicts is the gauge that follows tileBound.
type conflicts struct{ *lines }

func (g conflicts) start(l *layer) bool { return l.allow(0, g.tileBound(l.boards)) }

func (g conflicts) sift(l *layer, b *brood) {
	b.alive = slices.DeleteFunc(b.alive, func(i int32) bool {
		child := &b.children[i]
		if !g.raises(l.board(int(child.parent)), child.place, child.from) {
			return false
		}
		child.slack[0]--
		return child.slack[0] == spent
	})
}

// raises reports whether sliding a tile into the gap raises tileBound. If not,
// it lowers it.
func (g conflicts) raises(board []uint8, from, to uint8) bool {
	by := byRow
	if g.of[byRow][from] == g.of[byRow][to] {
		by = byCol
	}
	old, next, home := g.of[by][from], g.of[by][to], g.of[by][board[from]]
	away := (next > old) == (home <= min(old, next))
	if home != old && home != next {
		return away
	}
	before := g.blockers(board, by, home)
	board[from], board[to] = board[to], board[from]
	after := g.blockers(board, by, home)
	board[from], board[to] = board[to], board[from]
	return away == (before == after)
}

// borders holds, for the border after each line, the tiles that must cross it.
// A click takes at most one tile across each.
type borders [core.MaxSide]int16

func (b borders) most() int { return int(slices.Max(b[:])) }

func (ls *lines) crossings(board []uint8, by int) (b borders) {
	for cell, tile := range board {
		if tile != ls.gapHome {
			at, home := ls.of[by][cell], ls.of[by][tile]
			b[min(at, home)]++
			b[max(at, home)]--
		}
	}
	for i := 1; i < len(b); i++ {
		b[i] += b[i-1]
	}
	return b
}

// traffic is the gauge that allows a click for each tile at the busiest border.
type traffic struct{ *lines }

func (traffic) start(*layer) bool { return true }

func (g traffic) sift(l *layer, b *brood) {
	// The click to a child crosses lines one way, as will every second click after.
	by, clicks := byCol-l.graph.Colour(l.nodes[0].place), l.left/2
	var most [core.MaxSide]int
	parent := -1
	b.alive = slices.DeleteFunc(b.alive, func(i int32) bool {
		child := &b.children[i]
		if parent != int(child.parent) {
			parent = int(child.parent)
			board, from := l.board(parent), l.graph.From[l.nodes[parent].place]
			counts := g.crossings(board, by)
			most[0] = counts.most()
			for line := 1; line < len(from); line++ {
				if int(g.of[by][board[from[line].Via]]) < line {
					counts[line-1]--
				} else {
					counts[line-1]++
				}
				most[line] = counts.most()
			}
		}
		child.slack[0] = uint8(clicks - most[child.step])
		return most[child.step] > clicks
	})
}
