package core

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// Gap is the label of the empty cell.
const Gap = 0

// MaxLabel is the highest label a tile may carry.
const MaxLabel = 999

// Board is an arrangement of labelled tiles with one gap. It is an immutable
// value that can be compared with == and used as a map key. The zero Board has
// no cells.
type Board struct {
	size   Size
	gap    int
	labels [maxCells]uint16
}

// NewBoard makes a board from its labels in row order.
func NewBoard(size Size, labels []int) (Board, error) {
	if err := size.Validate(); err != nil {
		return Board{}, err
	}
	if len(labels) != size.Cells() {
		return Board{}, fmt.Errorf("a %v board has %d cells, not %d", size, size.Cells(), len(labels))
	}
	board, gaps := Board{size: size}, 0
	for cell, label := range labels {
		if label < 0 || label > MaxLabel {
			return Board{}, fmt.Errorf("%d is no tile number: tiles go from 1 to %d", label, MaxLabel)
		}
		if label == Gap {
			board.gap = cell
			gaps++
		}
		board.labels[cell] = uint16(label)
	}
	if gaps != 1 {
		return Board{}, fmt.Errorf("a board needs one gap, and this has %d", gaps)
	}
	return board, nil
}

// IsZero reports whether b is the zero Board.
func (b Board) IsZero() bool { return b.size == Size{} }

// Size returns the board's shape.
func (b Board) Size() Size { return b.size }

// GapCell returns the empty cell.
func (b Board) GapCell() int { return b.gap }

// At returns the label in a cell.
func (b Board) At(cell int) int { return int(b.labels[cell]) }

// Find returns the first cell that holds label, or -1.
func (b Board) Find(label int) int {
	return slices.IndexFunc(b.labels[:b.size.Cells()], func(l uint16) bool { return int(l) == label })
}

// Labels returns the labels in row order.
func (b Board) Labels() []int {
	labels := make([]int, b.size.Cells())
	for cell := range labels {
		labels[cell] = int(b.labels[cell])
	}
	return labels
}

// HasRepeats reports whether two tiles carry the same label.
func (b Board) HasRepeats() bool {
	labels := b.sortedLabels()
	return len(slices.Compact(labels)) < len(labels)
}

// String writes the board as "1 2 3/4 0 5/7 8 6".
func (b Board) String() string {
	var text strings.Builder
	for cell, label := range b.Labels() {
		switch {
		case cell%b.size.Cols > 0:
			text.WriteByte(' ')
		case cell > 0:
			text.WriteByte('/')
		}
		text.WriteString(strconv.Itoa(label))
	}
	return text.String()
}

// ParseBoard reads the form that String writes. Package notation reads boards
// as people type them.
func ParseBoard(text string) (Board, error) {
	rows := strings.Split(text, "/")
	size := Size{Cols: len(strings.Fields(rows[0])), Rows: len(rows)}
	var labels []int
	for i, row := range rows {
		fields := strings.Fields(row)
		if len(fields) != size.Cols {
			return Board{}, fmt.Errorf("row %d has %d values and row 1 has %d", i+1, len(fields), size.Cols)
		}
		for _, field := range fields {
			label, err := strconv.Atoi(field)
			if err != nil {
				return Board{}, fmt.Errorf("%q in row %d is not a number", field, i+1)
			}
			labels = append(labels, label)
		}
	}
	return NewBoard(size, labels)
}

// MarshalText writes the form of String.
func (b Board) MarshalText() ([]byte, error) { return []byte(b.String()), nil }

// UnmarshalText reads what MarshalText wrote.
func (b *Board) UnmarshalText(text []byte) (err error) {
	if len(text) == 0 {
		*b = Board{}
		return nil
	}
	*b, err = ParseBoard(string(text))
	return err
}

// Swap exchanges the contents of two cells. It is an edit, not a move.
func (b Board) Swap(cellA, cellB int) Board {
	b.swap(cellA, cellB)
	return b
}

// Relabel gives each tile the label that rename returns, from 1 to MaxLabel.
func (b Board) Relabel(rename func(label int) int) Board {
	for cell := range b.size.Cells() {
		if cell != b.gap {
			b.labels[cell] = uint16(rename(b.At(cell)))
		}
	}
	return b
}

func (b *Board) swap(cellA, cellB int) {
	b.labels[cellA], b.labels[cellB] = b.labels[cellB], b.labels[cellA]
	switch b.gap {
	case cellA:
		b.gap = cellB
	case cellB:
		b.gap = cellA
	}
}

func (b Board) sortedLabels() []int {
	labels := b.Labels()
	slices.Sort(labels)
	return labels
}
