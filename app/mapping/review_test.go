package mapping

import (
	"slices"
	"testing"

	"slidewise/app/picture/picturetest"
	"slidewise/core"
	"slidewise/imagemap"
)

// reviewOf completes a reading of a 3x3 board, and opens its review.
func reviewOf(t *testing.T, board string, reading imagemap.Reading) (*Review, *Board) {
	t.Helper()
	var err error
	if reading.Puzzle, err = core.NewPuzzle(picturetest.Board(t, board), core.Standard.Goal(core.Square(3))); err != nil {
		t.Fatal(err)
	}
	b, grid := newBoard(arrangementOf(reading.Puzzle.Start()), func() {}), Grid{Size: core.Square(3)}
	return &Review{Grid: grid, Read: grid, Found: doubtsOf(reading), Same: reading.Same, board: b}, b
}

func TestOneClickSwapsInTheRunnerUpAndAnotherSwapsItBack(t *testing.T) {
	r, b := reviewOf(t, "1 2 3/4 5 6/7 0 8", imagemap.Reading{Doubts: []imagemap.Doubt{{Cell: 0, RunnerUp: 4}, {Cell: 4, RunnerUp: 0}}})
	r.Tap(4)
	wantCells(t, b, 5, 2, 3, 4, 1, 6, 7, 0, 8)
	if r.Focus() != 1 || !b.Impossible() {
		t.Errorf("the focus is %d and impossible is %v", r.Focus(), b.Impossible())
	}
	r.Tap(0)
	wantCells(t, b, 1, 2, 3, 4, 5, 6, 7, 0, 8)
	r.Tap(1) // a clear cell starts a swap, which a doubtful one may end
	r.Tap(0)
	wantCells(t, b, 2, 1, 3, 4, 5, 6, 7, 0, 8)
}

func TestTheRunnerUpMayBeThePieceTakenAsMissing(t *testing.T) {
	r, b := reviewOf(t, "1 2 3/4 5 6/7 0 8", imagemap.Reading{Doubts: []imagemap.Doubt{{Cell: 2, RunnerUp: 2}}})
	r.Tap(2)
	wantCells(t, b, 1, 2, 9, 4, 5, 6, 7, 0, 8)
	if b.Missing != 3 {
		t.Errorf("piece %d is missing, want 3", b.Missing)
	}
	r.Tap(2)
	wantCells(t, b, 1, 2, 3, 4, 5, 6, 7, 0, 8)
}

func TestTheConfusedPairComesFirst(t *testing.T) {
	r, _ := reviewOf(t, "1 2 3/4 5 6/8 7 0", imagemap.Reading{
		Doubts: []imagemap.Doubt{{Cell: 1, RunnerUp: 2}, {Cell: 7, RunnerUp: 0}}, Confused: imagemap.Pair{6, 7},
	})
	if want := []Doubt{{6, 8, 7}, {7, 7, 8}, {1, 2, 3}}; !slices.Equal(r.Doubts(), want) {
		t.Errorf("the doubts are %v, want %v", r.Doubts(), want)
	}
}

func TestAcceptingLookAlikesSettlesOnlyTheirDoubts(t *testing.T) {
	r, b := reviewOf(t, "2 1 3/4 5 6/7 8 0", imagemap.Reading{
		Doubts: []imagemap.Doubt{{Cell: 0, RunnerUp: 1}, {Cell: 3, RunnerUp: 4}}, Same: [][]int{{1, 2}},
	})
	r.AcceptSame(true)
	if !r.SameAccepted() || b.Impossible() || !slices.Equal(r.Doubts(), []Doubt{{3, 4, 5}}) {
		t.Fatalf("accepted %v, impossible %v, doubts %v", r.SameAccepted(), b.Impossible(), r.Doubts())
	}
	r.AcceptSame(false)
	if r.SameAccepted() || !b.Impossible() || len(r.Doubts()) != 2 {
		t.Fatalf("accepted %v, impossible %v, doubts %v", r.SameAccepted(), b.Impossible(), r.Doubts())
	}
}
