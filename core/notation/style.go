package notation

import (
	"fmt"
	"strconv"
	"strings"

	"slidewise/core"
)

// Form is a way to write a route.
type Form string

// The forms. The zero Form is Words.
const (
	Words   Form = "words"   // "1. Slide 9 left", a step a line
	Numbers Form = "numbers" // "9 10 11", the tiles to push
	Letters Form = "letters" // "R2D3"
)

// Direction says whose way a route names. Games differ.
type Direction string

// The directions. The zero Direction is OfTile.
const (
	OfTile Direction = "tile"
	OfGap  Direction = "gap"
)

// Way returns the way to name for a move. It is its own inverse.
func (d Direction) Way(m core.Move) core.Move {
	if d == OfGap {
		return m.Opposite()
	}
	return m
}

// Style is how a route is written.
type Style struct {
	Form      Form
	Metric    core.Metric
	Direction Direction
	FromZero  bool // see Number
}

// Format writes a route from its start: the Legend, then the moves.
func (s Style) Format(start core.Board, route core.Route) string {
	var moves []string
	switch s.Form {
	case Letters:
		moves = s.letters(start, route)
	case Numbers:
		moves = s.numbers(start, route)
	default:
		for i, step := range route.Steps(start, s.Metric) {
			moves = append(moves, fmt.Sprintf("%d. %s", i+1, s.Phrase(step)))
		}
	}
	return strings.Join(append([]string{s.Legend(route)}, moves...), "\n") + "\n"
}

// Legend says how long a route is, what is counted, and whose way is named.
func (s Style) Legend(route core.Route) string {
	length := core.Tiles.Count(len(route)) + ", counting each tile moved."
	if s.Metric == core.Clicks {
		length = core.Clicks.Count(route.Cost(core.Clicks)) + ", counting a run of tiles once."
	}
	switch {
	case s.Form == Numbers:
		return length + " Push each of these tiles toward the gap."
	case s.Direction == OfGap:
		return length + " Directions are the way the gap moves."
	}
	return length + " Directions are the way the tile slides."
}

// Phrase words one step, such as "Slide 9 left". A run is named by the tile to
// push.
func (s Style) Phrase(step core.Step) string {
	if s.Direction != OfGap {
		return "Slide " + s.tileAndWay(step)
	}
	phrase := "Move the gap " + step.Move.Opposite().String()
	if len(step.Labels) > 1 {
		phrase += " " + count(len(step.Labels), "cell")
	}
	return phrase
}

func (s Style) tileAndWay(step core.Step) string {
	text := fmt.Sprintf("%d %v", Number(step.Pushed(), s.FromZero), step.Move)
	if len(step.Labels) > 1 {
		text += " (" + count(len(step.Labels), "tile") + ")"
	}
	return text
}

func (s Style) letters(start core.Board, route core.Route) []string {
	var runs []string
	for _, run := range route.Steps(start, core.Clicks) {
		text := string(s.Direction.Way(run.Move).Letter())
		if len(run.Labels) > 1 {
			text += strconv.Itoa(len(run.Labels))
		}
		runs = append(runs, text)
	}
	return wrap(runs, "")
}

// numbers adds the tile's way where tiles share a number, which then does not
// say enough.
func (s Style) numbers(start core.Board, route core.Route) []string {
	var tiles []string
	repeats := start.HasRepeats()
	for _, step := range route.Steps(start, s.Metric) {
		if repeats {
			tiles = append(tiles, s.tileAndWay(step)+";")
		} else {
			tiles = append(tiles, strconv.Itoa(Number(step.Pushed(), s.FromZero)))
		}
	}
	return wrap(tiles, " ")
}

// wrap joins items into lines that survive an e-mail.
func wrap(items []string, separator string) (lines []string) {
	const width = 72
	for _, item := range items {
		if last := len(lines) - 1; last >= 0 && len(lines[last])+len(separator)+len(item) <= width {
			lines[last] += separator + item
		} else {
			lines = append(lines, item)
		}
	}
	return lines
}
