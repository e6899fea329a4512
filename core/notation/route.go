package notation

import (
	"cmp"
	"fmt"
	"slices"

	"slidewise/core"
)

// RouteReading is a route that was understood and replayed.
type RouteReading struct {
	Route core.Route
	Notes []string // a sentence for each guess
}

// MoveError reports a move that cannot be made.
type MoveError struct {
	Number int // the move's place, from 1, as the text counts
	Reason string
}

func (e *MoveError) Error() string { return fmt.Sprintf("move %d is illegal: %s", e.Number, e.Reason) }

// ReadRoute reads a route in any Form, or from the command line's JSON answer,
// and replays it from the puzzle's start. The route may end short of the goal.
// An illegal move is a *MoveError.
//
// The style applies where the text has no Legend, except that bare directions
// are turned round if only that solves the puzzle.
func ReadRoute(data []byte, puzzle core.Puzzle, style Style) (RouteReading, error) {
	text, err := decode(data)
	if err != nil {
		return RouteReading{}, err
	}
	written, err := parseRoute(text)
	if err != nil {
		return RouteReading{}, err
	}
	reading := RouteReading{Notes: written.notes}
	style.Metric = cmp.Or(written.metric, style.Metric)
	style.Direction = cmp.Or(written.direction, style.Direction, OfTile)
	reading.Route, err = style.replay(written.steps, puzzle.Start())
	if written.direction == "" && slices.ContainsFunc(written.steps, writtenStep.isBareWay) {
		other := style
		other.Direction = map[Direction]Direction{OfTile: OfGap, OfGap: OfTile}[style.Direction]
		turned, turnedErr := other.replay(written.steps, puzzle.Start())
		if turnedErr == nil && puzzle.Verify(turned) == nil && (err != nil || puzzle.Verify(reading.Route) != nil) {
			reading.Route, style, err = turned, other, nil
		}
		reading.Notes = append(reading.Notes, fmt.Sprintf("The directions were read as the way the %s moves.", style.Direction))
	}
	if err != nil {
		return RouteReading{}, err
	}
	return reading, nil
}

func (s Style) replay(steps []writtenStep, board core.Board) (core.Route, error) {
	var route core.Route
	number := 1
	for _, step := range steps {
		moves, reason := s.resolve(step, board)
		// "R3" is three moves, unless clicks are counted.
		countsEach := step.isBareWay() && s.Metric != core.Clicks
		for i, m := range moves {
			var legal bool
			if board, legal = board.Slide(m); !legal {
				reason = s.blocked(m, step)
				break
			}
			if countsEach && i < len(moves)-1 {
				number++
			}
		}
		if reason != "" {
			return nil, &MoveError{number, reason}
		}
		route = append(route, moves...)
		number++
	}
	return route, nil
}

func (s Style) blocked(m core.Move, step writtenStep) string {
	edge := [...]string{core.Up: "bottom", core.Down: "top", core.Left: "right", core.Right: "left"}[m]
	if cmp.Or(step.whose, s.Direction) == OfGap {
		return fmt.Sprintf("the gap cannot move %v, because it is at the %s edge", m.Opposite(), edge)
	}
	return fmt.Sprintf("no tile can slide %v, because the gap is at the %s edge", m, edge)
}

// resolve returns the moves that a step means on a board, or why it has none.
func (s Style) resolve(step writtenStep, board core.Board) (moves core.Route, reason string) {
	if !step.hasTile {
		m := cmp.Or(step.whose, s.Direction).Way(step.way)
		return slices.Repeat(core.Route{m}, min(max(step.count, 1), core.MaxSide)), ""
	}
	pushes, exists := s.pushes(step.tile, board)
	switch {
	case !exists:
		return nil, fmt.Sprintf("there is no tile %d", step.tile)
	case len(pushes) == 0:
		return nil, fmt.Sprintf("%d is not in the gap's row or column", step.tile)
	}
	fitting := slices.DeleteFunc(slices.Clone(pushes), func(push core.Route) bool {
		return step.hasWay && push[0] != step.way || step.count > 0 && len(push) != step.count
	})
	switch {
	case len(fitting) == 0:
		return nil, fmt.Sprintf("%d can only slide %v, moving %s", step.tile, pushes[0][0], count(len(pushes[0]), "tile"))
	case len(fitting) > 1 && !step.hasWay && (len(fitting[0]) > 1 || len(fitting[1]) == 1 || s.Metric == core.Clicks):
		return nil, fmt.Sprintf("more than one %d can slide, so the move needs a direction", step.tile)
	}
	return fitting[0], ""
}

// pushes lists the ways to push a tile with a number, the shortest first.
func (s Style) pushes(number int, board core.Board) (pushes []core.Route, exists bool) {
	for cell := range board.Size().Cells() {
		if label := board.At(cell); label == core.Gap || Number(label, s.FromZero) != number {
			continue
		}
		exists = true
		if push := board.Push(cell); len(push) > 0 {
			pushes = append(pushes, push)
		}
	}
	slices.SortStableFunc(pushes, func(a, b core.Route) int { return len(a) - len(b) })
	return pushes, exists
}
