package match

import (
	"slices"

	"slidewise/core"
	"slidewise/imagemap/internal/geom"
	"slidewise/imagemap/internal/lattice"
)

// Flawless reports whether nothing speaks against the fit. Little may speak
// for it, if the pieces are plain.
func (f *Fit) Flawless() bool {
	return f.strangeShare() <= 0.2 && !f.strangeSide() && !f.IsCopy() && !f.falseGap() && !f.tooFine() && !f.idle()
}

// idle reports whether the fit may rest only on what has not moved, which any
// grid matches: a nearly solved board, or two views of one window. Moved tiles
// that match can rule that out, or else a grid that looks like a board.
func (f *Fit) idle() bool {
	witnesses := 0
	for cell := range f.pieces {
		if cell != f.gap && f.moved(cell) && f.lead(cell) > 1 && !f.Strange(cell) {
			witnesses++
		}
	}
	if strangers := f.Strangers(); witnesses >= 2 || strangers > 0 {
		return witnesses <= strangers
	}
	bounds := f.captureImage.Bounds()
	inside := geom.Bounds(f.board.Corners).In(bounds.Inset(-2 - bounds.Dx()/50))
	return !inside || (f.seams < lattice.Guttered && (len(f.pieces) <= 6 || !f.pictureSpans()))
}

// Strange reports whether a tile does not look like its piece at all, or the
// gap may be a tile: it is busy, or looks just like the missing piece.
func (f *Fit) Strange(cell int) bool {
	if cell == f.gap {
		return f.cellLooks[cell].detail > 500 || (f.gapLikeness > sameLikeness && f.own(cell).pattern < 50 && !f.gapDrawn())
	}
	own := f.own(cell)
	detail := f.cellLooks[cell].detail + f.pieceLooks[f.pieces[cell]].detail
	return own.pattern > 0.3*detail+min(3*f.usual.pattern, 30)+4 || own.mean > 100+min(20*f.usual.mean, 800)+detail/2
}

// Strangers counts the tiles that are Strange.
func (f *Fit) Strangers() int {
	strange := 0
	for cell := range f.pieces {
		if f.Strange(cell) {
			strange++
		}
	}
	return strange
}

func (f *Fit) strangeShare() float64 { return min(1, float64(f.Strangers())/float64(len(f.pieces)-1)) }

// strangeSide reports whether most of an outer row or column is strange, as when
// the grid has slipped off the board by one cell.
func (f *Fit) strangeSide() bool {
	for _, side := range lattice.Sides {
		tiles, strange := 0, 0
		for cell := range f.pieces {
			if cell != f.gap && f.board.Depth(cell, side) == 0 {
				tiles++
				if f.Strange(cell) {
					strange++
				}
			}
		}
		if 2*strange > tiles {
			return true
		}
	}
	return false
}

func (f *Fit) solved() bool { return slices.IsSorted(f.pieces) }

// IsCopy reports whether the board is only the completed picture again: nearly
// every piece suits its own place, and so does the missing one.
func (f *Fit) IsCopy() bool {
	moved := 0
	for cell := range f.pieces {
		if f.moved(cell) {
			moved++
		}
	}
	return moved <= len(f.pieces)/10 && f.gapLikeness > sameLikeness && !f.gapDrawn() && f.clarity() > f.luck()
}

// falseGap reports whether the gap is busy and still shows some of the missing
// piece. Then the grid is too coarse, or the true gap lies outside it.
func (f *Fit) falseGap() bool {
	return f.gapLikeness > 0.3 && f.cellLooks[f.gap].detail > 100 && !(f.gapLikeness > sameLikeness && f.gapDrawn())
}

// gapDrawn reports whether the picture has a gap in place of the missing piece.
// Without gutters to show a board, a weak sign of one is chance.
func (f *Fit) gapDrawn() bool {
	sign := f.drawnGap[f.pieces[f.gap]]
	return sign > 3 || (sign > 0 && f.seams > lattice.Guttered)
}

// moved reports whether a cell clearly holds another piece than its own.
func (f *Fit) moved(cell int) bool { return f.costs[cell][cell] > f.costs[cell][f.pieces[cell]]+1 }

// Calm counts the rows or columns, from one side in, in which no tile has moved.
func (f *Fit) Calm(side lattice.Side) int {
	calm := len(f.pieces)
	for cell := range f.pieces {
		if f.moved(cell) && !f.Strange(cell) {
			calm = min(calm, f.board.Depth(cell, side))
		}
	}
	return calm
}

// tooFine reports whether the cells have moved in blocks, as they do when each
// is only part of a tile. Sliding moves neighbours together too, but only by
// one step along their own line.
func (f *Fit) tooFine() bool {
	size := f.board.Size
	for _, along := range []core.Move{core.Right, core.Down} {
		moved, inBlocks := 0, 0
		for cell, piece := range f.pieces {
			if cell == piece || cell == f.gap || f.lead(cell) < 1 {
				continue
			}
			moved++
			for _, way := range []core.Move{along, along.Opposite()} {
				next, onBoard := size.Neighbour(cell, way)
				mate, inPicture := size.Neighbour(piece, way)
				if onBoard && inPicture && f.pieces[next] == mate && next != piece && mate != cell {
					inBlocks++
					break
				}
			}
		}
		if moved >= 6 && float64(inBlocks) > 0.8*float64(moved) {
			return true
		}
	}
	return false
}
