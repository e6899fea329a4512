// Package match pairs the cells of a board in a capture with the pieces of a
// picture. Pairing, lighting and alignment each depend on the other two, so it
// improves them in turn.
package match

import (
	"context"
	"math"
	"slices"

	"slidewise/imagemap/internal/assign"
	"slidewise/imagemap/internal/geom"
	"slidewise/imagemap/internal/lattice"
	"slidewise/imagemap/internal/raster"
)

// Fit is one guess at where the board lies in both images, and what follows.
type Fit struct {
	captureImage, pictureImage *raster.Raster
	board, picture             layout

	light   lighting
	trust   []float32 // in each spot of a patch; sums to 1
	weights []float64 // of each cell in the next fitting; sums to 1

	cellLooks, pieceLooks []look
	drawnGap              []float64  // by piece: see gapSigns
	misfits               [][]misfit // by cell and piece
	usual                 misfit     // of a cell and its own piece

	// costs has a row for each cell and a column for each piece. An extra
	// column stands for the gap, and an extra row for being left out.
	costs       [][]float64
	columns     []int // the best for each row
	pieces      []int // by cell; the gap has the missing piece
	gap         int
	gapLikeness float64 // the share of the gap that looks like the missing piece

	seams float64 // the share of the borders between cells that show
	merit float64 // for ranking against other fits
}

// newFit makes a first pairing, quick and coarse.
func newFit(capture, picture *raster.Raster, guess Guess, seams float64) *Fit {
	whole := geom.Point{X: 1, Y: 1}
	f := &Fit{
		captureImage: capture, pictureImage: picture, seams: seams,
		board:   layout{Grid: guess.Board, guessed: guess.Board.Corners, fill: whole},
		picture: layout{Grid: guess.InPicture(), guessed: guess.Picture, fill: whole},
		usual:   misfit{pattern: 100, mean: 100},
	}
	cells, pieces := f.sample(4)
	f.light = guessLighting(cells, pieces)
	cells = f.relit(cells)
	f.pieces, f.weights = make([]int, len(cells)), make([]float64, len(cells))
	for cell := range cells {
		f.pieces[cell], f.weights[cell] = cell, 1/float64(len(cells))
	}
	f.discountOverlay(cells, pieces) // the usual error is the same for every pairing
	f.pair(cells, pieces)
	f.merit = f.promise()
	f.misfits, f.costs = nil, nil // most guesses go no further, and a large board's take room
	return f
}

// refine improves the fit for some rounds, with side by side spots to a cell.
func (f *Fit) refine(ctx context.Context, side, rounds int) {
	for round := range rounds {
		if ctx.Err() != nil {
			return
		}
		cells, pieces := f.sample(side)
		if round == 0 {
			f.drawnGap = gapSigns(f.picture, pieces, f.picture.Seams(f.pictureImage) > lattice.Guttered)
			f.discountOverlay(f.relit(cells), pieces)
		}
		f.fitLighting(cells, pieces)
		cells = f.relit(cells)
		f.discountOverlay(cells, pieces)
		f.pair(cells, pieces)
		f.align(cells, pieces)
	}
	f.seams = f.board.Seams(f.captureImage)
	f.merit = f.rate()
}

func (f *Fit) sample(side int) (cells, pieces []patch) {
	if side != f.board.side {
		f.board.side, f.picture.side = side, side
		f.trust = slices.Repeat([]float32{1 / float32(side*side)}, side*side)
	}
	return f.board.sample(f.captureImage), f.picture.sample(f.pictureImage)
}

// pair gives each cell but one a piece of its own.
func (f *Fit) pair(cells, pieces []patch) {
	n := len(cells)
	f.cellLooks, f.pieceLooks = make([]look, n), make([]look, n)
	for i := range n {
		f.cellLooks[i], f.pieceLooks[i] = lookOf(cells[i], f.trust), lookOf(pieces[i], f.trust)
	}
	f.misfits = make([][]misfit, n)
	for cell, seen := range f.cellLooks {
		f.misfits[cell] = make([]misfit, n)
		for piece, known := range f.pieceLooks {
			f.misfits[cell][piece] = seen.against(known)
		}
	}
	if f.columns != nil {
		f.usual = f.usualMisfit()
	}
	f.price()
	f.choose(cells, pieces)
	if f.gapLikeness > sameLikeness && f.drawnGap != nil {
		// Every cell has a match, so the picture must show the gap too.
		for piece, sign := range f.drawnGap {
			f.costs[n][piece] -= sign
		}
		f.choose(cells, pieces)
	}
	f.weigh()
}

// sameLikeness is the gapLikeness above which the gap matches the missing piece.
const sameLikeness = 0.85

func (f *Fit) choose(cells, pieces []patch) {
	n := len(cells)
	f.columns = assign.Best(f.costs)
	f.pieces, f.gap = slices.Clone(f.columns[:n]), slices.Index(f.columns, n)
	f.pieces[f.gap] = f.columns[n]
	f.gapLikeness = 0
	near := min(16+6*(f.usual.pattern+f.usual.mean), 400)
	for spot, trust := range f.trust {
		if cells[f.gap][spot].minus(pieces[f.columns[n]][spot]).square() < near {
			f.gapLikeness += float64(trust)
		}
	}
}

func (f *Fit) own(cell int) misfit { return f.misfits[cell][f.pieces[cell]] }

func (f *Fit) usualMisfit() misfit {
	return misfit{
		pattern: median(len(f.pieces), func(cell int) float64 { return f.own(cell).pattern }),
		mean:    median(len(f.pieces), func(cell int) float64 { return f.own(cell).mean }),
	}
}

// weigh lets the cells that fit badly, and may be paired wrongly, count for little.
func (f *Fit) weigh() {
	usual := f.usualMisfit()
	f.weights = make([]float64, len(f.pieces))
	for cell := range f.weights {
		if own := f.own(cell); cell != f.gap {
			f.weights[cell] = 1 / (1 + usual.pattern + usual.mean + own.pattern + own.mean)
		}
	}
	normalise(f.weights)
}

// cost is the surprise at a misfit. Logarithms judge it by ratios: a plain
// piece is told by a level or two, and a spoilt cell cannot outvote the rest.
func (f *Fit) cost(m misfit) float64 {
	return math.Log(m.pattern+0.3+0.03*f.usual.pattern) + 0.5*math.Log1p(m.mean/(1+3*f.usual.mean))
}

func (f *Fit) price() {
	const never = 1e6
	n := len(f.misfits)
	f.costs = make([][]float64, n+1)
	for cell, misfits := range f.misfits {
		f.costs[cell] = make([]float64, n+1)
		for piece, m := range misfits {
			// Of pieces that look the same, the nearest makes for the shortest route.
			f.costs[cell][piece] = f.cost(m) + 0.001*float64(f.board.Size.Distance(cell, piece))
		}
		// The gap may have any colour, but is expected to be plain.
		f.costs[cell][n] = f.cost(misfit{pattern: f.cellLooks[cell].detail})
	}
	for piece := range n {
		f.costs[n] = append(f.costs[n], rarity(f.board.Size, piece))
	}
	f.costs[n] = append(f.costs[n], never)
}
