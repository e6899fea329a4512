// Package play is the game: deals, the clock, hints and records.
package play

import (
	"math/rand/v2"
	"slices"
	"time"

	"slidewise/app/internal/store"
	"slidewise/app/loop"
	"slidewise/app/picture"
	"slidewise/app/workspace"
	"slidewise/core"
	"slidewise/core/solve"
)

// State is the stage that a game is in.
type State int

// The states. The clock runs only in Running.
const (
	Ready State = iota // dealt, and waiting for the first move
	Running
	Paused
	Won
)

// Game is the game in hand. It belongs to the interface's thread.
type Game struct {
	// Changed fires after every change, and each second while the clock runs.
	Changed loop.Signal
	Records *Records
	Options *Options

	loop     loop.Loop
	rng      *rand.Rand
	file     store.File[savedRound]
	round    round
	replaced *round // the unfinished round before this one, which Undo brings back
	since    time.Time
	tick     *loop.Task
	guide    guide
	finish   Finish
	judging  *loop.Task
}

// Services is what a Game needs from the rest of the app.
type Services struct {
	Loop    loop.Loop
	Store   *store.Store
	Gallery *picture.Gallery
	Solver  *solve.Solver
	Rand    *rand.Rand
	Report  func(error) // is told if the saved picture is lost
}

// New returns the game that the player left, paused, or else a new 4x4.
func New(s Services) *Game {
	g := &Game{loop: s.Loop, rng: s.Rand, file: gameFormat.In(s.Store)}
	g.Records = newRecords(s.Store, g.Changed.Emit)
	g.Options = newOptions(s, g.Changed.Emit)
	g.guide = guide{loop: s.Loop, solver: s.Solver, changed: g.Changed.Emit}
	saved, _ := g.file.Load()
	switch left, err := saved.replay(); {
	case err != nil:
		g.round = newRound(core.Square(4), g.rng)
	case left.now.Solved():
		g.round = newRound(left.deal.Size(), g.rng)
	default:
		g.round = left
	}
	g.guide.reset(g.round.now)
	return g
}

// Deal starts a new game of a valid size.
func (g *Game) Deal(size core.Size) {
	g.stopClock()
	if old := g.round; old.started() {
		g.replaced = &old
	}
	if g.round.now.Solved() {
		g.replaced = nil
	}
	g.take(newRound(size, g.rng))
}

func (g *Game) take(r round) {
	g.judging.Cancel()
	g.round, g.finish = r, Finish{}
	g.guide.reset(r.now)
	g.changed()
}

// Close stops the clock and the background work.
func (g *Game) Close() {
	g.Pause()
	g.guide.search.Cancel()
	g.judging.Cancel()
}

// Puzzle returns the board as it stands, and its goal.
func (g *Game) Puzzle() core.Puzzle { return g.round.now }

// Moves counts the tiles moved.
func (g *Game) Moves() int { return len(g.round.moves) }

// Assisted reports whether the player has had help, and so can set no record.
func (g *Game) Assisted() bool { return g.round.assisted }

// State returns the stage that the game is in.
func (g *Game) State() State {
	switch {
	case g.round.now.Solved():
		return Won
	case g.tick.Running():
		return Running
	case g.round.started():
		return Paused
	}
	return Ready
}

// Slide makes the moves of a route that are legal. The first one starts the
// clock. A paused game is hidden, so it resumes and nothing moves.
func (g *Game) Slide(route core.Route) {
	if g.State() == Paused {
		g.Resume()
		return
	}
	for _, m := range route {
		if g.State() != Won && g.move(m) {
			g.round.moves, g.replaced = append(g.round.moves, m), nil
			g.startClock()
			if g.State() == Won {
				g.win()
			}
		}
	}
	g.changed()
}

func (g *Game) move(m core.Move) bool {
	after, err := g.round.now.Follow(core.Route{m})
	if err == nil {
		g.round.now = after
		g.guide.moved(m, after)
	}
	return err == nil
}

// CanUndo reports whether Undo would do anything.
func (g *Game) CanUndo() bool { return g.CanGoBack() || g.State() == Running && g.Moves() > 0 }

// CanGoBack reports whether Undo would bring back the game before this one.
func (g *Game) CanGoBack() bool { return g.replaced != nil }

// Undo takes back the last move, which counts as help. Before the first move it
// brings back the unfinished game that this one replaced.
func (g *Game) Undo() {
	if old := g.replaced; old != nil {
		g.replaced = nil
		g.take(*old)
	} else if g.CanUndo() {
		last := g.Moves() - 1
		g.move(g.round.moves[last].Opposite())
		g.round.moves, g.round.assisted = g.round.moves[:last], true
		g.changed()
	}
}

// HandOver returns the board for the solver or the coach to work on. The game
// is kept, paused, and counts as helped. A game that is Won gives its deal.
func (g *Game) HandOver() workspace.Setup {
	if g.State() == Won {
		return workspace.Setup{Puzzle: g.round.deal, Picture: g.Options.Picture()}
	}
	g.assist()
	g.stopClock()
	g.changed()
	return workspace.Setup{Puzzle: g.round.now, Picture: g.Options.Picture()}
}

func (g *Game) assist() { g.round.assisted = g.round.assisted || g.State() != Won }

func (g *Game) changed() {
	g.guide.refresh()
	g.file.Save(savedRound{g.round.deal.Start(), slices.Clone(g.round.moves), g.Elapsed().Milliseconds(), g.round.assisted})
	g.Changed.Emit()
}
