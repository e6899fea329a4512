package cli

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"slidewise/core"
	"slidewise/core/notation"
)

// goalFlags holds --size and --goal.
type goalFlags struct {
	size core.Size
	goal string
}

func (f *goalFlags) addTo(cmd *cobra.Command) {
	addSize(cmd, &f.size)
	cmd.Flags().StringVar(&f.goal, "goal", "", "the `GOAL`: a board, a file, or "+listWords(core.Presets())+" (default standard)")
}

// goalBoard returns the goal for a command that reads no board, 4x4 by default.
func (f goalFlags) goalBoard() (core.Board, error) {
	r, err := f.reader(nil)
	if err != nil {
		return core.Board{}, err
	}
	return r.goalFor(notation.Reading{}, cmp.Or(f.size, core.Square(4))), nil
}

// reader resolves the flags. A goal that does not show its size takes that of
// the sample board, if there is one.
func (f goalFlags) reader(sample []byte) (puzzleReader, error) {
	r := puzzleReader{Options: notation.Options{Size: f.size}}
	if preset := core.Preset(strings.ToLower(f.goal)); preset == "" || slices.Contains(core.Presets(), preset) {
		r.preset = preset
		return r, nil
	}
	source, err := openBoardOrFile(f.goal)
	if err != nil {
		return r, fmt.Errorf("--goal: %w; the named goals are %s", err, listWords(core.Presets()))
	}
	defer source.Close()
	text, err := readText(source)
	if err != nil {
		return r, fmt.Errorf("--goal: %w", err)
	}
	shape, _ := notation.ReadGoal(sample, r.Options) // its mistakes are reported when it is read as a board
	goal, err := notation.ReadGoal(text, notation.Options{Size: f.size, SizeHint: shape.Board.Size()})
	if err != nil {
		return r, fmt.Errorf("--goal: %w", err)
	}
	r.Goal = goal.Board
	return r, nil
}

// puzzleReader reads boards and pairs them with their goal.
type puzzleReader struct {
	notation.Options
	preset core.Preset // if --goal named one
}

// entry is a puzzle, and how the user wrote it.
type entry struct {
	core.Puzzle
	text     []byte
	fromZero bool
	notes    []string
}

func (r puzzleReader) read(text []byte) (entry, error) {
	reading, err := notation.ReadBoard(text, r.Options)
	if mistake, ok := errors.AsType[*notation.EntryError](err); ok && !mistake.Goal.IsZero() {
		return entry{}, fmt.Errorf("%w with --goal", err)
	}
	if err != nil {
		return entry{}, err
	}
	puzzle, err := core.NewPuzzle(reading.Board, r.goalFor(reading, reading.Board.Size()))
	return entry{puzzle, text, reading.FromZero, reading.Notes}, err
}

// goalFor prefers --goal to a goal that came with the board.
func (r puzzleReader) goalFor(reading notation.Reading, size core.Size) core.Board {
	if r.preset != "" {
		return r.preset.Goal(size)
	}
	return cmp.Or(r.Goal, reading.Goal, core.Standard.Goal(size))
}
