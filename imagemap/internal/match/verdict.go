package match

import (
	"math"
	"slices"

	"slidewise/core"
	"slidewise/imagemap/internal/assign"
	"slidewise/imagemap/internal/geom"
	"slidewise/imagemap/internal/lattice"
)

// Board returns the grid in the capture, which ends at the outer tiles' edges.
func (f *Fit) Board() lattice.Grid {
	grid := f.board.Grid
	x := max(0, 1-f.board.fill.X) / 2 / float64(grid.Size.Cols)
	y := max(0, 1-f.board.fill.Y) / 2 / float64(grid.Size.Rows)
	grid.Corners = geom.ViewOf(grid.Corners).Part(x, y, 1-x, 1-y)
	return grid
}

// Picture returns the grid in the picture.
func (f *Fit) Picture() lattice.Grid { return f.picture.Grid }

// Guess returns the guess that this fit has refined itself to.
func (f *Fit) Guess() Guess { return Guess{f.board.Grid, f.picture.Corners} }

// Pieces returns each cell's piece, from 0, and the gap, which has the missing piece.
func (f *Fit) Pieces() (pieces []int, gap int) { return slices.Clone(f.pieces), f.gap }

// Believable reports whether the capture shows the picture as this fit says.
func (f *Fit) Believable() bool {
	return f.clarity() > f.luck() && f.strangeShare() <= 0.2 && !f.strangeSide() && !f.IsCopy() && !f.partGap() && !f.tooFine()
}

// Conclusive reports whether the fit is so good that no other need be tried.
func (f *Fit) Conclusive() bool {
	return f.Believable() && f.clarity() > 2+f.luck() && f.strangeShare() == 0 && !f.solved() && f.seams > 0.7
}

// clarity is the mean lead of the tiles.
func (f *Fit) clarity() float64 {
	total := 0.0
	for cell := range f.pieces {
		if cell != f.gap {
			total += f.lead(cell)
		}
	}
	return total / float64(len(f.pieces)-1)
}

// lead is that of a tile's piece over the next best, counted only as far as the
// piece explains what is seen.
func (f *Fit) lead(cell int) float64 {
	const plainDetail, fullLead = 20, 5
	own := f.pieces[cell]
	detail := min(f.cellLooks[cell].detail, f.pieceLooks[own].detail)
	lead := min(fullLead, math.Log((detail+plainDetail)/(f.own(cell).pattern+0.5)))
	for piece, cost := range f.costs[cell][:len(f.pieces)] {
		if piece != own {
			lead = min(lead, cost-f.costs[cell][own])
		}
	}
	return lead
}

// luck is the clarity that the best of many wrong guesses may reach.
func (f *Fit) luck() float64 { return 0.2 + 7.5/float64(len(f.pieces)-1) }

// Strange reports whether a tile does not look like its piece at all.
func (f *Fit) Strange(cell int) bool {
	own := f.own(cell)
	detail := f.cellLooks[cell].detail + f.pieceLooks[f.pieces[cell]].detail
	return cell != f.gap &&
		(own.pattern > 0.3*detail+min(3*f.usual.pattern, 30)+4 || own.mean > 100+min(20*f.usual.mean, 800)+detail/2)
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

func (f *Fit) strangeShare() float64 { return float64(f.Strangers()) / float64(len(f.pieces)-1) }

// strangeSide reports whether most of an outer row or column is strange, as when
// the grid has slipped off the board by one cell.
func (f *Fit) strangeSide() bool {
	size := f.board.Size
	for _, outwards := range core.Moves() {
		tiles, strange := 0, 0
		for cell := range f.pieces {
			if _, inside := size.Neighbour(cell, outwards); !inside && cell != f.gap {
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
	for cell, piece := range f.pieces {
		if f.costs[cell][cell] > f.costs[cell][piece]+1 {
			moved++
		}
	}
	// Without gutters to show a board, a weak sign of a gap is chance.
	sign := f.drawnGap[f.pieces[f.gap]]
	gapDrawn := sign > 3 || (sign > 0 && f.seams > 0.7)
	return moved <= len(f.pieces)/10 && f.gapLikeness > sameLikeness && !gapDrawn && f.clarity() > f.luck()
}

// partGap reports whether the gap is busy, and in part still shows the missing
// piece. Then the true gap is smaller, and the grid is too coarse.
func (f *Fit) partGap() bool {
	return f.gapLikeness > 0.3 && f.gapLikeness <= sameLikeness && f.cellLooks[f.gap].detail > 100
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

// Rivals returns, for each cell, the cell whose piece would suit it next best,
// and what the change would cost. A cell names itself for the missing piece.
func (f *Fit) Rivals() []assign.Rival {
	n := len(f.pieces)
	rivals := assign.Rivals(f.costs, f.columns)[:n]
	for cell := range rivals {
		if rivals[cell].Row == n {
			rivals[cell].Row = cell
		}
	}
	return rivals
}

// Closest returns the two tiles whose exchange would cost the least.
func (f *Fit) Closest() (cellA, cellB int, regret float64) {
	regret = math.Inf(1)
	for b, pieceB := range f.pieces {
		for a, pieceA := range f.pieces[:b] {
			rise := f.costs[a][pieceB] + f.costs[b][pieceA] - f.costs[a][pieceA] - f.costs[b][pieceB]
			if a != f.gap && b != f.gap && rise < regret {
				cellA, cellB, regret = a, b, rise
			}
		}
	}
	return cellA, cellB, regret
}
