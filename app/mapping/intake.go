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
	m.open(source, func(a arrival) { m.adopt(a.Picture, nil) })
}

// TakeCapture reads a capture of the Picture, which it needs.
func (m *Mapper) TakeCapture(source Source) { m.open(source, m.readCapture) }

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
	m.Shelf.addPresent()
	m.readRecent(arrivalOf(capture), nil, func(why *Unmatched) { m.holdCapture(capture, why) })
}

// AnotherPicture holds the capture until the user has chosen the right picture.
func (m *Mapper) AnotherPicture() { m.holdCapture(m.Review.capture, nil) }

// CaptureIsPicture says that what was taken as a capture is a completed picture.
func (m *Mapper) CaptureIsPicture() { m.adopt(m.Review.capture, nil) }

// arrival is an image that has been opened.
type arrival struct {
	*picture.Picture              // to show and to keep
	full             *image.NRGBA // to read; it may be larger
}

func arrivalOf(p *picture.Picture) arrival { return arrival{p, p.Source()} }

func (m *Mapper) open(source Source, then func(arrival)) {
	run(m, Job{Label: openingLabel}, func(context.Context, func(Progress)) (arrival, error) {
		img, err := source()
		if err != nil {
			return arrival{}, err
		}
		size := img.Rect.Size()
		if max(size.X, size.Y) > readSide {
			img = imagemap.Shrink(img, readSide)
		}
		p, err := picture.New(img)
		if err == nil && min(p.Source().Rect.Dx(), p.Source().Rect.Dy()) < shortestEdge {
			err = fmt.Errorf("at %d by %d pixels, the picture is too small or too narrow to cut up", size.X, size.Y)
		}
		return arrival{p, img}, err
	}, then)
}

func (m *Mapper) guess(a arrival) {
	if m.Picture != nil && m.Crop.New { // the user came back from its crop
		m.Shelf.add(m.Picture, blank(m.Crop.Size, m.Crop.Missing))
	}
	m.Shelf.addPresent()
	if _, known := m.Shelf.find(a.Picture); known {
		m.adopt(a.Picture, nil)
		return
	}
	m.readRecent(a, func() { m.adopt(a.Picture, nil) }, func(why *Unmatched) { m.adopt(a.Picture, why) })
}

// adopt makes an image the completed picture, and reads a capture that is held.
// A recent picture comes back cut as it was.
func (m *Mapper) adopt(p *picture.Picture, why *Unmatched) {
	held := m.Holding()
	then := func() {
		if !held {
			m.Review = nil
		}
		if m.show(Cropping); held {
			m.readCapture(arrivalOf(m.Review.capture))
		}
	}
	if recent, known := m.Shelf.find(p); known {
		m.Shelf.fetch(recent, then)
		return
	}
	m.findBoard(openingLabel, p, func(grid Grid) {
		grid.Size = cmp.Or(grid.Size, m.workspace.Setup().Puzzle.Size())
		m.replace(p, blank(grid.Size, grid.Size.Cells()))
		m.Crop = newCrop(p, grid, grid.Size.Cells(), m.changed)
		m.Crop.New, m.Crop.Guessed, m.Unmatched = true, true, why
		then()
	})
}

// findBoard guesses a grid. Its Size is zero if the image shows no lines.
func (m *Mapper) findBoard(label string, p *picture.Picture, then func(Grid)) {
	run(m, Job{Label: label, Progress: Progress{Done: 0.9}}, func(context.Context, func(Progress)) (grid Grid, _ error) {
		grid.Corners, grid.Size = imagemap.FindBoard(p.Source())
		return grid, nil
	}, then)
}

// replace starts afresh with another picture. Only a held capture stays.
func (m *Mapper) replace(p *picture.Picture, a Arrangement) {
	m.setAside()
	if !m.Holding() {
		m.Review = nil
	}
	m.Unmatched = nil
	m.hold(p, a)
}

func (m *Mapper) holdCapture(capture *picture.Picture, why *Unmatched) {
	m.setAside()
	m.draft = draft{Unmatched: why, Review: &Review{Grid: Grid{roughCorners(capture), core.Square(4)}, capture: capture}}
	m.show(Choosing)
}

// roughCorners give the user something to start from.
func roughCorners(capture *picture.Picture) imagemap.Quad { return Middle(capture.Source(), 1, 0.7) }
