package mapping

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"image"
	"io/fs"
	"path/filepath"

	"slidewise/app/picture"
	"slidewise/core"
	"slidewise/imagemap"
)

// readSide bounds the memory that a huge capture holds while it is read.
const readSide = 4096

// Source is an image that is yet to be opened.
type Source func() (*image.NRGBA, error)

// File is the image in a file.
func File(path string) Source {
	return func() (*image.NRGBA, error) {
		img, err := imagemap.Load(path)
		if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
			err = pathErr.Err
		} else if err != nil {
			err = errors.Unwrap(err) // Load starts with the name, which a capital would spoil
		}
		if err != nil {
			return nil, fmt.Errorf("“%s”: %w", filepath.Base(path), err)
		}
		return img, nil
	}
}

// Data is an encoded image, such as a pasted one.
func Data(data []byte) Source { return func() (*image.NRGBA, error) { return imagemap.Decode(data) } }

// Take takes an image that came with no word of what it is. Once a completed
// picture is in hand it is a capture of that. Before, it is a capture of a
// recent picture if it shows one, and a new completed picture if not.
func (m *Mapper) Take(source Source) {
	switch {
	case m.Holding():
		m.TakePicture(source)
	case m.Step == Closed || m.Step == Choosing:
		m.open(source, m.guess)
	default:
		m.TakeCapture(source)
	}
}

// TakePicture takes a completed picture.
func (m *Mapper) TakePicture(source Source) {
	m.open(source, func(img *image.NRGBA) { m.adopt(img, nil) })
}

// TakeCapture reads a capture of the Picture. In the first step it tries the
// recent pictures instead, and holds the capture if it shows none of them.
func (m *Mapper) TakeCapture(source Source) {
	m.open(source, func(img *image.NRGBA) {
		if m.Step == Closed || m.Step == Choosing {
			m.readRecent(img, nil, func(why *Unmatched) { m.keep(img, func(p *picture.Picture) { m.holdCapture(p, why) }) })
			return
		}
		m.read(img, m.attempts(Grid{}), nil, func(refusal *imagemap.Refusal) {
			m.keep(img, func(p *picture.Picture) { m.refuse(p, Grid{}, refusal) })
		})
	})
}

// Holding reports whether a capture waits for its completed picture.
func (m *Mapper) Holding() bool { return m.Picture == nil && m.Review != nil }

// PictureIsCapture says that what was taken as the completed picture shows the
// scramble. It is held until the right picture comes.
func (m *Mapper) PictureIsCapture() {
	capture := m.Picture
	if m.Unmatched != nil {
		m.holdCapture(capture, m.Unmatched)
		return
	}
	m.readRecent(capture.Source(), nil, func(why *Unmatched) { m.holdCapture(capture, why) })
}

// AnotherPicture holds the capture until the user has chosen the right picture.
func (m *Mapper) AnotherPicture() { m.holdCapture(m.Review.capture, nil) }

// CaptureIsPicture says that what was taken as a capture is a completed picture.
func (m *Mapper) CaptureIsPicture() { m.adopt(m.Review.capture.Source(), nil) }

func (m *Mapper) open(source Source, then func(*image.NRGBA)) {
	run(m, Job{Label: "Opening the picture"}, func(context.Context, func(Progress)) (*image.NRGBA, error) {
		img, err := source()
		if err != nil {
			return nil, err
		}
		switch size := img.Rect.Size(); {
		case min(size.X, size.Y) < shortestEdge:
			return nil, fmt.Errorf("the picture is too small to cut up: it has %d by %d pixels, and each side needs %d", size.X, size.Y, shortestEdge)
		case max(size.X, size.Y) > readSide:
			img = imagemap.Shrink(img, readSide)
		}
		return img, nil
	}, then)
}

func (m *Mapper) guess(img *image.NRGBA) {
	m.readRecent(img, func() { m.adopt(img, nil) }, func(why *Unmatched) { m.adopt(img, why) })
}

// adopt makes an image the completed picture, and reads a capture that is held.
func (m *Mapper) adopt(img *image.NRGBA, why *Unmatched) {
	type found struct {
		*picture.Picture
		Grid
	}
	run(m, Job{Label: "Opening the picture"}, func(context.Context, func(Progress)) (f found, err error) {
		if f.Picture, err = picture.New(img); err == nil {
			f.Corners, f.Size = imagemap.FindBoard(f.Source())
		}
		return f, err
	}, func(f found) {
		f.Size = cmp.Or(f.Size, m.workspace.Setup().Puzzle.Size(), core.Square(4))
		m.replace(f.Picture, blank(f.Size, f.Size.Cells()))
		m.Crop = newCrop(f.Picture, f.Grid, f.Size.Cells(), m.changed)
		m.Crop.Guessed, m.Unmatched = true, why
		if m.show(Cropping); m.Review != nil {
			m.readHeld()
		}
	})
}

// replace starts afresh with another picture. Only a held capture stays.
func (m *Mapper) replace(p *picture.Picture, a Arrangement) {
	if !m.Holding() {
		m.Review = nil
	}
	m.Step, m.Unmatched = Choosing, nil
	m.hold(p, a)
}

// keep makes an image fit to be shown and stored.
func (m *Mapper) keep(img *image.NRGBA, then func(*picture.Picture)) {
	run(m, Job{Label: readingLabel, Progress: Progress{Done: 1}}, func(context.Context, func(Progress)) (*picture.Picture, error) {
		return picture.New(img)
	}, then)
}

func (m *Mapper) holdCapture(capture *picture.Picture, why *Unmatched) {
	m.draft = draft{Unmatched: why, Review: &Review{Grid: roughGrid(capture, core.Square(4)), capture: capture}}
	m.show(Choosing)
}

// roughGrid gives the user corners to start from.
func roughGrid(capture *picture.Picture, size core.Size) Grid {
	return Grid{Middle(capture.Source(), float64(size.Cols)/float64(size.Rows), 0.7), size}
}
