// Package notation reads boards as people type and paste them, and writes and
// reads routes as words, tile numbers or letters.
//
// A board is read in four steps: the text is decoded, the lines that hold the
// board are picked from those around it, they are cut into cells, and the cells
// are given a size and checked against the goal's labels. A step that has to
// guess says so in a note. One that finds two meanings returns an error.
package notation

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"slidewise/core"
)

// Options say what is known about a board apart from its text. Each may be zero.
type Options struct {
	// Size is insisted on: a text that shows another size is an error.
	Size core.Size
	// SizeHint shapes a flat list that has as many cells. It defaults to the
	// size of Goal.
	SizeHint core.Size
	// Goal gives the labels that a board of its size must have. Any other board
	// must have each number from 1 up once.
	Goal core.Board
}

// Reading is a board that was understood.
type Reading struct {
	Board    core.Board // always numbered from 1
	Goal     core.Board // zero unless the text gives a goal too
	FromZero bool       // the text numbers its tiles from 0: see Number
	Notes    []string   // a sentence for each guess
}

// Number returns the number by which the user knows the tile with a label.
func Number(label int, fromZero bool) int {
	if fromZero {
		return label - 1
	}
	return label
}

// ReadBoard reads a start board, and its goal if the text has one, as the
// command line's JSON answers do. A mistake in the board is an *EntryError.
func ReadBoard(data []byte, opts Options) (Reading, error) {
	startText, goalText, err := startAndGoal(data)
	if err != nil {
		return Reading{}, err
	}
	if goalText == "" {
		return read(startText, reader{Options: opts})
	}
	goal, err := read(goalText, reader{Options: opts, anyLabels: true})
	if err != nil {
		// Not wrapped: its cells would be taken for the start's.
		return Reading{}, errors.New("in the goal, " + err.Error())
	}
	start, err := read(startText, reader{Options: Options{Size: opts.Size, Goal: goal.Board}})
	if err != nil {
		return Reading{}, err
	}
	if _, err := core.NewPuzzle(start.Board, goal.Board); err != nil {
		return Reading{}, err
	}
	start.Goal = goal.Board
	return start, nil
}

// ReadGoal reads a goal into Reading.Board. Its labels may skip and repeat.
// From a text with both a start and a goal, it takes the goal.
func ReadGoal(data []byte, opts Options) (Reading, error) {
	startText, goalText, err := startAndGoal(data)
	if err != nil {
		return Reading{}, err
	}
	return read(cmp.Or(goalText, startText), reader{Options: opts, anyLabels: true})
}

// reader holds what the steps of one reading share.
type reader struct {
	Options
	anyLabels bool      // reading a goal
	hex       bool      // a to f are the digits 10 to 15
	stated    core.Size // the size that the text itself names
	notes     []string
}

func (r *reader) note(format string, args ...any) {
	if note := fmt.Sprintf(format, args...); !slices.Contains(r.notes, note) {
		r.notes = append(r.notes, note)
	}
}

// readAsWritten reads one board. A first line such as "2 x 3" may be a size, or a
// row with x for the gap; only one of the two can make a whole board.
func readAsWritten(text string, r reader) (Reading, error) {
	r.SizeHint = cmp.Or(r.SizeHint, r.Goal.Size())
	lines, err := contentLines(text)
	if err != nil {
		return Reading{}, err
	}
	r.hex = usesHex(lines)
	lines = r.withoutCaptions(lines)
	size, rest, found := cutSize(lines)
	if !found {
		return r.board(lines)
	}
	sized := r
	sized.stated, sized.notes = size, slices.Clone(r.notes)
	reading, err := sized.board(rest)
	if err != nil {
		if asRow, rowErr := r.board(lines); rowErr == nil {
			return asRow, nil
		}
	}
	return reading, err
}

func (r *reader) board(lines []string) (Reading, error) {
	rows, err := r.cells(lines)
	if err != nil {
		return Reading{}, err
	}
	laid, err := r.layOut(rows)
	if err != nil {
		return Reading{}, err
	}
	return r.label(laid)
}

const fewestTiles = core.MinSide*core.MinSide - 1

func countDigits(text string) (n int) {
	for _, digit := range "0123456789" {
		n += strings.Count(text, string(digit))
	}
	return n
}
