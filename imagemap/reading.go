package imagemap

import "slidewise/core"

// Options holds what the user already knows. Every field may be left zero.
type Options struct {
	Size           core.Size
	Corners        Quad // of the board in the capture; rough ones are refined
	PictureCorners Quad // of the board in the completed picture; likewise

	// Quick gives up after the likeliest guesses, which suits trying one
	// capture against several pictures. It may miss a board that is hard to see.
	Quick bool

	// Progress is told the share of the work that is done, from 0 to 1, a few
	// dozen times at most and on the goroutine that called Read.
	Progress func(done float64)
}

// Reading is the board that a capture shows.
type Reading struct {
	// Puzzle numbers each piece by its place in the completed picture, from 1.
	// Its goal lacks the piece that the capture lacks.
	Puzzle core.Puzzle

	Corners        Quad // of the board in the capture
	PictureCorners Quad // of the board in the completed picture

	// Doubts lists the cells that the user should check, in order.
	Doubts []Doubt

	// Confused is set if the puzzle is impossible: the two cells, neither the
	// gap, that were most likely taken for each other.
	Confused Pair

	// Same holds the groups of pieces, by number, that look the same.
	Same [][]int
}

// Doubt marks a cell that may be misread.
type Doubt struct {
	Cell int
	// RunnerUp is the cell that holds the next best piece for Cell. It is Cell
	// itself if that is the piece which was taken to be missing.
	RunnerUp int
}

// Pair is two cells or two pieces, the lower first.
type Pair [2]int

// Refusal is the error for a capture that cannot be read.
type Refusal struct { //nolint:errname // it is an answer to show, more than a failure
	Problem string // such as "the capture does not show this picture"
	Advice  string // what to try, in whole sentences
}

func (r *Refusal) Error() string { return r.Problem + ". " + r.Advice }
