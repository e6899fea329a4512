package workspace

import (
	"slices"
	"time"

	"slidewise/app/loop"
	"slidewise/core"
	"slidewise/core/solve"
)

// normalStep is the time for one step at speed 1.
const normalStep = 480 * time.Millisecond

// Playback moves along the route, a step at a time. A step is one move, or a
// run of them when clicks are counted or the user is following along.
type Playback struct {
	w         *Workspace
	timer     *loop.Task
	following bool

	steps     []core.Step // of stepsOf, by stepsIn
	stepsOf   *solve.Result
	stepsFrom core.Board
	stepsIn   core.Metric
}

// Route returns the route in use.
func (p *Playback) Route() (solve.Result, bool) {
	if p.w.now.route == nil {
		return solve.Result{}, false
	}
	return *p.w.now.route, true
}

// HasRoute reports whether there is a route to play.
func (p *Playback) HasRoute() bool { return p.w.now.route != nil }

// Board returns the board at the present place on the route.
func (p *Playback) Board() core.Board {
	route, _ := p.Route()
	board, _ := p.w.now.Puzzle.Start().Follow(route.Route[:p.w.now.position])
	return board
}

// Steps returns the whole route as steps.
func (p *Playback) Steps() []core.Step {
	now, metric := &p.w.now, p.w.settings.Metric
	if p.following {
		metric = core.Clicks
	}
	if start := now.Puzzle.Start(); now.route != p.stepsOf || start != p.stepsFrom || metric != p.stepsIn {
		route, _ := p.Route()
		p.steps, p.stepsOf, p.stepsFrom, p.stepsIn = route.Route.Steps(start, metric), now.route, start, metric
	}
	return p.steps
}

// Index returns how many steps are done.
func (p *Playback) Index() int {
	index, _ := slices.BinarySearchFunc(p.Steps(), p.w.now.position+1, func(step core.Step, end int) int {
		return step.End() - end
	})
	return index
}

// Next returns what is left of the step to make now. It is false at the end.
func (p *Playback) Next() (core.Step, bool) {
	index := p.Index()
	if index == len(p.Steps()) {
		return core.Step{}, false
	}
	step := p.Steps()[index]
	step.Labels, step.First = step.Labels[p.w.now.position-step.First:], p.w.now.position
	return step, true
}

// StageAt names the stage of a layer route that a move belongs to.
func (p *Playback) StageAt(move int) string {
	route, _ := p.Route()
	for _, stage := range route.Stages {
		if move -= stage.Moves; move < 0 {
			return stage.Name
		}
	}
	return ""
}

// AtStart reports whether no move is made.
func (p *Playback) AtStart() bool { return p.w.now.position == 0 }

// AtEnd reports whether no move is left.
func (p *Playback) AtEnd() bool { return p.Index() == len(p.Steps()) }

// Seek pauses just before a step. An index past the last is the end.
func (p *Playback) Seek(index int) {
	p.halt()
	p.goTo(index)
}

// Forward makes the next step, and pauses.
func (p *Playback) Forward() { p.Seek(p.Index() + 1) }

// Back takes back the last step, or what was made of this one, and pauses.
func (p *Playback) Back() {
	index := p.Index()
	if p.AtEnd() || p.Steps()[index].First == p.w.now.position {
		index--
	}
	p.Seek(index)
}

func (p *Playback) goTo(index int) {
	steps := p.Steps()
	p.w.now.position = 0
	if index = min(index, len(steps)); index > 0 {
		p.w.now.position = steps[index-1].End()
	}
	p.w.save()
}

// Playing reports whether the route is advancing by itself.
func (p *Playback) Playing() bool { return p.timer.Running() }

// Toggle pauses, or plays: from the start again if the route is over.
func (p *Playback) Toggle() {
	switch {
	case p.Playing() || !p.HasRoute():
		p.Pause()
	case p.AtEnd():
		p.Replay()
	case p.following: // the user has yet to make the move in view
		p.wait()
		p.w.Changed.Emit()
	default:
		p.advance()
	}
}

// Replay plays from the start.
func (p *Playback) Replay() {
	p.halt()
	p.wait()
	p.goTo(0)
}

// Pause stops advancing.
func (p *Playback) Pause() {
	p.halt()
	p.w.save()
}

// StepTime returns how long playing takes for a step.
func (p *Playback) StepTime() time.Duration {
	if p.following {
		return p.w.settings.PaceTime()
	}
	return time.Duration(float64(normalStep) / p.w.settings.Speed)
}

func (p *Playback) wait() { p.timer = p.w.loop.After(p.StepTime(), p.advance) }

func (p *Playback) advance() {
	next := p.Index() + 1
	if next < len(p.Steps()) {
		p.wait()
	}
	p.goTo(next)
}

func (p *Playback) halt() { p.timer.Cancel() }

// SetFollowing says whether the user is copying the route into a real puzzle.
func (p *Playback) SetFollowing(following bool) {
	p.following = following
	p.Pause()
}

// Following returns what SetFollowing said.
func (p *Playback) Following() bool { return p.following }

func (p *Playback) inUse() bool { return p.following || p.Playing() || !p.AtStart() }
