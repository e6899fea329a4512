package match

import (
	"math"
	"slices"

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
func (f *Fit) Believable() bool { return f.clarity() > f.luck() && f.Flawless() }

// Conclusive reports whether the fit is so good that no other need be tried.
func (f *Fit) Conclusive() bool {
	return f.Believable() && f.clarity() > 2+f.luck() && f.strangeShare() == 0 && !f.solved() && f.seams > lattice.Guttered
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

// luck is the clarity that the best of many wrong guesses may reach. With no
// seams to vouch for the grid, a repeating pattern may reach more.
func (f *Fit) luck() float64 {
	return 0.3 + 7.5/float64(len(f.pieces)-1) + min(max(4*(0.8-f.seams), 0), 0.8)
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
