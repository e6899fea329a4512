package play

import (
	"context"
	"slices"
	"time"

	"slidewise/app/loop"
	"slidewise/core"
	"slidewise/core/solve"
)

// hintBudget is short because the player is waiting.
const hintBudget = 300 * time.Millisecond

// A guide keeps one route to the goal for hints and for the moves still needed.
// Fresh routes to each move's board could lead in circles, so it replaces its
// route only after the player has left it, and never by a longer one.
type guide struct {
	loop    loop.Loop
	solver  *solve.Solver
	changed func()

	puzzle   core.Puzzle
	known    solve.Result // a route from puzzle, or zero
	fresh    bool         // the player has kept to the route since it was found
	hinting  bool
	counting bool
	search   *loop.Task
}

func (g *guide) reset(p core.Puzzle) {
	g.search.Cancel()
	*g = guide{loop: g.loop, solver: g.solver, changed: g.changed, puzzle: p}
}

func (g *guide) moved(m core.Move, after core.Puzzle) {
	g.search.Cancel()
	g.puzzle, g.hinting = after, false
	if route := g.known.Route; len(route) > 0 {
		g.fresh = g.fresh && route[0] == m
		g.known = solve.Result{
			Route:      slices.Concat(core.Route{m.Opposite()}, route).Simplified(),
			Metric:     core.Tiles,
			LowerBound: max(g.known.LowerBound-1, after.Manhattan()),
		}
	}
}

// refresh starts a search if the player wants something that needs one.
func (g *guide) refresh() {
	if g.fresh || !g.hinting && !g.counting || g.search.Running() || g.puzzle.Solved() {
		return
	}
	g.search = search(g.loop, g.solver, g.puzzle, solve.Options{Budget: hintBudget, Known: g.known}, func(found solve.Result) {
		g.known, g.fresh = found, true
		g.changed()
	})
}

// search solves in the background. The outcome is no longer than opts.Known.
func search(l loop.Loop, solver *solve.Solver, p core.Puzzle, opts solve.Options, done func(solve.Result)) *loop.Task {
	return loop.Go(l, func(ctx context.Context) (solve.Result, error) {
		return solver.Solve(ctx, p, opts)
	}, func(found solve.Result, err error) {
		if known := opts.Known.Length(); err != nil || known > 0 && known < found.Length() {
			found = opts.Known
		}
		done(found)
	})
}

// AskHint shows the next move, or makes it if it is on show already.
func (g *Game) AskHint() {
	if step, ok := g.Hint(); ok {
		g.Slide(core.Route{step.Move})
	} else if g.State() != Won {
		g.Resume()
		g.assist()
		g.guide.hinting = true
		g.changed()
	}
}

// Hint returns the move to make, from when it is asked for and found until the
// next move.
func (g *Game) Hint() (core.Step, bool) {
	route := g.guide.known.Route
	if !g.guide.hinting || !g.guide.fresh || len(route) == 0 {
		return core.Step{}, false
	}
	return route[:1].Steps(g.round.now.Start(), core.Tiles)[0], true
}

// AwaitsHint reports whether a hint has been asked for and not yet found.
func (g *Game) AwaitsHint() bool { return g.guide.hinting && !g.guide.fresh }

// ShowsNeeded reports whether the moves still needed are being counted.
func (g *Game) ShowsNeeded() bool { return g.guide.counting }

// ShowNeeded sets ShowsNeeded for this game. The count tells a good move from a
// bad one, so it is help.
func (g *Game) ShowNeeded(show bool) {
	if g.guide.counting = show; show {
		g.assist()
	}
	g.changed()
}

// Needed returns the length of the best known route from here, and whether no
// route is shorter. It is 0 until one is known.
func (g *Game) Needed() (moves int, exact bool) {
	return g.guide.known.Length(), g.guide.known.Proven()
}
