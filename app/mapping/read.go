package mapping

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"image"

	"slidewise/app/picture"
	"slidewise/core"
	"slidewise/imagemap"
)

// attempt is one way to read a capture: against a picture, with what is known.
type attempt struct {
	load func() (*picture.Picture, error)
	imagemap.Options
	known Arrangement // how the user last cut the picture; zero if they never did
	asCut bool        // no other part of the picture is looked for, which could match by chance
	name  string
}

// finding is a reading, or the first refusal if no attempt gave one.
type finding struct {
	imagemap.Reading
	picture *picture.Picture // cropped as the reading found it
	known   Arrangement
	refusal *imagemap.Refusal
}

// ReadAgain reads the capture with the grid that the user has put on it.
func (m *Mapper) ReadAgain() {
	capture, grid := m.Review.capture, m.Review.Grid
	m.search(capture.Source(), m.attempts(grid), nil, func(f finding) {
		if f.refusal != nil {
			m.refuse(capture, grid, f.refusal)
			m.Say("It could not be read with this grid.")
			return
		}
		m.review(f, arrivalOf(capture))
	})
}

// readCapture reads a capture of the Picture, with no word of where its board is.
func (m *Mapper) readCapture(capture arrival) {
	m.read(capture, m.attempts(Grid{}), nil, func(refusal *imagemap.Refusal) {
		m.findBoard(readingLabel, capture.Picture, func(grid Grid) {
			switch {
			case grid.Size == core.Size{}:
				grid = Grid{roughCorners(capture.Picture), m.Crop.Size}
			case m.recapture != nil:
				grid.Size = m.Crop.Size
			}
			m.refuse(capture.Picture, grid, refusal)
		})
	})
}

// attempts trusts the user's crop and size first, and then nothing but the grid
// on the capture, which may be zero.
func (m *Mapper) attempts(grid Grid) []attempt {
	p := m.Picture
	bare := attempt{load: func() (*picture.Picture, error) { return p, nil }, known: m.Board.Arrangement}
	bare.Corners, bare.Size = grid.Corners, grid.Size
	told := bare
	told.Size, told.PictureCorners = cmp.Or(grid.Size, m.Crop.Size), m.Crop.Corners
	if m.Crop.Size != m.Board.Size {
		told.known = blank(m.Crop.Size, m.Crop.Missing)
	}
	switch {
	case m.Crop.Guessed:
		bare.known = Arrangement{}
		return []attempt{bare}
	case m.recapture != nil:
		return []attempt{told}
	}
	return []attempt{told, bare}
}

// readRecent tries an image as a capture of the recent pictures: each at a
// glance, then the latest with care. Unmatched gets nil if there are none.
func (m *Mapper) readRecent(capture arrival, skip func(), unmatched func(*Unmatched)) {
	recent := m.gallery.Recent()
	if len(recent) == 0 {
		unmatched(nil)
		return
	}
	attempts := make([]attempt, len(recent))
	for i, r := range recent {
		attempts[i] = attempt{load: m.Shelf.loader(r.Ref), known: blankOf(r), asCut: true, Options: imagemap.Options{Size: r.Size, Quick: true}}
		attempts[i].name = fmt.Sprintf("Recent picture %d of %d", i+1, len(recent))
	}
	closer, resized := attempts[0], attempts[0]
	closer.Quick, closer.name = false, "A closer look for the latest picture"
	resized.Size, resized.name = core.Size{}, "The latest picture in other sizes"
	m.read(capture, append(attempts, resized, closer), skip, func(refusal *imagemap.Refusal) { unmatched(&Unmatched{refusal.Advice}) })
}

// read hands a clear reading over at once. One that is doubtful, impossible or
// of an unexpected size opens the review.
func (m *Mapper) read(capture arrival, attempts []attempt, skip func(), refused func(*imagemap.Refusal)) {
	m.search(capture.full, attempts, skip, func(f finding) {
		if f.refusal != nil {
			refused(f.refusal)
			return
		}
		a, doubts := m.interpret(f)
		if a.Size == cmp.Or(f.known.Size, a.Size) && len(unsettled(doubts, a)) == 0 && !a.Impossible() {
			m.deliver(f.picture, a, true)
			return
		}
		m.review(f, capture)
	})
}

func (m *Mapper) search(img *image.NRGBA, attempts []attempt, skip func(), then func(finding)) {
	run(m, Job{Label: readingLabel, Skip: skip}, func(ctx context.Context, report func(Progress)) (finding, error) {
		var first *imagemap.Refusal
		for i, a := range attempts {
			f, err := a.try(ctx, img, func(done float64, p *picture.Picture) {
				report(Progress{Done: (float64(i) + done) / float64(len(attempts)), Detail: a.name, Picture: p.Thumbnail()})
			})
			refusal, refused := errors.AsType[*imagemap.Refusal](err)
			if !refused {
				return f, err
			}
			first = cmp.Or(first, refusal)
		}
		return finding{refusal: first}, nil
	}, then)
}

func (a attempt) try(ctx context.Context, img *image.NRGBA, report func(float64, *picture.Picture)) (finding, error) {
	p, err := a.load()
	if err != nil { // one lost picture must not hide the others
		return finding{}, &imagemap.Refusal{Problem: err.Error(), Advice: "Choose the completed picture again."}
	}
	if a.asCut {
		a.PictureCorners = cornersOf(p)
	}
	a.Progress = func(done float64) { report(done, p) }
	reading, err := imagemap.Read(ctx, p.Source(), img, a.Options)
	if err == nil && !near(reading.PictureCorners, cornersOf(p)) {
		p = p.Cropped(reading.PictureCorners)
	}
	return finding{Reading: reading, picture: p, known: a.known}, err
}

// interpret adds what the user has said before to a reading.
func (m *Mapper) interpret(f finding) (Arrangement, []Doubt) {
	a, doubts := arrangementOf(f.Puzzle.Start()), doubtsOf(f.Reading)
	if a.Size != f.known.Size {
		return a, doubts
	}
	a.Alike = f.known.Alike
	if cell := a.find(f.known.Missing); m.recapture != nil && cell >= 0 {
		// A puzzle keeps its pieces, so this one cannot be on the board.
		doubts = append(doubts, Doubt{Cell: cell, Best: a.Missing, RunnerUp: core.Gap})
		a = a.without(f.known.Missing)
	}
	return a, doubts
}

// review shows a reading beside its capture.
func (m *Mapper) review(f finding, read arrival) {
	scale := float64(read.Source().Rect.Dx()) / float64(read.full.Rect.Dx())
	m.recrop(read.Picture, f.Corners.Scale(scale), func(capture *picture.Picture) {
		a, doubts := m.interpret(f)
		grid, before := Grid{cornersOf(capture), a.Size}, m.Board
		same := m.Picture != nil && m.Picture.Ref().Image == f.picture.Ref().Image && before.Size == a.Size
		if !same {
			m.setAside()
		}
		m.Review = &Review{Grid: grid, Read: grid, Found: doubts, Confused: f.Confused != imagemap.Pair{}, Same: f.Same, capture: capture}
		m.Unmatched = nil
		if m.hold(f.picture, a); same && before.worked { // Undo brings back what was mapped by hand
			before.record(a)
			m.Board, m.Review.board = before, before
		}
		m.show(Reviewing)
	})
}

// refuse shows a capture that could not be read, for the user to put a grid on.
func (m *Mapper) refuse(capture *picture.Picture, grid Grid, refusal *imagemap.Refusal) {
	guessed := m.Crop.Guessed
	m.cut(func() {
		m.Crop.Guessed = guessed
		m.Review = &Review{
			Grid: grid, Problem: refusal.Problem, Advice: refusal.Advice,
			capture: capture, board: m.Board,
		}
		m.show(Reviewing)
	})
}
