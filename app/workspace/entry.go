package workspace

import (
	"errors"

	"slidewise/core"
	"slidewise/core/notation"
)

// Entry is a board given as text, read but not yet put in place.
type Entry struct {
	Setup Setup      // what to Set, if Err is nil
	Board core.Board // the board that the text gives
	Notes []string   // how anything that was a guess was read
	Err   error      // a *notation.EntryError if it can point to cells
}

// Read reads a start, for the goal in force where that has the same tiles.
func (e *Editor) Read(text []byte) Entry {
	goal := e.w.now.Puzzle.Goal()
	entry := e.ReadFor(text, goal)
	if entry.Err == nil {
		return entry
	}
	// The last puzzle's unusual labels should not stand in a plain board's way.
	if plain := e.ReadFor(text, core.Standard.Goal(goal.Size())); plain.Err == nil {
		plain.Notes = append(plain.Notes, "These are not the tiles of the last goal, so the goal is now the standard one.")
		return plain
	}
	return entry
}

// ReadFor is Read for another goal, such as the one that an error offers.
func (e *Editor) ReadFor(text []byte, goal core.Board) Entry {
	reading, err := notation.ReadBoard(text, notation.Options{Goal: goal})
	if err != nil {
		return Entry{Err: err}
	}
	switch size := reading.Board.Size(); {
	case !reading.Goal.IsZero():
		goal = reading.Goal
	case size != goal.Size():
		goal = e.preset().Goal(size)
	}
	return e.entry(reading, reading.Board, goal)
}

// ReadGoal reads a goal. The start stays if it has the same tiles.
func (e *Editor) ReadGoal(text []byte) Entry {
	start := e.w.now.Puzzle.Start()
	reading, err := notation.ReadGoal(text, notation.Options{SizeHint: start.Size()})
	if err != nil {
		return Entry{Err: err}
	}
	if entry := e.entry(reading, start, reading.Board); entry.Err == nil {
		return entry
	}
	reading.Notes = append(reading.Notes, "The start has other tiles, so it becomes this board too. Enter yours next.")
	return e.entry(reading, reading.Board, reading.Board)
}

func (e *Editor) entry(reading notation.Reading, start, goal core.Board) Entry {
	p, err := core.NewPuzzle(start, goal)
	if err != nil {
		return Entry{Err: err}
	}
	setup := e.w.now.with(p)
	setup.FromZero = reading.FromZero
	return Entry{Setup: setup, Board: reading.Board, Notes: reading.Notes}
}

// Mistakes returns the entry's error, if it can point to cells.
func (e Entry) Mistakes() (*notation.EntryError, bool) {
	return errors.AsType[*notation.EntryError](e.Err)
}
