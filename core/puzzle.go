package core

import (
	"errors"
	"fmt"
	"slices"
)

// Puzzle is a start and a goal with the same size and labels. Like Board, it is
// an immutable value that can be compared with ==.
type Puzzle struct {
	start, goal Board
}

// NewPuzzle pairs a start with a goal. The puzzle may be impossible: see
// Solvable.
func NewPuzzle(start, goal Board) (Puzzle, error) {
	if err := start.size.Validate(); err != nil {
		return Puzzle{}, err
	}
	if start.size != goal.size {
		return Puzzle{}, fmt.Errorf("the board is %v but the goal is %v", start.size, goal.size)
	}
	have, want := start.sortedLabels(), goal.sortedLabels()
	for i := range have {
		if have[i] < want[i] {
			return Puzzle{}, fmt.Errorf("the board has a %d that the goal has no place for", have[i])
		}
		if have[i] > want[i] {
			return Puzzle{}, fmt.Errorf("the goal has a %d that the board lacks", want[i])
		}
	}
	return Puzzle{start, goal}, nil
}

// SolvedPuzzle returns the puzzle that starts at its goal.
func SolvedPuzzle(goal Board) Puzzle { return Puzzle{goal, goal} }

// Start returns the board to be solved.
func (p Puzzle) Start() Board { return p.start }

// Goal returns the board to be reached.
func (p Puzzle) Goal() Board { return p.goal }

// Size returns the shape of both boards.
func (p Puzzle) Size() Size { return p.goal.size }

// Solved reports whether the start is the goal.
func (p Puzzle) Solved() bool { return p.start == p.goal }

// Swap exchanges two cells of the start.
func (p Puzzle) Swap(cellA, cellB int) Puzzle {
	p.start.swap(cellA, cellB)
	return p
}

// SwapGoal exchanges two cells of the goal.
func (p Puzzle) SwapGoal(cellA, cellB int) Puzzle {
	p.goal.swap(cellA, cellB)
	return p
}

// Relabel renames the tiles of both boards. See Board.Relabel.
func (p Puzzle) Relabel(rename func(label int) int) Puzzle {
	return Puzzle{p.start.Relabel(rename), p.goal.Relabel(rename)}
}

// WithPreset returns the puzzle whose goal has the start's own labels in the
// order of a preset.
func (p Puzzle) WithPreset(preset Preset) Puzzle {
	labels := p.start.sortedLabels()
	p.goal = preset.Goal(p.Size()).Relabel(func(rank int) int { return labels[rank] })
	return p
}

// Follow returns the puzzle that is left after a route. See Board.Follow.
func (p Puzzle) Follow(route Route) (Puzzle, error) {
	reached, err := p.start.Follow(route)
	return Puzzle{reached, p.goal}, err
}

// ErrNotAtGoal reports a legal route that ends somewhere else than the goal.
var ErrNotAtGoal = errors.New("the route does not end at the goal")

// Verify replays a route, and returns nil only if it reaches the goal.
func (p Puzzle) Verify(route Route) error {
	left, err := p.Follow(route)
	if err == nil && !left.Solved() {
		return ErrNotAtGoal
	}
	return err
}

// Manhattan sums each tile's distance from the nearest goal cell with its
// label. No route moves fewer tiles.
func (p Puzzle) Manhattan() int {
	homes, total := p.goalCells(), 0
	for cell, label := range p.start.Labels() {
		if label == Gap {
			continue
		}
		nearest := slices.MinFunc(homes[label], func(a, b int) int {
			return p.goal.size.Distance(cell, a) - p.goal.size.Distance(cell, b)
		})
		total += p.goal.size.Distance(cell, nearest)
	}
	return total
}

// goalCells maps each label to the cells that hold it in the goal.
func (p Puzzle) goalCells() map[int][]int {
	cells := make(map[int][]int, p.Size().Cells())
	for cell, label := range p.goal.Labels() {
		cells[label] = append(cells[label], cell)
	}
	return cells
}
