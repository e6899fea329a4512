package learn

import (
	"context"
	"errors"
	"math/rand/v2"

	"slidewise/app/internal/store"
	"slidewise/app/loop"
	"slidewise/app/picture"
	"slidewise/app/workspace"
	"slidewise/core"
)

// Course is where the player stands in the lessons and in their practice. It
// belongs to the interface's thread.
type Course struct {
	Changed  loop.Signal
	Playback Playback
	Practice Practice

	practising bool
	gallery    *picture.Gallery
	file       store.File[place]
	saved      place
}

// Services is what a Course needs from the rest of the app.
type Services struct {
	Loop    loop.Loop
	Store   *store.Store
	Gallery *picture.Gallery
	Rand    *rand.Rand
	Report  func(error) // is told if the saved picture is lost
}

// New returns the course as the player left it.
func New(s Services) *Course {
	c := &Course{file: placeFormat.In(s.Store), gallery: s.Gallery}
	at, found := c.file.Load()
	if !found {
		deal := Drills()[0].deal(s.Rand)
		at = place{Board: deal.Start(), Goal: deal.Goal()}
	}
	c.saved, c.practising = at, at.Practising
	c.Playback = Playback{loop: s.Loop, changed: c.changed, lesson: at.Lesson}
	c.Practice = Practice{
		rng: s.Rand, changed: c.changed, coach: must(at.coach()),
		kept: at.Picture, drill: at.Drill, moves: at.Moves, ownMoves: at.OwnMoves,
	}
	if at.Picture != nil {
		c.loadPicture(s, at.Picture)
	}
	return c
}

func (c *Course) loadPicture(s Services, ref *picture.Ref) {
	load := func(context.Context) (*picture.Picture, error) { return s.Gallery.Load(*ref) }
	loop.Go(s.Loop, load, func(loaded *picture.Picture, err error) {
		if c.Practice.kept != ref {
			return
		}
		if c.Practice.picture = loaded; err != nil {
			c.Practice.kept = nil
			s.Report(err)
		}
		c.changed()
	})
}

// Practising reports whether the practice is on show, rather than a lesson.
func (c *Course) Practising() bool { return c.practising }

// SetPractising turns to the practice or to the lessons.
func (c *Course) SetPractising(practising bool) {
	c.practising = practising
	c.Playback.Pause()
}

// Coach turns to the practice, on a board that the player brings.
func (c *Course) Coach(own workspace.Setup) error {
	puzzle := own.Puzzle
	if puzzle.Solved() {
		return errors.New("this board is solved already")
	}
	if !puzzle.Solvable() {
		puzzle = own.Task() // with alike tiles, those are the reason to give
	}
	coach, err := newCoach(puzzle, numbering(own.FromZero))
	if err != nil {
		return err
	}
	c.Practice.picture, c.Practice.kept = own.Picture, c.gallery.Keep(own.Picture)
	c.Practice.start(coach, OwnBoard)
	c.SetPractising(true)
	return nil
}

func (c *Course) changed() {
	if now := c.place(); now != c.saved {
		c.saved = now
		c.file.Save(now)
	}
	c.Changed.Emit()
}

var placeFormat = store.Format[place]{Name: "learn", Version: 1}

// place is what is kept of a Course between runs.
type place struct {
	Practising bool       `json:"practising"`
	Lesson     int        `json:"lesson"`
	Drill      int        `json:"drill"`
	Board      core.Board `json:"board"`
	Goal       core.Board `json:"goal"`
	Moves      int        `json:"moves"`
	OwnMoves   bool       `json:"own_moves"`

	FromZero bool         `json:"from_zero,omitempty"`
	Picture  *picture.Ref `json:"picture,omitempty"`
}

func (c *Course) place() place {
	p := &c.Practice
	return place{
		Practising: c.practising, Lesson: c.Playback.lesson, Drill: p.drill,
		Board: p.Puzzle().Start(), Goal: p.Puzzle().Goal(), Moves: p.moves, OwnMoves: p.ownMoves,
		FromZero: p.FromZero(), Picture: p.kept,
	}
}

// Validate lets the store set a damaged file aside.
func (p place) Validate() error {
	if p.Lesson < 0 || p.Lesson >= len(Lessons()) || p.Drill < OwnBoard || p.Drill >= len(Drills()) {
		return errors.New("no such lesson or drill")
	}
	_, err := p.coach()
	return err
}

func (p place) coach() (*coach, error) {
	puzzle, err := core.NewPuzzle(p.Board, p.Goal)
	if err != nil {
		return nil, err
	}
	return newCoach(puzzle, numbering(p.FromZero))
}
