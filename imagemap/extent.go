package imagemap

import (
	"cmp"
	"context"

	"slidewise/imagemap/internal/geom"
	"slidewise/imagemap/internal/lattice"
	"slidewise/imagemap/internal/match"
)

// The shares of lines that must show.
const (
	ruled = 0.95 // within a solved board, for its gutters to be no chance lines of the picture
	edged = 0.6  // along one side, for the picture to end there
)

// settle decides on outer rows and columns in which nothing has moved. Matching
// cannot: the rest of the board matches without a solved row, and in two
// screenshots of one window, so does the board with a strip of its surroundings.
func (s *search) settle(ctx context.Context, fit *match.Fit) *match.Fit {
	if guess, ok := s.enclosure(fit); ok {
		if guess == fit.Guess() {
			return fit
		}
		if next := s.instead(ctx, fit, guess); next != nil {
			return next
		}
	}
	// Part of a board may lack the gap or a moved piece, so first try the whole.
	if guess := s.widest(fit.Guess()); guess != fit.Guess() {
		fit = cmp.Or(s.instead(ctx, fit, guess), fit)
	}
	for _, lines := range []int{-1, 1} {
		for _, side := range lattice.Sides {
			for next := s.resized(ctx, fit, side, lines); next != nil; next = s.resized(ctx, fit, side, lines) {
				fit = next
			}
		}
	}
	return fit
}

// enclosure returns the smallest part of a fit that holds every moved tile and
// has an edge all round it in the picture. With gutters every part has, so it
// takes a frame, or the gutters' end.
func (s *search) enclosure(fit *match.Fit) (match.Guess, bool) {
	stirred := fit.Guess()
	var calm [len(lattice.Sides)]int // lines taken off each side
	for _, side := range lattice.Sides {
		for calm[side] < fit.Calm(side) {
			smaller, ok := stirred.Grown(side, -1)
			if !ok {
				break
			}
			stirred, calm[side] = smaller, calm[side]+1
		}
	}
	if seams := stirred.InPicture().Seams(s.picture); seams > lattice.Guttered {
		if stirred.InPicture().Walled(s.picture) {
			return stirred, true
		}
		if seams > ruled {
			return s.widest(stirred), true
		}
		return stirred, false
	}
	enclosed := fit.Guess()
	for _, side := range lattice.Sides {
		for outer := stirred; outer.InPicture().Rim(s.picture, side).Outer < edged; outer, _ = outer.Grown(side, 1) {
			if calm[side]--; calm[side] < 0 {
				return stirred, false
			}
		}
		if calm[side] > 0 {
			enclosed, _ = enclosed.Grown(side, -calm[side])
		}
	}
	return enclosed, true
}

// resized returns the fit with a line more or less on one side, if the picture
// calls for that and the capture agrees, and otherwise nil.
func (s *search) resized(ctx context.Context, fit *match.Fit, side lattice.Side, lines int) *match.Fit {
	guess, ok := fit.Guess().Grown(side, lines)
	switch {
	case !ok,
		lines < 0 && (fit.Calm(side) == 0 || s.endsInTiles(fit.Picture(), side)),
		lines > 0 && !s.hasRoom(guess, side):
		return nil
	}
	return s.instead(ctx, fit, guess)
}

// widest adds every row and column that the picture calls for.
func (s *search) widest(guess match.Guess) match.Guess {
	for _, side := range lattice.Sides {
		for next, ok := guess.Grown(side, 1); ok && s.hasRoom(next, side); next, ok = guess.Grown(side, 1) {
			guess = next
		}
	}
	return guess
}

// hasRoom reports whether a guess may keep a line just added on one side.
func (s *search) hasRoom(guess match.Guess, side lattice.Side) bool {
	picture := guess.InPicture()
	return picture.Within(s.picture.Bounds()) && guess.Board.Within(s.capture.Bounds()) && s.endsInTiles(picture, side)
}

// instead refines a guess, and returns nil if it has more flaws than the fit.
func (s *search) instead(ctx context.Context, fit *match.Fit, guess match.Guess) *match.Fit {
	next := match.Best(ctx, s.capture, s.picture, []match.Guess{guess}, nil)
	if next == nil || !next.Flawless() || next.Strangers() > fit.Strangers() {
		return nil
	}
	return next
}

// endsInTiles reports whether a grid's outer line on one side is part of the
// completed picture, and not of a frame or window round it.
func (s *search) endsInTiles(grid lattice.Grid, side lattice.Side) bool {
	rest, ok := grid.Grown(side, -1)
	if !ok {
		return true
	}
	seams, rim := rest.Seams(s.picture), grid.Rim(s.picture, side)
	switch {
	case seams > lattice.Guttered && grid.GuttersGoOn(s.picture, side):
		return true
	case seams > ruled && rim.Rungs < edged, lattice.Framed(s.picture, rest.Corners):
		return false
	case s.fillsPicture(grid):
		return true
	}
	// Without gutters, a line along the row is where the picture ends.
	return seams <= lattice.Guttered && rim.Inner < edged
}

// fillsPicture reports whether a grid, carried on as far as it fits, covers a
// plain picture as a game would crop it.
func (s *search) fillsPicture(grid lattice.Grid) bool {
	const slack = 0.12 // cells
	bounds := geom.Bounds(s.givenCrop()).Inset(-1 - int(slack*min(grid.Cell())))
	for _, side := range lattice.Sides {
		for next, ok := grid.Grown(side, 1); ok && geom.Bounds(next.Corners).In(bounds); next, ok = grid.Grown(side, 1) {
			grid = next
		}
	}
	// A window round a board may fit such a grid by chance, but seldom on all sides.
	width, height := grid.Corners.Sides()
	return grid.Near(s.givenCrop(), slack) ||
		(grid.Near(middle(s.givenCrop(), width/height), slack) && grid.Seams(s.picture) < 0.4)
}
