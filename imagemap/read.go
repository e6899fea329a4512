package imagemap

import (
	"context"
	"image"
	"slices"

	"slidewise/core"
	"slidewise/imagemap/internal/geom"
)

// Read finds the board in a capture and tells which piece of the completed
// picture lies in each cell. If it cannot, the error is a *Refusal, or that of ctx.
func Read(ctx context.Context, picture, capture image.Image, opts Options) (Reading, error) {
	if err := opts.check(picture, capture); err != nil {
		return Reading{}, err
	}
	s := newSearch(picture, capture, opts)
	fit := s.run(ctx)
	found := ctx.Err() == nil && fit != nil && fit.Believable()
	if found && opts.Size == (core.Size{}) {
		fit = s.settle(ctx, fit)
	}
	s.report(1)
	switch {
	case ctx.Err() != nil:
		return Reading{}, ctx.Err()
	case found:
		return readingOf(fit, picture)
	case fit != nil && fit.IsCopy() && geom.Area(fit.Picture().Corners) > geom.Area(s.givenCrop())/2:
		return Reading{}, &Refusal{"the capture shows the completed picture, but no board with a gap",
			"Capture the scrambled board, or mark its corners."}
	}
	return Reading{}, &Refusal{"the capture does not show this picture as a board", opts.advice()}
}

func (o Options) check(picture, capture image.Image) error {
	if o.Size != (core.Size{}) {
		if err := o.Size.Validate(); err != nil {
			return &Refusal{err.Error(), "Choose another size."}
		}
	}
	for _, given := range []struct {
		name    string
		img     image.Image
		corners Quad
	}{{"completed picture", picture, o.PictureCorners}, {"capture", capture, o.Corners}} {
		size := given.img.Bounds().Size()
		switch {
		case tooSmall(given.img):
			return &Refusal{"the " + given.name + " is too small to read", "Use a larger image."}
		case given.corners.IsZero():
		case !given.corners.Convex():
			return &Refusal{"the corners in the " + given.name + " do not enclose a board", "Give them clockwise from top left."}
		case slices.ContainsFunc(given.corners[:], func(p Point) bool { return farOutside(p, size) }):
			return &Refusal{"a corner lies outside the " + given.name, "Put each on a corner of the board."}
		}
	}
	return nil
}

func tooSmall(img image.Image) bool { return min(img.Bounds().Dx(), img.Bounds().Dy()) < 16 }

func farOutside(p Point, size image.Point) bool {
	x, y := p.X/float64(size.X), p.Y/float64(size.Y)
	return min(x, y) < -0.25 || max(x, y) > 1.25
}

func (o Options) advice() string {
	const picture = "Check that the completed picture is the right one, cropped as the game crops it. "
	if o.Corners.IsZero() {
		return picture + "Capture the whole board, upright and from the front, or mark its corners and give its size."
	}
	return picture + "Check the size, and put the corners on those of the tiles, inside any frame."
}
