package imagemap

import (
	"context"

	"slidewise/imagemap/internal/lattice"
	"slidewise/imagemap/internal/match"
)

// settle decides on outer rows and columns in which nothing has moved. Matching
// cannot: the rest of the board matches without a solved row, and in two
// screenshots of one window, so does the board with a strip of its surroundings.
func (s *search) settle(ctx context.Context, fit *match.Fit) *match.Fit {
	for _, lines := range []int{-1, 1} {
		for _, side := range lattice.Sides {
			for next := s.resized(ctx, fit, side, lines); next != nil; next = s.resized(ctx, fit, side, lines) {
				fit = next
			}
		}
	}
	return fit
}

// resized returns the fit with a line more or less on one side, if the picture
// calls for that and the capture agrees, and otherwise nil.
func (s *search) resized(ctx context.Context, fit *match.Fit, side lattice.Side, lines int) *match.Fit {
	guess, ok := fit.Guess().Grown(side, lines)
	if !ok {
		return nil
	}
	picture := lattice.Grid{Corners: guess.Picture, Size: guess.Board.Size}
	if lines < 0 && s.endsInTiles(fit.Picture(), side) {
		return nil
	}
	if lines > 0 && !(picture.Within(s.picture.Bounds()) && guess.Board.Within(s.capture.Bounds()) && s.endsInTiles(picture, side)) {
		return nil
	}
	next := match.Best(ctx, s.capture, s.picture, []match.Guess{guess}, nil)
	if next == nil || !next.Believable() || next.Strangers() > fit.Strangers() {
		return nil
	}
	return next
}

// endsInTiles reports whether a grid's outer line on one side is part of the
// completed picture, and not of a frame or window round it.
func (s *search) endsInTiles(grid lattice.Grid, side lattice.Side) bool {
	if grid.Near(s.givenCrop(), 0.2) {
		return true
	}
	if rest, ok := grid.Grown(side, -1); ok && rest.Seams(s.picture) > 0.6 {
		return grid.GuttersGoOn(s.picture, side)
	}
	return grid.Rim(s.picture, side).Inner < 0.6
}
