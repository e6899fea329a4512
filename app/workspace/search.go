package workspace

import (
	"context"
	"slices"
	"strconv"
	"time"

	"slidewise/app/loop"
	"slidewise/app/settings"
	"slidewise/core"
	"slidewise/core/notation"
	"slidewise/core/solve"
)

// Each "Search longer" takes longerFactor times the last, up to longestBudget.
const (
	longerFactor  = 5
	longestBudget = 10 * time.Minute
)

// Search finds routes in the background.
type Search struct {
	w      *Workspace
	solver *solve.Solver
	report func(error)

	task    *loop.Task
	tick    *loop.Task
	options solve.Options
	started time.Time
	offer   *solve.Result
}

// Possible reports whether the start has a route to find.
func (s *Search) Possible() bool {
	task := s.w.now.Task()
	return !task.Solved() && task.Solvable()
}

// Solve looks for a route by the method in the settings.
func (s *Search) Solve() { s.start(s.w.settings.Method, solve.DefaultBudget) }

// Aim chooses the kind of route, and finds one of that kind if there was another.
func (s *Search) Aim(method solve.Method, metric core.Metric) {
	s.w.settings.Set(func(v *settings.Values) { v.Method, v.Metric = method, metric })
	if s.w.Playback.HasRoute() || s.Running() {
		s.Solve()
	}
}

// Longer goes on from the best route so far, with more time.
func (s *Search) Longer() {
	s.start(solve.Short, min(longestBudget, max(s.options.Budget, solve.DefaultBudget)*longerFactor))
}

// Prove searches until the route is proven shortest, or Stop.
func (s *Search) Prove() { s.start(solve.Shortest, 0) }

// Stop ends the search and keeps its best route.
func (s *Search) Stop() { s.task.Stop() }

// Running reports whether a search is under way.
func (s *Search) Running() bool { return s.task.Running() }

// Proving reports whether that search is for a proof.
func (s *Search) Proving() bool { return s.Running() && s.options.Method == solve.Shortest }

// Elapsed returns how long the search has run.
func (s *Search) Elapsed() time.Duration { return s.w.loop.Now().Sub(s.started) }

// Done estimates the share of the search that is done.
func (s *Search) Done() float64 {
	total := s.options.Budget
	if best, _ := s.Best(); s.Proving() && best.Remaining > 0 {
		total = s.Elapsed() + best.Remaining
	}
	if total <= 0 {
		return 0
	}
	return float64(s.Elapsed()) / float64(total)
}

// Best returns the latest result, whether it is in use or on offer.
func (s *Search) Best() (solve.Result, bool) {
	if s.offer != nil {
		return *s.offer, true
	}
	return s.w.Playback.Route()
}

// Offer returns a route that was found while another was being played or
// followed. It waits for Accept or Decline.
func (s *Search) Offer() (solve.Result, bool) {
	if s.offer == nil {
		return solve.Result{}, false
	}
	return *s.offer, true
}

// OfferFits reports whether the present board is on the offered route.
func (s *Search) OfferFits() bool {
	offered := state{Setup: s.w.now.Setup, route: s.offer}
	_, fits := offered.locate(s.w.Playback.Board())
	return fits
}

// Accept changes to the offered route, as one step to undo: from the present
// board if that is on it, and otherwise from the start. A user who is following
// along cannot go back to the start, and gets a route from their board instead.
func (s *Search) Accept() {
	if s.offer == nil {
		return
	}
	next, board := s.w.now, s.w.Playback.Board()
	next.route = s.offer
	position, onRoute := next.locate(board)
	if !onRoute && s.w.Playback.following {
		s.w.Playback.restartFrom(board, false)
		s.Solve()
		return
	}
	s.w.Playback.halt()
	s.w.remember()
	next.position = position
	s.w.now, s.offer = next, nil
	s.w.save()
}

// Decline keeps the route in use, and ends the search for others.
func (s *Search) Decline() {
	s.drop()
	s.w.Changed.Emit()
}

func (s *Search) start(method solve.Method, budget time.Duration) {
	if !s.Possible() {
		return
	}
	setup := s.w.now.Setup
	known, _ := s.Best()
	s.drop()
	s.w.Edit.leave()
	if method != solve.Layers {
		s.w.settings.Set(func(v *settings.Values) { v.Method = solve.Short })
	}
	s.started = s.w.loop.Now()
	s.options = solve.Options{
		Method: method, Metric: s.w.settings.Metric, Budget: budget, Known: known,
		TileName: func(label int) string { return strconv.Itoa(notation.Number(label, setup.FromZero)) },
	}
	options := s.options
	s.task = loop.Track(s.w.loop, func(ctx context.Context, report func(solve.Result)) (solve.Result, error) {
		options.Progress = report
		return s.solver.Solve(ctx, setup.Task(), options)
	}, s.take, s.finish)
	s.keepTime()
}

// keepTime moves the progress bar between results.
func (s *Search) keepTime() {
	interval := min(time.Second, max(100*time.Millisecond, s.Elapsed()/20))
	s.tick = s.w.loop.After(interval, s.keepTime)
	s.w.Changed.Emit()
}

func (s *Search) take(result solve.Result) {
	now := &s.w.now
	if s.options.Method != solve.Layers {
		result.Stages = nil // the layer route is only where this search began
	}
	if now.route != nil && now.route.Metric == result.Metric {
		result.LowerBound = max(result.LowerBound, now.route.LowerBound) // it may be from before a restart
	}
	if now.route == nil && s.w.Playback.following && s.Running() {
		return // the user would start on a route that is about to be bettered
	}
	if now.route == nil || !s.w.Playback.inUse() || slices.Equal(result.Route, now.route.Route) {
		now.route, now.strayed, s.offer = &result, false, nil
	} else {
		s.offer = &result
		if kept := *now.route; kept.Metric == result.Metric {
			kept.LowerBound = result.LowerBound
			now.route = &kept
		}
	}
	s.w.save()
}

func (s *Search) finish(result solve.Result, err error) {
	s.tick.Cancel()
	if err != nil {
		s.report(err)
		s.w.Changed.Emit()
		return
	}
	s.take(result)
}

func (s *Search) drop() {
	s.task.Cancel()
	s.tick.Cancel()
	s.offer, s.options = nil, solve.Options{}
}
