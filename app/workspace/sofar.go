package workspace

import (
	"bytes"
	"slices"

	"slidewise/core"
	"slidewise/core/notation"
)

// largestGuess is the side of the largest board that a high number alone suggests.
const largestGuess = 8

// ReadSoFar is Read for a text that is being typed. The first rows of a board
// are taken as that, and not as a flatter board that is full of mistakes.
func (s Setup) ReadSoFar(text []byte) Entry {
	entry := s.Read(text)
	mistakes, ok := entry.Mistakes()
	if !ok || !mistakes.Goal.IsZero() {
		return entry
	}
	list := bytes.Join(bytes.FieldsFunc(text, func(r rune) bool { return r == '\n' || r == '/' }), []byte(" "))
	readAs := func(size core.Size) Entry {
		_, err := notation.ReadBoard(list, notation.Options{Size: size, Goal: s.Puzzle.Goal()})
		return Entry{Err: err}
	}
	size := s.Puzzle.Size()
	if size.Cols != mistakes.Size.Cols {
		size = core.Square(mistakes.Size.Cols)
	}
	if mistakes.Size.Rows < size.Rows {
		// As one list, a short row further up would go unnoticed.
		longer, evenRows := readAs(size), !slices.Contains(mistakes.Values[:typed(mistakes)], notation.Unknown)
		if more, ok := longer.Mistakes(); ok && evenRows && typed(more) <= typed(mistakes) {
			return longer
		}
	}
	// One slip in a full list makes two problems; more suggest a larger board.
	oneSlip := typed(mistakes) == len(mistakes.Values) && len(mistakes.Problems) <= 2
	if oneLine := bytes.Equal(list, bytes.TrimRight(text, "\n/")); oneLine && !oneSlip && !entry.Unfinished() {
		for side := size.Cols + 1; side <= largestGuess; side++ {
			if larger := readAs(core.Square(side)); larger.Unfinished() {
				return larger
			}
		}
	}
	return entry
}

// Unfinished reports whether all that is wrong is that the text stops early.
func (e Entry) Unfinished() bool {
	mistakes, ok := e.Mistakes()
	if !ok {
		return false
	}
	count := typed(mistakes)
	return count < len(mistakes.Values) && !slices.Contains(mistakes.Values[:count], notation.Unknown) &&
		!slices.ContainsFunc(mistakes.Problems, func(p notation.Problem) bool {
			return p.Kind != notation.Missing && p.Kind != notation.Misshapen
		})
}

// typed counts the cells up to the last one that has a value.
func typed(e *notation.EntryError) int {
	count := len(e.Values)
	for count > 0 && e.Values[count-1] == notation.Unknown {
		count--
	}
	return count
}
