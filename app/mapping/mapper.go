// Package mapping is the way from pictures to a board: the completed picture,
// its crop, and the user's scramble, read from a capture or mapped by hand.
package mapping

import (
	"fmt"

	"slidewise/app/internal/store"
	"slidewise/app/loop"
	"slidewise/app/picture"
	"slidewise/app/workspace"
	"slidewise/core"
)

// Step is what the user is doing.
type Step string

// The steps.
const (
	Closed    Step = "closed"
	Choosing  Step = "choose"  // the completed picture
	Cropping  Step = "crop"    // and choosing the size and the missing piece
	Arranging Step = "arrange" // the pieces, by hand
	Reviewing Step = "review"  // a reading, or a capture that was refused
	Asking    Step = "ask"     // for a new capture; see Recapture
)

// Mapper takes the user through the steps, and ends by giving the workspace its
// puzzle.
type Mapper struct {
	Changed loop.Signal
	// Say is told how things ended, and Fail why an image could not be used.
	Say  func(message string)
	Fail func(error)

	Shelf *Shelf
	draft

	loop      loop.Loop
	gallery   *picture.Gallery
	workspace *workspace.Workspace
	file      store.File[saved]
	job       Job
	aside     draft      // work by hand that something else has displaced; it returns if that is dropped
	recapture *recapture // nil unless that is under way
}

// recapture is a request for the board alone.
type recapture struct {
	goal  core.Board
	found func(core.Board)
}

// Services is what a Mapper works with.
type Services struct {
	Loop      loop.Loop
	Store     *store.Store
	Gallery   *picture.Gallery
	Workspace *workspace.Workspace
	Report    func(error)
}

// New returns the Mapper as it was left.
func New(s Services) *Mapper {
	m := &Mapper{
		Say: func(string) {}, Fail: s.Report, draft: draft{Step: Closed}, aside: draft{Step: Closed},
		loop: s.Loop, gallery: s.Gallery, workspace: s.Workspace, file: format.In(s.Store),
	}
	m.Shelf = &Shelf{m: m}
	if err := m.resume(); err != nil {
		s.Report(err)
	}
	return m
}

// Start goes on with unfinished work. If there is none it opens the first step,
// with the workspace's picture and board in hand if it has a picture.
func (m *Mapper) Start() {
	if m.Step != Closed {
		return
	}
	if m.Picture != nil {
		m.show(Arranging)
		return
	}
	if setup := m.workspace.Setup(); setup.Picture != nil {
		a := arrangementOf(setup.Puzzle.Start())
		a.Alike = setup.Alike
		m.hold(setup.Picture, a)
	}
	m.Shelf.addPresent()
	m.show(Choosing)
}

// Recapture asks for a new capture of the workspace's picture. It hands the
// board to found, and changes nothing else.
func (m *Mapper) Recapture(found func(core.Board)) {
	setup := m.workspace.Setup()
	if setup.Picture == nil || m.recapture != nil {
		return
	}
	m.job.task.Cancel()
	a := blank(setup.Puzzle.Size(), arrangementOf(setup.Puzzle.Goal()).Missing)
	a.Alike = setup.Alike
	m.setAside()
	m.draft, m.recapture = draft{}, &recapture{goal: setup.Puzzle.Goal(), found: found}
	m.hold(setup.Picture, a)
	m.show(Asking)
}

// Recapturing reports whether the picture and its size are settled, as only the
// board is wanted.
func (m *Mapper) Recapturing() bool { return m.recapture != nil }

// Close leaves. Work done by hand is kept for the next Start.
func (m *Mapper) Close() {
	if !m.worthKeeping() {
		m.end()
		return
	}
	m.job.task.Cancel()
	m.aside = draft{Step: Closed}
	m.show(Closed)
	m.Say("Your mapping is kept. Photo brings it back.")
}

// ShowPictures goes to the first step.
func (m *Mapper) ShowPictures() { m.show(Choosing) }

// ShowCrop goes to the second step. It needs a Picture.
func (m *Mapper) ShowCrop() { m.show(Cropping) }

// ShowBoard cuts the picture as the Crop says and goes to the last step, where
// a capture that is waiting is read. It needs a Picture.
func (m *Mapper) ShowBoard() {
	m.cut(func() {
		switch {
		case m.Review == nil:
			m.show(Arranging)
		case m.Review.HasReading():
			m.show(Reviewing)
		default:
			m.readCapture(arrivalOf(m.Review.capture))
		}
	})
}

// ShowTray is ShowBoard for mapping by hand, whether there is a capture or not.
// One that could not be read is cut down to its grid, to copy from.
func (m *Mapper) ShowTray() {
	m.cut(func() {
		r := m.Review
		if r == nil || r.HasReading() || r.Corners == roughCorners(r.capture) || r.Corners == cornersOf(r.capture) {
			m.show(Arranging)
			return
		}
		m.recrop(r.capture, r.Corners, func(capture *picture.Picture) {
			r.capture = capture
			m.show(Arranging)
		})
	})
}

// MapAnew is ShowTray with every piece back in the tray.
func (m *Mapper) MapAnew() {
	m.cut(func() {
		if m.Board.Placed() > 0 {
			m.Board.record(m.Board.cleared())
		}
		m.show(Arranging)
	})
}

// ShowReview goes back from the tray to the capture. It needs a Review.
func (m *Mapper) ShowReview() { m.show(Reviewing) }

// Finish hands over the board, if it is complete.
func (m *Mapper) Finish() { m.deliver(m.Picture, m.Board.Arrangement, false) }

func (m *Mapper) deliver(p *picture.Picture, a Arrangement, unseen bool) {
	puzzle, err := a.puzzle()
	if err != nil {
		return
	}
	if request := m.recapture; request != nil {
		if _, err := core.NewPuzzle(puzzle.Start(), request.goal); err != nil {
			m.Changed.Emit()
			m.Fail(fmt.Errorf("this board has other pieces than the one being solved: %w", err))
			return
		}
		m.end()
		request.found(puzzle.Start())
		return
	}
	m.Shelf.add(p, a)
	// The user has not given up work on another picture by pasting a capture.
	if m.setAside(); !unseen || m.aside.Picture != nil && m.aside.Picture.Ref().Image == p.Ref().Image {
		m.aside = draft{Step: Closed}
	}
	m.end()
	m.workspace.Set(workspace.Setup{Puzzle: puzzle, Picture: p, Alike: a.groups()})
	switch {
	case unseen && puzzle.Solved():
		m.Say("Read from your capture: this board is solved already.")
	case unseen:
		m.Say("Read from your capture, and every piece was clear.")
	}
}

func (m *Mapper) show(step Step) {
	if m.Step = step; step == Choosing {
		m.Shelf.load()
	}
	m.changed()
}

// atBoard reports whether this is the last step, in which the Board leads and
// the Crop follows.
func (m *Mapper) atBoard() bool { return m.Step == Arranging || m.Step == Reviewing }

func (m *Mapper) changed() {
	if m.atBoard() {
		m.Crop.Size, m.Crop.Missing = m.Board.Size, m.Board.Missing
	}
	if m.recapture == nil {
		m.save()
	}
	m.Changed.Emit()
}
