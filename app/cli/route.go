package cli

import (
	"fmt"
	"strings"
	"time"

	"slidewise/core"
	"slidewise/core/notation"
	"slidewise/core/solve"
)

// routeAnswer starts every answer that has a route.
type routeAnswer struct {
	puzzleAnswer
	Moves  core.Route `json:"moves"`
	Tiles  []int      `json:"tiles"`
	Length int        `json:"length"`
	Clicks int        `json:"clicks"`

	style notation.Style
}

func newRouteAnswer(e entry, route core.Route, style notation.Style) routeAnswer {
	style.FromZero = e.fromZero
	a := routeAnswer{newPuzzleAnswer(e), route, make([]int, len(route)), len(route), route.Cost(core.Clicks), style}
	for i, step := range route.Steps(e.Start(), core.Tiles) {
		a.Tiles[i] = step.Pushed()
	}
	return a
}

// written returns the route's legend and the lines of its moves.
func (a routeAnswer) written() (legend string, moves []string) {
	lines := strings.Split(strings.TrimSpace(a.style.Format(a.Board, a.Moves)), "\n")
	return lines[0], lines[1:]
}

// solveAnswer is a route that was found, and what is known about it.
type solveAnswer struct {
	routeAnswer
	Metric     core.Metric   `json:"metric"`
	LowerBound int           `json:"lower_bound"`
	Proven     bool          `json:"proven"`
	Seconds    float64       `json:"seconds"`
	Stages     []stageAnswer `json:"stages,omitempty"`

	oneLine bool
}

type stageAnswer struct {
	Name  string `json:"name"`
	Moves int    `json:"moves"`
}

func newSolveAnswer(e entry, result solve.Result, style notation.Style, took time.Duration) solveAnswer {
	a := solveAnswer{
		routeAnswer: newRouteAnswer(e, result.Route, style),
		Metric:      result.Metric,
		LowerBound:  result.LowerBound,
		Proven:      result.Proven(),
		Seconds:     float64(took.Microseconds()) / 1e6,
	}
	// A lone stage says nothing that the route does not.
	if len(result.Stages) > 1 {
		for _, stage := range result.Stages {
			a.Stages = append(a.Stages, stageAnswer(stage))
		}
	}
	return a
}

func (a solveAnswer) text() string {
	if a.oneLine {
		return a.line()
	}
	notes := strings.Join(a.Notes, "\n")
	if len(a.Moves) == 0 {
		return paragraphs(notes, "This board is already solved.")
	}
	verdict := "This is a shortest route."
	if !a.Proven {
		verdict = fmt.Sprintf("There may be a shorter route, but none under %s.", a.Metric.Count(a.LowerBound))
	}
	legend, moves := a.written()
	return paragraphs(notes, legend, strings.Join(a.withStages(moves), "\n"), verdict)
}

// withStages puts each stage's name above its steps, when they have a line each.
func (a solveAnswer) withStages(moves []string) []string {
	if len(a.Stages) == 0 || a.style.Form != notation.Words {
		return moves
	}
	var lines []string
	stages, next := a.Stages, 0 // next is the move with which stages[0] begins
	for i, step := range a.Moves.Steps(a.Board, a.Metric) {
		for ; len(stages) > 0 && next < step.End(); stages = stages[1:] {
			lines = append(lines, stages[0].Name)
			next += stages[0].Moves
		}
		lines = append(lines, "  "+moves[i])
	}
	return lines
}

// line fits the answer on one line of a batch.
func (a solveAnswer) line() string {
	verdict := "shortest"
	if !a.Proven {
		verdict = fmt.Sprintf("at least %d", a.LowerBound)
	}
	summary := fmt.Sprintf("%s (%s)", a.Metric.Count(a.Moves.Cost(a.Metric)), verdict)
	_, moves := a.written()
	switch {
	case len(moves) == 0:
		return summary
	case a.style.Form == notation.Letters:
		return fmt.Sprintf("%s, the %s's way: %s", summary, a.style.Direction, strings.Join(moves, ""))
	}
	return summary + ": " + strings.Join(moves, " ")
}
