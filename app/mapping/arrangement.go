package mapping

import (
	"errors"
	"slices"

	"slidewise/core"
)

// Empty stands in a cell that has no piece yet.
const Empty = -1

// Arrangement is a board of pieces that may be unfinished. Pieces are numbered
// from 1 by their place in the completed picture. Its methods return copies.
type Arrangement struct {
	Size    core.Size `json:"size"`
	Missing int       `json:"missing"`         // the piece that the puzzle leaves out
	Cells   []int     `json:"cells"`           // a piece, core.Gap or Empty
	Alike   [][]int   `json:"alike,omitempty"` // groups of pieces that may take each other's place
}

func blank(size core.Size, missing int) Arrangement {
	return Arrangement{Size: size, Missing: missing, Cells: slices.Repeat([]int{Empty}, size.Cells())}
}

// arrangementOf is blank for a board whose labels are not a picture's pieces.
func arrangementOf(board core.Board) Arrangement {
	a := Arrangement{Size: board.Size(), Missing: 1, Cells: board.Labels()}
	for a.Holds(a.Missing) {
		a.Missing++
	}
	if a.validate() != nil {
		return blank(a.Size, a.Size.Cells())
	}
	return a
}

func (a Arrangement) validate() error {
	if err := a.Size.Validate(); err != nil {
		return err
	}
	if len(a.Cells) != a.Size.Cells() || !a.isPiece(a.Missing) {
		return errors.New("the pieces do not fit the size")
	}
	for cell, label := range a.Cells {
		known := label == core.Gap || a.isPiece(label) && label != a.Missing
		if label != Empty && (!known || a.find(label) != cell) {
			return errors.New("a piece is unknown or placed twice")
		}
	}
	return a.validateGroups(a.Alike)
}

func (a Arrangement) validateGroups(groups [][]int) error {
	if slices.ContainsFunc(slices.Concat(groups...), func(piece int) bool { return !a.isPiece(piece) }) {
		return errors.New("a piece that looks like another is not in the picture")
	}
	return nil
}

func (a Arrangement) isPiece(label int) bool { return label >= 1 && label <= a.Size.Cells() }

func (a Arrangement) find(label int) int { return slices.Index(a.Cells, label) }

// Holds reports whether a piece, or the gap, has been placed.
func (a Arrangement) Holds(label int) bool { return a.find(label) >= 0 }

// Goal returns the completed picture, with the gap where its piece is missing.
func (a Arrangement) Goal() core.Board { return core.GoalWithout(a.Size, a.Missing-1) }

// Placed counts the cells that are filled.
func (a Arrangement) Placed() int { return len(a.Cells) - len(a.unplaced()) }

// Complete reports whether every cell is filled.
func (a Arrangement) Complete() bool { return !a.Holds(Empty) }

// Impossible reports whether the board is complete and no route can solve it.
func (a Arrangement) Impossible() bool {
	puzzle, err := a.puzzle()
	return err == nil && len(a.groups()) == 0 && !puzzle.Solvable()
}

func (a Arrangement) puzzle() (core.Puzzle, error) {
	start, err := core.NewBoard(a.Size, a.Cells)
	if err != nil {
		return core.Puzzle{}, err
	}
	return core.NewPuzzle(start, a.Goal())
}

// groups returns Alike without the missing piece.
func (a Arrangement) groups() [][]int {
	var groups [][]int
	for _, group := range a.Alike {
		group = slices.DeleteFunc(slices.Clone(group), func(piece int) bool { return piece == a.Missing })
		if len(group) > 1 {
			groups = append(groups, group)
		}
	}
	return groups
}

func (a Arrangement) interchangeable(piece, other int) bool {
	return slices.ContainsFunc(a.Alike, func(group []int) bool {
		return slices.Contains(group, piece) && slices.Contains(group, other)
	})
}

func (a Arrangement) unplaced() []int { return slices.DeleteFunc(a.Goal().Labels(), a.Holds) }

func (a Arrangement) swap(cell, other int) Arrangement {
	a.Cells = slices.Clone(a.Cells)
	a.Cells[cell], a.Cells[other] = a.Cells[other], a.Cells[cell]
	return a
}

// put places a piece or the gap. What the cell held goes where that came from:
// another cell, the tray, or out of the puzzle.
func (a Arrangement) put(cell, label int) Arrangement {
	if from := a.find(label); from >= 0 {
		return a.swap(cell, from)
	}
	if label == a.Missing {
		if a.isPiece(a.Cells[cell]) {
			return a.without(a.Cells[cell])
		}
		return a
	}
	a.Cells = slices.Clone(a.Cells)
	a.Cells[cell] = label
	return a
}

// without leaves another piece out. The gap stays where it is, and the piece
// that was missing takes the other's cell.
func (a Arrangement) without(missing int) Arrangement {
	if cell := a.find(missing); cell >= 0 {
		a.Cells = slices.Clone(a.Cells)
		a.Cells[cell] = a.Missing
	}
	a.Missing = missing
	return a
}

// filled puts the pieces that are left into the empty cells, in order.
func (a Arrangement) filled() Arrangement {
	for _, label := range a.unplaced() {
		a = a.put(a.find(Empty), label)
	}
	return a
}

func (a Arrangement) cleared() Arrangement {
	a.Cells = blank(a.Size, a.Missing).Cells
	return a
}
