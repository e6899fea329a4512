package mapping

import (
	"slices"
	"strconv"

	"slidewise/core"
)

// NoCell stands for no cell at all.
const NoCell = -1

// Board is the user's scramble while it is mapped by hand, with its history.
type Board struct {
	Arrangement

	past, future []position
	next         int    // the search for an empty cell starts here
	picked       int    // the first cell of a swap, or NoCell
	typed        string // the digits of a piece's number so far
	followed     []int  // the last piece, just after it followed by itself
	worked       bool   // the user has changed it, so it is worth keeping
	changed      func()
}

// position is what Undo brings back.
type position struct {
	Arrangement
	next int
}

func newBoard(a Arrangement, changed func()) *Board {
	return &Board{Arrangement: a, picked: NoCell, changed: changed}
}

// Picked returns the cell that waits for a second one to swap with, or NoCell.
func (b *Board) Picked() int { return b.picked }

// Target returns the cell that the next piece from the tray goes to, or NoCell.
func (b *Board) Target() int {
	if b.picked != NoCell {
		return b.picked
	}
	if ahead := slices.Index(b.Cells[b.next:], Empty); ahead >= 0 {
		return b.next + ahead
	}
	return b.find(Empty)
}

// Tap picks a filled cell, or swaps with the one picked before. At an empty
// cell, filling goes on from there.
func (b *Board) Tap(cell int) {
	switch {
	case b.picked == cell:
		b.picked = NoCell
	case b.picked != NoCell:
		b.Swap(b.picked, cell)
		return
	case b.Cells[cell] == Empty:
		b.next = cell
	default:
		b.picked = cell
	}
	b.changed()
}

// Swap exchanges two cells.
func (b *Board) Swap(cell, other int) { b.edit(b.swap(cell, other)) }

// Place puts a piece, or the gap, in the Target. The last piece follows by
// itself. With no Target, it picks the cell that holds the piece.
func (b *Board) Place(label int) {
	target, from := b.Target(), b.find(label)
	switch {
	case target == NoCell && slices.Contains(b.followed, label): // the user had not noticed
		b.Unpick()
	case target == NoCell:
		b.Tap(from)
	case from == target || b.picked == NoCell && from >= 0 && from == b.next: // the second half of a double click
		b.Unpick()
	default:
		placed, next := b.put(target, label), b.next
		var followed []int
		if left := placed.unplaced(); len(left) == 1 {
			placed, followed = placed.filled(), left
		}
		if b.picked == NoCell {
			next = target
		}
		b.record(placed)
		b.next, b.followed, b.worked = next, followed, true
		b.changed()
	}
}

// Type takes a digit of a piece's number, and places the piece as soon as no
// further digit could follow. 0 is the gap.
func (b *Board) Type(digit int) {
	number, _ := strconv.Atoi(b.typed) // nothing typed is 0
	number = 10*number + digit
	b.typed = strconv.Itoa(number)
	if number == core.Gap || 10*number > b.Size.Cells() {
		b.PlaceTyped()
		return
	}
	b.changed()
}

// Typed returns the digits that wait for PlaceTyped.
func (b *Board) Typed() string { return b.typed }

// PlaceTyped places the piece whose number was typed, if there is such a piece.
func (b *Board) PlaceTyped() {
	label, err := strconv.Atoi(b.typed)
	b.typed = ""
	switch {
	case err != nil || label > b.Size.Cells():
		b.changed()
	case label == b.Missing:
		b.Place(core.Gap)
	default:
		b.Place(label)
	}
}

// Unpick forgets the picked cell and the typed digits.
func (b *Board) Unpick() {
	b.picked, b.typed, b.followed = NoCell, "", nil
	b.changed()
}

// Fill puts the pieces that are left into the empty cells, in order.
func (b *Board) Fill() { b.edit(b.filled()) }

// Clear sends every piece back to the tray.
func (b *Board) Clear() { b.edit(b.cleared()) }

// CanUndo reports whether there is a change to take back.
func (b *Board) CanUndo() bool { return len(b.past) > 0 }

// CanRedo reports whether there is an Undo to take back.
func (b *Board) CanRedo() bool { return len(b.future) > 0 }

// Undo takes back the last change.
func (b *Board) Undo() { b.travel(&b.past, &b.future) }

// Redo takes back the last Undo.
func (b *Board) Redo() { b.travel(&b.future, &b.past) }

func (b *Board) travel(from, to *[]position) {
	if last := len(*from) - 1; last >= 0 {
		*to = append(*to, position{b.Arrangement, b.next})
		b.Arrangement, b.next = (*from)[last].Arrangement, (*from)[last].next
		*from = (*from)[:last]
		b.Unpick()
	}
}

// edit makes a change of the user's own.
func (b *Board) edit(a Arrangement) {
	b.record(a)
	b.worked = true
	b.changed()
}

// record makes a change that Undo can take back.
func (b *Board) record(a Arrangement) {
	b.past, b.future = append(b.past, position{b.Arrangement, b.next}), nil
	b.Arrangement, b.picked, b.typed, b.followed = a, NoCell, "", nil
	if a.Placed() == 0 || b.next >= len(a.Cells) {
		b.next = 0
	}
}
