// Package workspace is the solver's side of the app: the puzzle being worked
// on, its history, the search for a route, and the route's playback.
package workspace

import (
	"math/rand/v2"

	"slidewise/app/internal/store"
	"slidewise/app/loop"
	"slidewise/app/picture"
	"slidewise/app/settings"
	"slidewise/core"
	"slidewise/core/solve"
)

const historyLimit = 1000

// Workspace holds the puzzle and its history. Its parts do the rest.
type Workspace struct {
	Changed  loop.Signal // after a change to it or to any part
	Edit     *Editor
	Search   *Search
	Playback *Playback
	Files    *Files

	loop         loop.Loop
	settings     *settings.Settings
	likeness     likeness
	reading      *loop.Task // of a pasted text
	now          state
	past, future []state
}

// state is what Undo brings back.
type state struct {
	Setup
	route    *solve.Result // replayed against Setup; nil if there is none
	position int           // how many of its moves are made
	strayed  bool          // the board got here by sliding off a route
	repaired []int         // the cells that Fix it swapped to get here
}

// Services is what a Workspace works with.
type Services struct {
	Loop     loop.Loop
	Store    *store.Store
	Settings *settings.Settings
	Gallery  *picture.Gallery
	Solver   *solve.Solver
	Rand     *rand.Rand
	Report   func(error)
}

// New returns the workspace as it was left, or with a solved 4x4.
func New(s Services) *Workspace {
	w := &Workspace{loop: s.Loop, settings: s.Settings}
	w.Edit = &Editor{w: w, rand: s.Rand}
	w.Search = &Search{w: w, solver: s.Solver, report: s.Report}
	w.Playback = &Playback{w: w}
	w.Files = &Files{w: w, store: s.Store, gallery: s.Gallery, session: sessionFormat.In(s.Store)}
	w.now.Puzzle = core.SolvedPuzzle(core.Standard.Goal(core.Square(4)))
	if err := w.Files.resume(); err != nil {
		s.Report(err)
	}
	w.compareLooks()
	s.Settings.Changed.Listen(w.Changed.Emit)
	return w
}

// Setup returns the puzzle being worked on.
func (w *Workspace) Setup() Setup { return w.now.Setup }

// Set replaces the puzzle, as one step to undo.
func (w *Workspace) Set(setup Setup) {
	w.Edit.leave()
	w.commit(state{Setup: setup})
}

// CanUndo reports whether there is a change to take back.
func (w *Workspace) CanUndo() bool { return len(w.past) > 0 }

// CanRedo reports whether there is an Undo to take back.
func (w *Workspace) CanRedo() bool { return len(w.future) > 0 }

// Undo takes back the last change, and brings back the route it had ended.
func (w *Workspace) Undo() { w.travel(&w.past, &w.future) }

// Redo takes back the last Undo.
func (w *Workspace) Redo() { w.travel(&w.future, &w.past) }

func (w *Workspace) travel(from, to *[]state) {
	last := len(*from) - 1
	if last < 0 {
		return
	}
	next := (*from)[last]
	*from, *to = (*from)[:last], append(*to, w.now)
	w.enter(next)
}

func (w *Workspace) commit(next state) {
	w.remember()
	w.enter(next)
}

// remember lets Undo come back to the present state.
func (w *Workspace) remember() {
	w.past, w.future = append(w.past[max(0, len(w.past)-historyLimit):], w.now), nil
}

// enter ends all that belonged to the state before, so that no result lands on
// a board that it was not found for.
func (w *Workspace) enter(next state) {
	w.Search.drop()
	w.reading.Cancel()
	w.Playback.halt()
	w.Edit.picked = nil
	w.now = next
	w.compareLooks()
	w.save()
}

// save keeps the present state for the next start, and tells the window.
func (w *Workspace) save() {
	w.Files.saveSession()
	w.Changed.Emit()
}
