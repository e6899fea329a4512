package core

import (
	"fmt"
	"slices"
	"strings"
)

// Move is the way a tile slides into the gap. The gap goes the opposite way.
type Move uint8

// The four moves. Opposites differ in their lowest bit only.
const (
	Up Move = iota
	Down
	Left
	Right
)

const letters = "UDLR"

// Moves returns the four moves.
func Moves() [4]Move { return [4]Move{Up, Down, Left, Right} }

// Opposite returns the move that undoes m.
func (m Move) Opposite() Move { return m ^ 1 }

// Offset returns how many rows down and columns right m takes a tile.
func (m Move) Offset() (down, right int) {
	return [...]int{-1, 1, 0, 0}[m], [...]int{0, 0, -1, 1}[m]
}

// Letter returns U, D, L or R.
func (m Move) Letter() byte { return letters[m] }

// String returns "up", "down", "left" or "right".
func (m Move) String() string { return [...]string{"up", "down", "left", "right"}[m] }

// Metric is a way to count the cost of a route.
type Metric string

// The metrics. The zero Metric counts as Tiles.
const (
	Tiles  Metric = "tiles"  // each tile moved counts
	Clicks Metric = "clicks" // a run of tiles slid one way counts once
)

// Count words a cost in the metric, such as "1 move" or "8 clicks".
func (m Metric) Count(cost int) string {
	if m == Clicks {
		return count(cost, "click")
	}
	return count(cost, "move")
}

// Route is a sequence of moves, one for each tile moved.
type Route []Move

// String writes one letter for each move, such as "LLU".
func (r Route) String() string {
	var text strings.Builder
	for _, m := range r {
		text.WriteByte(m.Letter())
	}
	return text.String()
}

// MarshalText writes the form of String.
func (r Route) MarshalText() ([]byte, error) { return []byte(r.String()), nil }

// UnmarshalText reads what MarshalText wrote. Package notation reads routes as
// people write them.
func (r *Route) UnmarshalText(text []byte) error {
	route := make(Route, len(text))
	for i, letter := range text {
		m := strings.IndexByte(letters, letter)
		if m < 0 {
			return fmt.Errorf("move %d is %q, not one of %s", i+1, letter, letters)
		}
		route[i] = Move(m)
	}
	*r = route
	return nil
}

// Cost counts the route in a metric.
func (r Route) Cost(metric Metric) int {
	if metric != Clicks {
		return len(r)
	}
	clicks := 0
	for i, m := range r {
		if i == 0 || m != r[i-1] {
			clicks++
		}
	}
	return clicks
}

// Reversed returns the route that undoes r.
func (r Route) Reversed() Route {
	back := make(Route, 0, len(r))
	for _, m := range slices.Backward(r) {
		back = append(back, m.Opposite())
	}
	return back
}

// Simplified returns r without the moves that undo each other.
func (r Route) Simplified() Route {
	kept := make(Route, 0, len(r))
	for _, m := range r {
		if last := len(kept) - 1; last >= 0 && kept[last] == m.Opposite() {
			kept = kept[:last]
		} else {
			kept = append(kept, m)
		}
	}
	return kept
}

// Step is one thing a person does: slide a tile, or a run of tiles at once.
type Step struct {
	Move   Move
	Labels []int // the tiles that slide, nearest the gap first; the last is the one to push
	First  int   // the index in the route of the step's first move
}

// Pushed returns the label of the tile to click or push.
func (s Step) Pushed() int { return s.Labels[len(s.Labels)-1] }

// End returns the index in the route just past the step.
func (s Step) End() int { return s.First + len(s.Labels) }

// Steps names the tiles that r slides from start: a step for each move, or for
// each run when the metric is Clicks. It stops at a move that is not legal.
func (r Route) Steps(start Board, metric Metric) []Step {
	var steps []Step
	for i, m := range r {
		from, ok := start.mover(m)
		if !ok {
			break
		}
		if metric != Clicks || i == 0 || m != r[i-1] {
			steps = append(steps, Step{Move: m, First: i})
		}
		step := &steps[len(steps)-1]
		step.Labels = append(step.Labels, start.At(from))
		start.swap(from, start.gap)
	}
	return steps
}
