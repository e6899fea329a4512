package match

import (
	"cmp"
	"context"
	"math"
	"slices"
	"sync"

	"slidewise/imagemap/internal/geom"
	"slidewise/imagemap/internal/lattice"
	"slidewise/imagemap/internal/parallel"
	"slidewise/imagemap/internal/raster"
)

// Guess is a board's place in the capture and in the picture.
type Guess struct {
	Board   lattice.Grid
	Picture geom.Quad
}

// InPicture returns the grid in the picture.
func (g Guess) InPicture() lattice.Grid { return lattice.Grid{Corners: g.Picture, Size: g.Board.Size} }

// Grown adds rows or columns on one side in both images, or removes them if
// lines is negative. It reports whether the result could be a board.
func (g Guess) Grown(side lattice.Side, lines int) (Guess, bool) {
	picture, pictureOK := g.InPicture().Grown(side, lines)
	board, boardOK := g.Board.Grown(side, lines)
	return Guess{board, picture.Corners}, boardOK && pictureOK
}

// heats narrow the field: each refines the best fits so far in more detail.
// The share is of the guesses, and side counts the spots along a patch.
var heats = []struct{ least, oneIn, side, rounds int }{
	{least: 4, oneIn: 12, side: 6, rounds: 4},
	{least: 2, oneIn: 50, side: 10, rounds: 3},
	{least: 1, oneIn: 150, side: 16, rounds: 3},
}

// Best returns the best of the guesses, refined, or else the champion of an
// earlier contest, which may be nil. Once ctx is done, the result is worthless.
func Best(ctx context.Context, capture, picture *raster.Raster, guesses []Guess, champion *Fit) *Fit {
	field := make([]*Fit, len(guesses))
	seams := map[lattice.Grid]func() float64{} // many guesses share a board
	for _, guess := range guesses {
		seams[guess.Board] = sync.OnceValue(func() float64 { return guess.Board.Seams(capture) })
	}
	parallel.Each(ctx, len(field), func(i int) { field[i] = newFit(capture, picture, guesses[i], seams[guesses[i].Board]()) })
	for _, heat := range heats {
		if ctx.Err() != nil {
			return champion
		}
		field = leaders(field, heat.least+len(guesses)/heat.oneIn)
		parallel.Each(ctx, len(field), func(i int) { field[i].refine(ctx, heat.side, heat.rounds) })
	}
	if ctx.Err() != nil {
		return champion
	}
	for _, fit := range field {
		if champion == nil || fit.merit > champion.merit {
			champion = fit
		}
	}
	return champion
}

// leaders returns the best fits, without those that have come to the same place.
func leaders(field []*Fit, limit int) []*Fit {
	slices.SortStableFunc(field, func(a, b *Fit) int { return cmp.Compare(b.merit, a.merit) })
	var kept []*Fit
	for _, fit := range field {
		same := func(other *Fit) bool {
			return fit.board.Size == other.board.Size &&
				fit.board.Near(other.board.Corners, 0.1) && fit.picture.Near(other.picture.Corners, 0.1)
		}
		if len(kept) < limit && !slices.ContainsFunc(kept, same) {
			kept = append(kept, fit)
		}
	}
	return kept
}

// promise ranks first pairings, which are too rough for rate. A lead over many
// cells is less likely to be luck than one over a few.
func (f *Fit) promise() float64 {
	return max(0, f.clarity()+0.5)*math.Sqrt(float64(len(f.pieces))) + 3*f.seams
}

// rate ranks refined fits. A part of the board, a finer grid over it or a
// preview beside it can match as well as the board does, so size and drawn
// lines count too.
func (f *Fit) rate() float64 {
	merit := math.Log1p(math.Exp(4*(f.clarity()-f.luck()))) / 4 // the lead, never quite 0
	merit *= math.Pow(1-f.strangeShare(), 3) * math.Pow(geom.Area(f.board.Corners), 0.3) * (1 + f.seams)
	switch {
	case f.IsCopy():
		merit /= 20
	case !f.Believable():
		merit /= 3
	case f.solved():
		merit /= 2
	}
	return merit
}
