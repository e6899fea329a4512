package workspace

import (
	"image"
	"reflect"
	"slices"
	"strings"
	"testing"

	"slidewise/app/picture"
	"slidewise/core"
)

// flatPicture has a plain top half, and noise below.
func flatPicture(t *testing.T) *picture.Picture {
	img := image.NewGray(image.Rect(0, 0, 96, 96))
	for i := len(img.Pix) / 2; i < len(img.Pix); i++ {
		img.Pix[i] = uint8(i * i / 97)
	}
	pic, err := picture.New(img)
	if err != nil {
		t.Fatal(err)
	}
	return pic
}

func TestUndoAndRedoCoverEveryChange(t *testing.T) {
	r := newRig(t)
	history := []Setup{r.Setup()}
	for _, change := range []func(){
		r.Edit.Shuffle,
		func() { r.Edit.Resize(core.Size{Cols: 5, Rows: 3}) },
		func() { r.Edit.Click(13) },
		func() { r.Edit.SetPreset(core.Spiral) },
		func() { r.Edit.SetMode(EditingGoal); r.Edit.Swap(0, 1) },
		func() { r.Edit.SetMode(EditingStart); r.Edit.Click(2); r.Edit.Click(14) },
		func() { r.Set(Setup{Puzzle: r.Setup().Puzzle, Picture: flatPicture(t)}) },
		func() { r.Edit.MarkAlike([]int{1, 2}) },
		r.Edit.ClearAlike,
		r.Edit.RemovePicture,
		r.Edit.Reset,
	} {
		if change(); reflect.DeepEqual(r.Setup(), history[len(history)-1]) {
			t.Fatalf("change %d changed nothing", len(history))
		}
		history = append(history, r.Setup())
	}
	for i, want := range slices.Backward(history) {
		if !reflect.DeepEqual(r.Setup(), want) || r.CanUndo() != (i > 0) {
			t.Fatalf("undoing to %d gave %v", i, r.Setup().Puzzle)
		}
		r.Undo()
	}
	for i, want := range history {
		if !reflect.DeepEqual(r.Setup(), want) {
			t.Fatalf("redoing to %d gave %v", i, r.Setup().Puzzle)
		}
		r.Redo()
	}
}

func TestExamplesAreWhatTheySay(t *testing.T) {
	want := []string{"1 2 3/4 5 6/8 7 0", "1 2 3 4/5 6 7 8/9 10 11 12/13 15 14 0", threeAway}
	for i, example := range Examples() {
		p := example.Setup.Puzzle
		if p.Start().String() != want[i] || p.Solvable() == strings.Contains(example.Name, "impossible") {
			t.Errorf("%s is %v", example.Name, p.Start())
		}
	}
}

func TestRepairCanBeUndoneAfterARestart(t *testing.T) {
	r := newRig(t)
	r.enterText("1 2 3/4 0 5/8 7 6")
	r.Edit.Repair()
	r = r.reopen()
	if r.shows("1 2 3/4 0 5/7 8 6"); !slices.Equal(r.Edit.Repaired(), []int{6, 7}) {
		t.Fatalf("swapped %v", r.Edit.Repaired())
	}
	r.Edit.UndoRepair()
	r.shows("1 2 3/4 0 5/8 7 6")
}

func TestAlikePiecesAreSuggestedAndMakeAnyBoardSolvable(t *testing.T) {
	r := newRig(t)
	r.Set(Setup{Puzzle: r.Setup().Puzzle.Swap(0, 1), Picture: flatPicture(t)})
	r.clock.Settle()
	if suspects := r.Suspects(); len(suspects) != SuspectLimit || max(suspects[0][0], suspects[0][1]) >= 8 {
		t.Fatalf("suspects: %v", suspects)
	}
	if groups := r.LookAlikes(); !reflect.DeepEqual(groups, [][]int{{1, 2, 3, 4, 5, 6, 7, 8}}) {
		t.Fatalf("look-alikes: %v", groups)
	}
	r.Edit.MarkAlike(r.LookAlikes()...)
	if !r.Setup().Task().Solved() || r.LookAlikes() != nil || r.Suspects() != nil {
		t.Errorf("after marking: %v", r.Setup().Task())
	}
}
