package mapping

import (
	"math/rand/v2"
	"slices"
	"testing"

	"slidewise/core"
)

const x = Empty

func emptyBoard(side int) *Board { return newBoard(blank(core.Square(side), side*side), func() {}) }

func wantCells(t *testing.T, b *Board, want ...int) {
	t.Helper()
	if !slices.Equal(b.Cells, want) {
		t.Fatalf("the cells are %v, want %v", b.Cells, want)
	}
}

func place(b *Board, labels ...int) {
	for _, label := range labels {
		b.Place(label)
	}
}

func TestTheTrayFillsCellsInOrderAndTheLastFollows(t *testing.T) {
	b := emptyBoard(2)
	place(b, 3, core.Gap)
	wantCells(t, b, 3, 0, x, x)
	place(b, 1, 2)
	if wantCells(t, b, 3, 0, 1, 2); b.Picked() != NoCell {
		t.Error("clicking the last piece all the same began a swap")
	}
	b.Undo()
	wantCells(t, b, 3, 0, x, x)
	if b.Target() != 2 {
		t.Errorf("after Undo the next piece goes to cell %d, want 2", b.Target())
	}
	b.Redo()
	wantCells(t, b, 3, 0, 1, 2)
}

func TestADoubleClickPlacesAPieceOnce(t *testing.T) {
	b := emptyBoard(3)
	place(b, 4, 4, 5)
	wantCells(t, b, 4, 5, x, x, x, x, x, x, x)
}

func TestAPieceThatWasMisplacedMovesOn(t *testing.T) {
	b := emptyBoard(3)
	place(b, 4, 5, 4, 6)
	wantCells(t, b, x, 5, 4, 6, x, x, x, x, x)
	b.Tap(8)
	place(b, 1, 2) // filling wraps round to the hole
	wantCells(t, b, 2, 5, 4, 6, x, x, x, x, 1)
}

func TestAPickedCellIsSwappedOrReplaced(t *testing.T) {
	b := emptyBoard(3)
	place(b, 1, 2, 3)
	b.Tap(0)
	b.Tap(2)
	wantCells(t, b, 3, 2, 1, x, x, x, x, x, x)
	b.Tap(1)
	place(b, 8, 7)
	wantCells(t, b, 3, 8, 1, 7, x, x, x, x, x)
	b.Fill()
	place(b, 3, 8) // on a full board, the tray picks and swaps
	wantCells(t, b, 8, 3, 1, 7, 2, 4, 5, 6, 0)
}

func TestTypingWaitsOnlyWhereADigitCouldFollow(t *testing.T) {
	b := emptyBoard(4)
	for _, digit := range []int{7, 1, 2, 1, 9, 1, 6, 1} { // there is no 19, and 16 is the missing one
		b.Type(digit)
	}
	if b.Typed() != "1" {
		t.Fatalf("%q is typed, want 1", b.Typed())
	}
	b.PlaceTyped()
	if want := []int{7, 12, core.Gap, 1, x}; !slices.Equal(b.Cells[:5], want) {
		t.Errorf("the cells start %v, want %v", b.Cells[:5], want)
	}
}

func TestAnotherMissingPieceLeavesTheGapWhereItIs(t *testing.T) {
	b := emptyBoard(2)
	place(b, 2, core.Gap, 1)
	b.edit(b.without(1))
	wantCells(t, b, 2, 0, 4, 3)
	if got := b.Goal().String(); got != "0 2/3 4" {
		t.Errorf("the goal is %s", got)
	}
}

func TestAnyEditingKeepsEachPieceSingleAndCanBeUndone(t *testing.T) {
	rng := rand.New(rand.NewPCG(4, 2))
	for range 50 {
		size := core.Size{Cols: 2 + rng.IntN(4), Rows: 2 + rng.IntN(4)}
		b := newBoard(blank(size, 1+rng.IntN(size.Cells())), func() {})
		cell := func() int { return rng.IntN(size.Cells()) }
		edits := []func(){
			func() { b.Tap(cell()) }, func() { b.Place(b.Goal().At(cell())) }, func() { b.Type(rng.IntN(10)) },
			func() { b.Swap(cell(), cell()) }, func() { b.edit(b.put(cell(), b.Missing)) }, b.Undo, b.Redo, b.Fill, b.Clear,
		}
		for range 200 {
			edits[rng.IntN(len(edits))]()
			if err := b.validate(); err != nil {
				t.Fatalf("%v: %v", b.Arrangement, err)
			}
			if _, err := b.puzzle(); (err == nil) != b.Complete() {
				t.Fatalf("%v: complete is %v, yet %v", b.Arrangement, b.Complete(), err)
			}
		}
		for b.CanUndo() {
			b.Undo()
		}
		if b.Placed() != 0 {
			t.Fatalf("undoing everything left %v", b.Cells)
		}
	}
}
