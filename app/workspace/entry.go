package workspace

import (
	"bytes"
	"context"
	"errors"
	"slices"
	"unicode"

	"slidewise/app/loop"
	"slidewise/core"
	"slidewise/core/notation"
)

// Entry is a board given as text, read but not yet put in place.
type Entry struct {
	Setup Setup      // what to Set, if Err is nil
	Board core.Board // the board that the text gives
	Notes []string   // how anything that was a guess was read
	Err   error
}

// Read reads a new start, for the same goal where that has the same tiles.
func (s Setup) Read(text []byte) Entry {
	goal := s.Puzzle.Goal()
	entry := s.ReadFor(text, goal)
	if entry.Err == nil {
		return entry
	}
	// The last puzzle's unusual labels should not stand in a plain board's way.
	if plain := s.ReadFor(text, core.Standard.Goal(goal.Size())); plain.Err == nil {
		plain.Notes = append(plain.Notes, "These are not the tiles of the last goal, so the goal is now the standard one.")
		return plain
	}
	return entry
}

// ReadFor is Read for another goal, such as the one that an error offers.
func (s Setup) ReadFor(text []byte, goal core.Board) Entry {
	reading, err := notation.ReadBoard(text, notation.Options{Goal: goal})
	if err != nil {
		return Entry{Err: err}
	}
	switch size := reading.Board.Size(); {
	case !reading.Goal.IsZero():
		goal = reading.Goal
	case size != goal.Size():
		goal = s.goalFor(size)
	}
	return s.entry(reading, reading.Board, goal)
}

// ReadGoal reads a new goal. The start stays if it has the same tiles.
func (s Setup) ReadGoal(text []byte) Entry {
	start := s.Puzzle.Start()
	reading, err := notation.ReadGoal(text, notation.Options{SizeHint: start.Size()})
	if err != nil {
		return Entry{Err: err}
	}
	if entry := s.entry(reading, start, reading.Board); entry.Err == nil {
		return entry
	}
	reading.Notes = append(reading.Notes, "The start has other tiles, so it becomes this board too. Enter yours next.")
	return s.entry(reading, reading.Board, reading.Board)
}

func (s Setup) entry(reading notation.Reading, start, goal core.Board) Entry {
	p, err := core.NewPuzzle(start, goal)
	if err != nil {
		return Entry{Err: err}
	}
	s = s.with(p)
	s.FromZero = reading.FromZero
	return Entry{Setup: s, Board: reading.Board, Notes: reading.Notes}
}

// Mistakes returns the entry's error, if it can point to cells.
func (e Entry) Mistakes() (*notation.EntryError, bool) {
	return errors.AsType[*notation.EntryError](e.Err)
}

// Problems names each thing that is wrong with the entry.
func (e Entry) Problems() (problems []string) {
	mistakes, ok := e.Mistakes()
	if !ok && e.Err != nil {
		return []string{e.Err.Error()}
	}
	if ok {
		for _, problem := range mistakes.Problems {
			problems = append(problems, problem.Text)
		}
	}
	return problems
}

// Pasted is a text of unknown kind.
type Pasted struct {
	Entry        // the text as the start, or as the goal while that is edited
	IsRoute bool // it is no board, and looks like moves

	Route    notation.RouteReading // what CheckRoute says of it, if IsRoute
	RouteErr error
}

// Identify reads a text in the background, as it may be long.
func (w *Workspace) Identify(text []byte, done func(Pasted)) {
	setup, style, read := w.now.Setup, w.Style(), w.now.Read
	if w.Edit.mode == EditingGoal {
		read = setup.ReadGoal
	}
	w.reading.Cancel()
	w.reading = loop.Go(w.loop, func(context.Context) (Pasted, error) {
		pasted := Pasted{Entry: read(text)}
		if pasted.Err != nil && !setup.Puzzle.Solved() {
			pasted.Route, pasted.RouteErr = setup.checkRoute(text, style)
			_, illegal := errors.AsType[*notation.MoveError](pasted.RouteErr)
			pasted.IsRoute = len(pasted.Route.Route) > 0 || illegal && pasted.worded(text)
		}
		return pasted, nil
	}, func(pasted Pasted, _ error) { done(pasted) })
}

// worded tells a faulty route from a mistyped board, which also reads as a list
// of tiles with an early illegal move.
func (e Entry) worded(text []byte) bool {
	if mistakes, ok := e.Mistakes(); ok {
		return slices.ContainsFunc(mistakes.Problems, func(p notation.Problem) bool { return p.Kind == notation.Unreadable })
	}
	return bytes.ContainsFunc(text, unicode.IsLetter)
}
