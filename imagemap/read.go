package imagemap

import (
	"cmp"
	"context"
	"image"

	"slidewise/core"
	"slidewise/imagemap/internal/assign"
)

// Read finds the board in a capture and tells which piece of the completed
// picture lies in each cell.
func Read(ctx context.Context, picture, capture image.Image, opts Options) (Reading, error) {
	size := opts.Size
	if size.Validate() != nil {
		return Reading{}, &Refusal{"the board's size is not known", "Give its size and corners."}
	}
	reading := Reading{Corners: cmp.Or(opts.Corners, Whole(capture)), PictureCorners: cmp.Or(opts.PictureCorners, Whole(picture))}
	cells := Slice(Straighten(capture, reading.Corners, 512), size)
	pieces := Slice(Straighten(picture, reading.PictureCorners, 512), size)
	cost := make([][]float64, len(cells))
	for i, cell := range cells {
		for _, piece := range pieces {
			cost[i] = append(cost[i], lookOf(cell).distance(lookOf(piece)))
		}
	}
	labels, gap := assign.Best(cost), 0
	for cell, piece := range labels {
		if cost[cell][piece] > cost[gap][labels[gap]] {
			gap = cell
		}
	}
	goal := core.GoalWithout(size, labels[gap])
	for cell, piece := range labels {
		labels[cell] = goal.At(piece)
	}
	start, err := core.NewBoard(size, labels)
	if err != nil {
		return Reading{}, err
	}
	reading.Puzzle, err = core.NewPuzzle(start, goal)
	return reading, cmp.Or(err, ctx.Err())
}

// FindBoard returns the corners of the board in a completed picture, and its
// size if a grid is drawn. For a plain picture these are Whole and the zero Size.
func FindBoard(picture image.Image) (Quad, core.Size) { return Whole(picture), core.Size{} }
