package mapping

import (
	"context"

	"slidewise/app/picture"
	"slidewise/imagemap"
)

// draft is the work in hand.
type draft struct {
	Step    Step
	Picture *picture.Picture // the completed one; nil until there is one, as are Crop and Board
	Crop    *Crop
	Board   *Board
	Review  *Review // nil without a capture
	// Unmatched is set if the newest image was tried as a capture of the recent
	// pictures, and showed none of them.
	Unmatched *Unmatched
}

// Unmatched is why an image could not be read as a capture.
type Unmatched struct{ Advice string }

// cut brings the Picture and the Board into line with the Crop.
func (m *Mapper) cut(then func()) {
	if m.atBoard() {
		then()
		return
	}
	source, crop := m.Picture, *m.Crop
	apply := func(p *picture.Picture) {
		if crop.Size != m.Board.Size {
			m.Board.record(blank(crop.Size, crop.Missing))
		} else if crop.Missing != m.Board.Missing {
			m.Board.record(m.Board.without(crop.Missing))
		}
		m.Picture, m.Unmatched = p, nil
		m.Crop.confirm(p)
		m.Shelf.add(p, m.Board.Arrangement)
		then()
	}
	if !crop.pending() {
		apply(source)
		return
	}
	m.recrop(source, crop.Corners, apply)
}

func (m *Mapper) recrop(p *picture.Picture, corners imagemap.Quad, then func(*picture.Picture)) {
	run(m, Job{Label: "Cutting the picture", Progress: Progress{Done: 0.9}}, func(context.Context, func(Progress)) (*picture.Picture, error) {
		return p.Cropped(corners), nil
	}, then)
}

// hold starts work on a picture that is cut as it should be. A capture stays.
func (m *Mapper) hold(p *picture.Picture, a Arrangement) {
	m.Picture, m.Board = p, newBoard(a, m.changed)
	m.Crop = newCrop(p, Grid{cornersOf(p), a.Size}, a.Missing, m.changed)
	if m.Review != nil {
		m.Review.board = m.Board
	}
}

func (m *Mapper) worthKeeping() bool {
	return m.recapture == nil && m.Picture != nil && m.Board.worked && m.Board.Placed() > 0
}

// setAside saves the work in hand from what is about to replace it.
func (m *Mapper) setAside() {
	if m.worthKeeping() {
		m.aside = m.draft
		m.aside.Step = Closed
	}
}

// end drops the work in hand.
func (m *Mapper) end() {
	m.job.task.Cancel()
	m.draft, m.aside, m.recapture = m.aside, draft{Step: Closed}, nil
	m.changed()
}
