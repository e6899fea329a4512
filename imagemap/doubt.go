package imagemap

import (
	"image"
	"slices"

	"slidewise/core"
	"slidewise/imagemap/internal/assign"
	"slidewise/imagemap/internal/match"
)

// What the next best reading of a cell must lose by, in the matcher's costs.
const (
	tieRegret   = 0.5 // to be any worse at all
	clearRegret = 1.5 // to leave no doubt
)

// readingOf turns a fit into a puzzle and its doubts. It prefers a solvable
// board only among readings that tie, and marks those as doubtful.
func readingOf(fit *match.Fit, picture image.Image) (Reading, error) {
	pieces, gap := fit.Pieces()
	size := fit.Board().Size
	puzzle, err := puzzleOf(size, pieces, gap)
	if err != nil {
		return Reading{}, err
	}
	reading := Reading{Puzzle: puzzle, Corners: fit.Board().Corners, PictureCorners: fit.Picture().Corners}
	if fit.Picture().Near(Whole(picture), 0.05) {
		reading.PictureCorners = Whole(picture)
	}
	rivals := fit.Rivals()
	if !puzzle.Solvable() {
		reading.Puzzle, reading.Confused = breakTie(fit, puzzle, rivals)
	}
	for cell, rival := range rivals {
		if rival.Regret < clearRegret || fit.Strange(cell) {
			reading.Doubts = append(reading.Doubts, Doubt{Cell: cell, RunnerUp: rival.Row})
		}
	}
	reading.Same = samePieces(Straighten(picture, reading.PictureCorners, 1024), reading.Puzzle.Goal())
	return reading, nil
}

// breakTie returns a solvable reading that is as good as the impossible one,
// and updates the rivals. If there is none, it names the likeliest mix-up.
func breakTie(fit *match.Fit, impossible core.Puzzle, rivals []assign.Rival) (core.Puzzle, Pair) {
	a, b, regret := fit.Closest()
	if regret < tieRegret {
		rivals[a].Row, rivals[b].Row = b, a
		return impossible.Swap(a, b), Pair{}
	}
	for cell, rival := range rivals {
		if rival.Row == cell && rival.Regret < tieRegret { // it may hold the piece that seemed missing
			pieces, gap := fit.Pieces()
			pieces[cell], pieces[gap] = pieces[gap], pieces[cell]
			if other, err := puzzleOf(impossible.Size(), pieces, gap); err == nil && other.Solvable() {
				return other, Pair{}
			}
		}
	}
	return impossible, Pair{a, b}
}

// puzzleOf takes each cell's piece, from 0. The gap has the missing piece.
func puzzleOf(size core.Size, pieces []int, gap int) (core.Puzzle, error) {
	goal := core.GoalWithout(size, pieces[gap])
	labels := make([]int, len(pieces))
	for cell, piece := range pieces {
		labels[cell] = goal.At(piece)
	}
	start, err := core.NewBoard(size, labels)
	if err != nil {
		return core.Puzzle{}, err
	}
	return core.NewPuzzle(start, goal)
}

// samePieces leaves the missing piece out of the groups.
func samePieces(picture image.Image, goal core.Board) [][]int {
	var groups [][]int
	for _, group := range Alike(Slice(picture, goal.Size())).Same {
		if group = slices.DeleteFunc(group, func(piece int) bool { return piece == goal.GapCell()+1 }); len(group) > 1 {
			groups = append(groups, group)
		}
	}
	return groups
}
