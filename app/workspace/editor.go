package workspace

import (
	"math/rand/v2"
	"slices"

	"slidewise/core"
)

// Mode is what a click on the board means.
type Mode int

// The modes.
const (
	Sliding      Mode = iota // it slides tiles
	EditingStart             // two clicks swap two cells of the start
	EditingGoal              // or of the goal
	MarkingAlike             // it picks tiles that may take each other's place
	Relocating               // two clicks swap two cells of a draft, for Playback.Relocate
)

// Editor changes the puzzle. Each change is one step to undo.
type Editor struct {
	w      *Workspace
	rand   *rand.Rand
	mode   Mode
	picked []int
	draft  core.Board
}

// Mode returns what a click means now.
func (e *Editor) Mode() Mode { return e.mode }

// SetMode changes what a click means.
func (e *Editor) SetMode(mode Mode) {
	e.mode, e.picked, e.draft = mode, nil, e.w.Playback.Board()
	e.w.Playback.Pause()
}

// Finish leaves the mode. Tiles that are picked as alike are marked first.
func (e *Editor) Finish() {
	if e.mode == MarkingAlike && len(e.picked) > 1 {
		e.MarkPicked()
	}
	e.SetMode(Sliding)
}

// ToggleMode enters a mode, or leaves it if it is the present one.
func (e *Editor) ToggleMode(mode Mode) {
	if mode == e.mode {
		mode = Sliding
	}
	e.SetMode(mode)
}

func (e *Editor) leave() { e.mode = Sliding }

// Board returns the board that the mode is about.
func (e *Editor) Board() core.Board {
	switch e.mode {
	case Sliding:
		return e.w.Playback.Board()
	case EditingStart:
		return e.w.now.Puzzle.Start()
	case Relocating:
		return e.draft
	}
	return e.w.now.Puzzle.Goal()
}

// Picked returns the cells that are picked.
func (e *Editor) Picked() []int { return e.picked }

// Click acts on a cell of Board.
func (e *Editor) Click(cell int) {
	switch at := slices.Index(e.picked, cell); {
	case e.mode == Sliding:
		e.w.Playback.Slide(e.Board().Push(cell))
		return
	case at >= 0:
		e.picked = slices.Delete(e.picked, at, at+1)
	case e.mode != MarkingAlike && len(e.picked) > 0:
		e.Swap(e.picked[0], cell)
	case e.mode != MarkingAlike || cell != e.Board().GapCell():
		e.picked = append(e.picked, cell)
	}
	e.w.Changed.Emit()
}

// Swap exchanges two cells of Board, or of the start outside editing.
func (e *Editor) Swap(cellA, cellB int) {
	switch p := e.w.now.Puzzle; e.mode {
	case EditingGoal:
		e.setPuzzle(p.SwapGoal(cellA, cellB))
	case EditingStart, Sliding:
		e.setPuzzle(p.Swap(cellA, cellB))
	case Relocating:
		e.draft, e.picked = e.draft.Swap(cellA, cellB), nil
		e.w.Changed.Emit()
	}
}

func (e *Editor) setPuzzle(p core.Puzzle) {
	if p != e.w.now.Puzzle {
		e.w.commit(state{Setup: e.w.now.with(p)})
	}
}

// Resize starts a solved board of another valid size, with the same kind of goal
// and the same picture.
func (e *Editor) Resize(size core.Size) {
	if now := e.w.now; size != now.Puzzle.Size() {
		e.w.commit(state{Setup: Setup{Puzzle: core.SolvedPuzzle(now.goalFor(size)), Picture: now.Picture}})
	}
}

// SetPreset puts the goal's tiles in the order of a preset.
func (e *Editor) SetPreset(preset core.Preset) { e.setPuzzle(e.w.now.Puzzle.WithPreset(preset)) }

// Shuffle deals a solvable start.
func (e *Editor) Shuffle() {
	e.w.Set(e.w.now.with(core.Shuffle(e.w.now.Puzzle.Goal(), e.rand)))
}

// Reset makes the start the same as the goal.
func (e *Editor) Reset() { e.setPuzzle(core.SolvedPuzzle(e.w.now.Puzzle.Goal())) }

// RemovePicture goes back to numbers.
func (e *Editor) RemovePicture() {
	next := e.w.now
	next.Picture = nil
	e.w.commit(next)
}

// MarkAlike lets the tiles in each group of labels take each other's place.
// Groups that share a tile become one.
func (e *Editor) MarkAlike(groups ...[]int) {
	setup := e.w.now.Setup
	for _, group := range groups {
		var others [][]int
		joined := slices.Clone(group)
		for _, old := range setup.Alike {
			if slices.ContainsFunc(old, func(label int) bool { return slices.Contains(group, label) }) {
				joined = append(joined, old...)
			} else {
				others = append(others, old)
			}
		}
		slices.Sort(joined)
		setup.Alike = slices.Concat(others, [][]int{slices.Compact(joined)})
	}
	e.w.commit(state{Setup: setup})
}

// MarkPicked is MarkAlike for the tiles that are picked.
func (e *Editor) MarkPicked() {
	var labels []int
	for _, cell := range e.picked {
		labels = append(labels, e.Board().At(cell))
	}
	e.MarkAlike(labels)
}

// ClearAlike gives every tile its own place again.
func (e *Editor) ClearAlike() {
	setup := e.w.now.Setup
	setup.Alike = nil
	e.w.commit(state{Setup: setup})
}

// Repair makes an impossible board solvable by swapping two neighbouring
// tiles, which is no legal move.
func (e *Editor) Repair() {
	if p := e.w.now.Puzzle; !e.w.now.Task().Solvable() {
		cellA, cellB := p.Repair()
		e.w.commit(state{Setup: e.w.now.with(p.Swap(cellA, cellB)), repaired: []int{cellA, cellB}})
	}
}

// Repaired returns the two cells of the start that Repair swapped, if that was
// the last change.
func (e *Editor) Repaired() []int { return e.w.now.repaired }

// UndoRepair brings back the board that was entered, even after a restart.
func (e *Editor) UndoRepair() {
	if cells := e.Repaired(); cells != nil {
		e.setPuzzle(e.w.now.Puzzle.Swap(cells[0], cells[1]))
	}
}
