package imagemap

import (
	"cmp"
	"context"
	"image"
	"math"
	"slices"
	"sync"

	"slidewise/core"
	"slidewise/imagemap/internal/geom"
	"slidewise/imagemap/internal/lattice"
	"slidewise/imagemap/internal/match"
	"slidewise/imagemap/internal/raster"
)

// A search guesses where the board is in both images, cheap guesses first,
// until the cells of one match the pieces beyond doubt.
type search struct {
	Options
	picture, capture     *raster.Raster
	inPicture, inCapture lattice.Survey
}

func newSearch(picture, capture image.Image, opts Options) *search {
	s := &search{Options: opts}
	var both sync.WaitGroup
	both.Go(func() { s.picture = raster.New(pixels(picture)) })
	s.capture = raster.New(pixels(capture))
	both.Wait()
	return s
}

// run returns the best fit, which may be a poor one, or nil. Once ctx is done,
// the result is worthless.
func (s *search) run(ctx context.Context) (best *match.Fit) {
	steps := []struct {
		guesses func(context.Context) []match.Guess
		enough  func(*match.Fit) bool // to stop after this step
	}{
		{s.likeliest, (*match.Fit).Conclusive},
		{s.thorough, (*match.Fit).Believable},
		{s.desperate, (*match.Fit).Believable},
	}
	if s.Quick {
		steps = steps[:1]
	}
	for i, step := range steps {
		if s.report(float64(i) / float64(len(steps))); ctx.Err() != nil {
			break
		}
		guesses := step.guesses(ctx)
		s.report((float64(i) + 0.5) / float64(len(steps)))
		if best = match.Best(ctx, s.capture, s.picture, guesses, best); best != nil && step.enough(best) {
			break
		}
	}
	return best
}

func (s *search) report(done float64) {
	if s.Progress != nil {
		s.Progress(done)
	}
}

// likeliest takes the picture as it is, and the clearest grids of the capture.
func (s *search) likeliest(ctx context.Context) []match.Guess {
	s.inCapture = lattice.Find(ctx, s.capture, surroundings(s.capture, s.Corners), s.Size)
	return s.guesses(s.boards(s.inCapture, 8, 0))
}

// thorough adds fainter grids, and pictures that are captures themselves.
func (s *search) thorough(ctx context.Context) []match.Guess {
	s.inPicture = lattice.Find(ctx, s.picture, surroundings(s.picture, s.PictureCorners), s.Size)
	return s.guesses(s.boards(s.inCapture, 50, 9))
}

// desperate looks for a board that lies on its side, or is a small part of a
// large capture.
func (s *search) desperate(ctx context.Context) []match.Guess {
	var boards []lattice.Grid
	for _, board := range s.boards(s.inCapture, 4, 0) {
		for range 3 {
			board = board.Turned()
			boards = append(boards, board)
		}
	}
	if s.Corners.IsZero() {
		for _, part := range lattice.CloseUps(s.capture.Bounds()) {
			boards = append(boards, s.boards(lattice.Find(ctx, s.capture, part, s.Size), 5, 0)...)
		}
	}
	return s.guesses(boards)
}

// boards lists the user's corners, then some of a survey's grids and boxes.
func (s *search) boards(survey lattice.Survey, grids, boxes int) []lattice.Grid {
	var boards []lattice.Grid
	if !s.Corners.IsZero() {
		boards = s.inEverySize(s.Corners)
	}
	for _, found := range survey.Grids {
		if grids > 0 && agrees(found.Corners, s.Corners) {
			boards, grids = append(boards, found), grids-1
		}
	}
	for _, box := range survey.Boxes {
		if boxes > 0 && agrees(box, s.Corners) {
			boards, boxes = append(boards, s.inEverySize(box)...), boxes-1
		}
	}
	return boards
}

// inEverySize tries the common sizes, for a board whose lines do not tell.
func (s *search) inEverySize(corners Quad) []lattice.Grid {
	if s.Size != (core.Size{}) {
		return []lattice.Grid{{Corners: corners, Size: s.Size}}
	}
	var grids []lattice.Grid
	for _, size := range commonSizes {
		grids = append(grids, lattice.Grid{Corners: corners, Size: size})
	}
	width, height := corners.Sides()
	for cols := 3; cols <= 8; cols++ {
		rows := float64(cols) * height / width // if tiles are square
		size := core.Size{Cols: cols, Rows: int(math.Round(rows))}
		if math.Abs(rows-float64(size.Rows)) < 0.2 && size.Validate() == nil && !slices.Contains(commonSizes, size) {
			grids = append(grids, lattice.Grid{Corners: corners, Size: size})
		}
	}
	return grids
}

var commonSizes = []core.Size{
	core.Square(3), core.Square(4), core.Square(5), core.Square(6), core.Square(2), core.Square(7), core.Square(8),
	{Cols: 4, Rows: 3}, {Cols: 3, Rows: 4}, {Cols: 3, Rows: 2}, {Cols: 2, Rows: 3},
}

// guesses tries every crop of the picture on the first boards, and fewer on the rest.
func (s *search) guesses(boards []lattice.Grid) []match.Guess {
	const favourites = 16
	budget := 800_000 // comparisons of a cell with a piece; large boards run out first
	var guesses []match.Guess
	for rank, board := range boards {
		for i, crop := range s.crops(board) {
			effort := board.Size.Cells() * board.Size.Cells()
			if (rank < favourites || i < 3) && effort < budget/8 {
				budget -= effort
				guesses = append(guesses, match.Guess{Board: board, Picture: crop})
			}
		}
	}
	return guesses
}

// crops lists the parts of the picture that a board may show, the likeliest first.
func (s *search) crops(board lattice.Grid) []Quad {
	const maxGrids, maxBoxes = 2, 3
	given := s.givenCrop()
	crops := []Quad{given}
	offer := func(crop Quad) {
		grid := lattice.Grid{Corners: crop, Size: board.Size}
		if !slices.ContainsFunc(crops, func(other Quad) bool { return grid.Near(other, 0.1) }) {
			crops = append(crops, crop)
		}
	}
	for _, found := range s.inPicture.Grids[:min(len(s.inPicture.Grids), 20)] {
		if found.Size == board.Size && len(crops) <= maxGrids && agrees(found.Corners, s.PictureCorners) {
			offer(found.Corners)
		}
	}
	width, height := board.Corners.Sides()
	// A capture of the solved board has the shape of the scrambled one.
	for _, slack := range []float64{0.04, math.Inf(1)} {
		limit := len(crops) + maxBoxes
		for _, box := range s.inPicture.Boxes {
			w, h := box.Sides()
			if len(crops) < limit && math.Abs(math.Log(w/h*height/width)) < slack && agrees(box, s.PictureCorners) {
				offer(box)
			}
		}
		offer(middle(given, width/height))
	}
	offer(middle(given, float64(board.Size.Cols)/float64(board.Size.Rows)))
	return crops
}

func (s *search) givenCrop() Quad { return cmp.Or(s.PictureCorners, geom.Rect(s.picture.Bounds())) }

// middle crops a picture to a shape as most games do: evenly on both sides.
func middle(picture Quad, aspect float64) Quad {
	width, height := picture.Sides()
	x, y := max(0, 1-aspect*height/width)/2, max(0, 1-width/height/aspect)/2
	return geom.ViewOf(picture).Part(x, y, 1-x, 1-y)
}

// agrees reports whether found corners are near the user's, if there are any.
func agrees(found, given Quad) bool {
	return given.IsZero() || geom.Apart(found, given) < 0.25*max(given.Sides())
}

// surroundings returns the part of an image in which to refine the user's corners.
func surroundings(img *raster.Raster, given Quad) image.Rectangle {
	if given.IsZero() {
		return img.Bounds()
	}
	bounds := geom.Bounds(given)
	return bounds.Inset(-max(bounds.Dx(), bounds.Dy()) / 5).Intersect(img.Bounds())
}
