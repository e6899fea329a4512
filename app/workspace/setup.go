package workspace

import (
	"cmp"
	"errors"
	"slices"

	"slidewise/app/picture"
	"slidewise/core"
)

// Setup is a puzzle as the user knows it.
type Setup struct {
	Puzzle   core.Puzzle
	Picture  *picture.Picture // nil for numbers; tile n shows its nth piece
	Alike    [][]int          // groups of labels that may take each other's place
	FromZero bool             // the user counts tiles from 0
}

// Task returns the puzzle that the solver sees, in which alike tiles share a
// label. A route for it fits Puzzle too.
func (s Setup) Task() core.Puzzle { return s.Puzzle.Relabel(s.kind) }

// Group returns the index in Alike of a label's group, or -1.
func (s Setup) Group(label int) int {
	return slices.IndexFunc(s.Alike, func(group []int) bool { return slices.Contains(group, label) })
}

// AtHome reports whether the goal accepts a label in a cell.
func (s Setup) AtHome(cell, label int) bool { return s.kind(label) == s.kind(s.Puzzle.Goal().At(cell)) }

func (s Setup) kind(label int) int {
	if group := s.Group(label); group >= 0 {
		return slices.Min(s.Alike[group])
	}
	return label
}

// with returns the setup with another puzzle, keeping the picture and the
// groups for as long as they mean the same tiles.
func (s Setup) with(p core.Puzzle) Setup {
	if _, err := core.NewPuzzle(p.Start(), s.Puzzle.Goal()); err != nil {
		s.Alike = nil
		if p.Size() != s.Puzzle.Size() || slices.Max(p.Goal().Labels()) > p.Size().Cells() {
			s.Picture = nil
		}
	}
	s.Puzzle = p
	return s
}

// Preset returns the preset in whose order the goal has its tiles, if any.
func (s Setup) Preset() (core.Preset, bool) {
	for _, preset := range core.Presets() {
		if s.Puzzle.WithPreset(preset) == s.Puzzle {
			return preset, true
		}
	}
	return "", false
}

// goalFor returns the same kind of goal for another size.
func (s Setup) goalFor(size core.Size) core.Board {
	preset, _ := core.PresetOf(s.Puzzle.Goal())
	if s.Picture != nil {
		preset = core.Standard
	}
	return cmp.Or(preset, core.Standard).Goal(size)
}

// LikelierGoal returns the preset that an impossible number board was probably
// meant for.
func (s Setup) LikelierGoal() (core.Preset, bool) {
	if s.Picture != nil || s.Task().Solvable() {
		return "", false
	}
	return s.Puzzle.LikelierGoal()
}

// CanReachGoal returns nil if a board has the puzzle's tiles and can be solved.
func (s Setup) CanReachGoal(board core.Board) (err error) {
	if s.Puzzle, err = core.NewPuzzle(board, s.Puzzle.Goal()); err == nil && !s.Task().Solvable() {
		return errors.New("that board cannot be solved, so sliding cannot have led to it. Two tiles may be mixed up")
	}
	return err
}

// OwnGoal reports whether the goal is one that GoalName cannot describe.
func (s Setup) OwnGoal() bool { return s.goalKind() == ownGoal }

const ownGoal = "your own"

// GoalName describes the goal, such as "standard, gap at bottom right".
func (s Setup) GoalName() string {
	name := s.goalKind() + ", gap " + placeName(s.Puzzle.Size(), s.Puzzle.Goal().GapCell())
	if len(s.Alike) > 0 {
		name += ", alike tiles in any order"
	}
	return name
}

func (s Setup) goalKind() string {
	goal := s.Puzzle.Goal()
	ascending := goal == core.GoalWithout(goal.Size(), goal.GapCell())
	switch preset, ok := core.PresetOf(goal); {
	case ascending && s.Picture != nil:
		return "the picture"
	case ok:
		return PresetName(preset)
	case ascending:
		return "ascending"
	}
	return ownGoal
}

// PresetName is what the window calls a preset.
func PresetName(preset core.Preset) string {
	if preset == core.BlankFirst {
		return "gap first"
	}
	return string(preset)
}

func placeName(size core.Size, cell int) string {
	switch cell {
	case 0:
		return "at top left"
	case size.Cols - 1:
		return "at top right"
	case size.Cells() - size.Cols:
		return "at bottom left"
	case size.Cells() - 1:
		return "at bottom right"
	}
	return "in " + size.CellName(cell)
}
