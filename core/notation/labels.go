package notation

import (
	"fmt"
	"maps"
	"slices"
	"strconv"

	"slidewise/core"
)

// Unknown stands in EntryError.Values for a cell that was left out or could not
// be read.
const Unknown = -1

// ProblemKind sorts the mistakes in a typed board.
type ProblemKind uint8

// The kinds of Problem.
const (
	Missing    ProblemKind = iota // tiles, or the gap, that the goal has and the board lacks
	Repeated                      // a tile, or the gap, that stands too often
	OutOfRange                    // a number that the goal does not have
	Unreadable                    // neither a number nor a gap
	Misshapen                     // too many or too few values, in a row or in all
)

// Problem is one mistake in a typed board.
type Problem struct {
	Kind  ProblemKind
	Cells []int  // the cells to mark, if it has any
	Text  string // such as "8 is missing"
}

// EntryError reports a mistyped board, with as much as could be understood.
type EntryError struct {
	Size     core.Size
	Values   []int // for each cell a label, core.Gap or Unknown
	FromZero bool  // see Number
	Problems []Problem
	Goal     core.Board // if the labels only skip a number, the goal that they fit
}

func (e *EntryError) Error() string {
	var texts []string
	for _, problem := range e.Problems {
		texts = append(texts, problem.Text)
	}
	message := join(abridged(texts, 6, "other mistake"), "and")
	if !e.Goal.IsZero() {
		message += fmt.Sprintf("; if the puzzle is numbered that way, use the goal %q", e.Goal)
	}
	return message
}

// label decides which cell is the gap, and checks the tiles against the goal's.
func (r *reader) label(laid layout) (Reading, error) {
	r.settleDoubtfulGap(laid.cells)
	mark := slices.IndexFunc(laid.cells, func(c cell) bool { return c.kind == markCell })
	hasZero := slices.ContainsFunc(laid.cells, func(c cell) bool { return c.is(0) })
	highest, gapNumber := laid.size.Cells(), 0
	if mark < 0 && !hasZero && laid.misshapen == nil && r.wanted(laid.size)[highest] == 0 {
		gapNumber = highest
		r.note("The highest number, %d, was read as the gap.", highest)
	}
	entry := r.check(laid, gapNumber, false)
	if mark >= 0 && hasZero {
		// The tiles count from 0, unless two gaps explain the text as well.
		if shifted := r.check(laid, Unknown, true); len(shifted.Problems) < len(entry.Problems) {
			entry = shifted
			r.note("The text has both a 0 and a gap, so its tiles count from 0.")
		}
	}
	if len(entry.Problems) > 0 {
		entry.Goal = goalThatFits(entry)
		return Reading{}, entry
	}
	board, err := core.NewBoard(laid.size, entry.Values)
	if err != nil {
		return Reading{}, err
	}
	if mark >= 0 && laid.cells[mark].text == "" {
		r.note("The empty cell (%s) was read as the gap.", place(laid.size, []int{mark}))
	}
	if r.hex {
		r.note("The letters a to f were read as 10 to 15.")
	}
	if r.anyLabels && board.HasRepeats() {
		r.note("Tiles with the same number are interchangeable.")
	}
	return Reading{Board: board, FromZero: entry.FromZero, Notes: r.notes}, nil
}

// settleDoubtfulGap makes a stray symbol the gap if the board is whole that way.
func (r *reader) settleDoubtfulGap(cells []cell) {
	at := slices.IndexFunc(cells, func(c cell) bool { return c.kind == wordCell && doubtfulGap.MatchString(c.text) })
	if at < 0 {
		return
	}
	if cells[at].kind = markCell; !isWhole(cells) {
		cells[at].kind = wordCell
		return
	}
	r.note("%s was read as the gap.", quote(cells[at].text))
}

// wanted counts each label of the goal, the gap's included.
func (r *reader) wanted(size core.Size) map[int]int {
	goal := r.Goal
	if goal.Size() != size || r.anyLabels {
		goal = core.Standard.Goal(size)
	}
	counts := map[int]int{}
	for _, label := range goal.Labels() {
		counts[label]++
	}
	return counts
}

// check labels the cells one way, and lists what is then wrong with them.
func (r *reader) check(laid layout, gapNumber int, fromZero bool) *EntryError {
	e := &EntryError{Size: laid.size, FromZero: fromZero, Problems: slices.Clone(laid.misshapen)}
	wanted, found := r.wanted(laid.size), map[int][]int{}
	for i, c := range laid.cells {
		label := c.label(gapNumber, fromZero)
		e.Values = append(e.Values, label)
		switch {
		case c.kind == absentCell:
		case c.kind == wordCell:
			e.add(Unreadable, []int{i}, quote(c.text)+" is not a tile number")
		case label == Unknown || wanted[label] == 0 && !r.anyLabels:
			e.add(OutOfRange, []int{i}, clip(c.text)+" is out of range")
		default:
			found[label] = append(found[label], i)
		}
	}
	if r.anyLabels {
		wanted = map[int]int{core.Gap: 1}
	}
	e.compare(found, wanted)
	return e
}

func (c cell) label(gapNumber int, fromZero bool) int {
	label := c.number
	if fromZero {
		label++
	}
	switch {
	case c.kind == markCell, c.number >= 0 && c.is(gapNumber):
		return core.Gap
	case c.kind != numberCell || label < 1 || label > core.MaxLabel:
		return Unknown
	}
	return label
}

// compare adds the labels that stand too often, then those that are missing.
func (e *EntryError) compare(found map[int][]int, wanted map[int]int) {
	var missing []string
	for _, label := range slices.Sorted(maps.Keys(wanted)) {
		name, cells := strconv.Itoa(Number(label, e.FromZero)), found[label]
		if label == core.Gap {
			name = "the gap"
		}
		switch {
		case len(cells) == wanted[label]:
		case len(cells) == 0 && label == core.Gap:
			missing = append(missing, "the gap (0 or _)")
		case len(cells) == 0:
			missing = append(missing, name)
		case len(cells) < wanted[label]:
			e.add(Missing, cells, fmt.Sprintf("the goal has %s %s, the board only %s", name, times(wanted[label]), times(len(cells))))
		default:
			e.add(Repeated, cells, name+" appears "+times(len(cells)))
		}
	}
	if len(missing) == 1 {
		e.add(Missing, nil, missing[0]+" is missing")
	} else if len(missing) > 1 {
		e.add(Missing, nil, join(abridged(missing, 12, "other"), "and")+" are missing")
	}
}

func (e *EntryError) add(kind ProblemKind, cells []int, text string) {
	if len(cells) > 0 {
		text += " (" + place(e.Size, cells) + ")"
	}
	e.Problems = append(e.Problems, Problem{kind, cells, text})
}

// goalThatFits returns the goal of a game that numbers every cell and takes one
// tile out, if the values are such a game's. Otherwise it returns zero.
func goalThatFits(e *EntryError) core.Board {
	board, err := core.NewBoard(e.Size, e.Values)
	if err != nil || e.Problems[0].Kind == Misshapen {
		return core.Board{}
	}
	for cell := range e.Size.Cells() {
		if board.Find(cell+1) >= 0 {
			continue
		}
		if puzzle, err := core.NewPuzzle(board, core.GoalWithout(e.Size, cell)); err == nil {
			return puzzle.Goal()
		}
		break
	}
	return core.Board{}
}
