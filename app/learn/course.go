package learn

import (
	"errors"
	"math/rand/v2"

	"slidewise/app/internal/store"
	"slidewise/app/loop"
	"slidewise/core"
)

// Course is where the player stands in the lessons and in their practice. It
// belongs to the interface's thread.
type Course struct {
	Changed  loop.Signal
	Playback Playback
	Practice Practice

	practising bool
	file       store.File[place]
	saved      place
}

// New returns the course as the player left it.
func New(s *store.Store, l loop.Loop, rng *rand.Rand) *Course {
	c := &Course{file: placeFormat.In(s)}
	c.Playback = Playback{loop: l, changed: c.changed}
	c.Practice = Practice{rng: rng, changed: c.changed}
	at, found := c.file.Load()
	puzzle, err := core.NewPuzzle(at.Board, at.Goal)
	if !found || err != nil {
		puzzle = Drills()[0].deal(rng)
	}
	c.practising, c.Playback.lesson = at.Practising, at.Lesson
	c.Practice.coach = must(newCoach(puzzle))
	c.Practice.drill, c.Practice.moves, c.Practice.ownMoves = at.Drill, at.Moves, at.OwnMoves
	c.saved = c.place()
	return c
}

// Practising reports whether the practice is on show, rather than a lesson.
func (c *Course) Practising() bool { return c.practising }

// SetPractising turns to the practice or to the lessons.
func (c *Course) SetPractising(practising bool) {
	c.practising = practising
	c.Playback.Pause()
}

// Coach turns to the practice, on a board that the player brings.
func (c *Course) Coach(p core.Puzzle) error {
	err := c.Practice.bring(p)
	if err == nil {
		c.SetPractising(true)
	}
	return err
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
}

func (c *Course) place() place {
	p := &c.Practice
	return place{c.practising, c.Playback.lesson, p.drill, p.Puzzle().Start(), p.Puzzle().Goal(), p.moves, p.ownMoves}
}

// Validate lets the store set a damaged file aside.
func (p place) Validate() error {
	if p.Lesson < 0 || p.Lesson >= len(Lessons()) || p.Drill < OwnBoard || p.Drill >= len(Drills()) {
		return errors.New("no such lesson or drill")
	}
	puzzle, err := core.NewPuzzle(p.Board, p.Goal)
	if err == nil {
		_, err = newCoach(puzzle)
	}
	return err
}
