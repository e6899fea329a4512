package mapping

import (
	"errors"
	"slices"

	"slidewise/app/picture"
	"slidewise/core"
	"slidewise/imagemap"
)

// Review is a capture and what was made of it. The reading itself is the Board.
type Review struct {
	Grid             // in the capture, as the user has left it
	Read     Grid    `json:"read,omitzero"` // what the reading came from; zero if there is none
	Problem  string  `json:"problem,omitempty"`
	Advice   string  `json:"advice,omitempty"`
	Found    []Doubt `json:"doubts,omitempty"`   // Doubts returns those that still matter
	Confused bool    `json:"confused,omitempty"` // it was impossible, and the first two doubts are likeliest to blame
	Same     [][]int `json:"same,omitempty"`     // groups of pieces that look the same

	capture *picture.Picture
	board   *Board
	focus   int // in Doubts
}

// Doubt is a cell that may be misread, and the two likeliest things in it.
type Doubt struct {
	Cell     int `json:"cell"`
	Best     int `json:"best"`
	RunnerUp int `json:"runner_up"`
}

// doubtsOf lists a reading's doubts, those of the confused pair first.
func doubtsOf(reading imagemap.Reading) []Doubt {
	a, given := arrangementOf(reading.Puzzle.Start()), reading.Doubts
	if pair := reading.Confused; pair != (imagemap.Pair{}) {
		given = append([]imagemap.Doubt{{Cell: pair[0], RunnerUp: pair[1]}, {Cell: pair[1], RunnerUp: pair[0]}}, given...)
	}
	var doubts []Doubt
	for _, doubt := range given {
		runnerUp := a.Cells[doubt.RunnerUp]
		if doubt.RunnerUp == doubt.Cell {
			runnerUp = a.Missing
		}
		if doubtAt(doubts, doubt.Cell) < 0 {
			doubts = append(doubts, Doubt{doubt.Cell, a.Cells[doubt.Cell], runnerUp})
		}
	}
	return doubts
}

func doubtAt(doubts []Doubt, cell int) int {
	return slices.IndexFunc(doubts, func(d Doubt) bool { return d.Cell == cell })
}

// unsettled drops the doubts between pieces that may take each other's place.
func unsettled(doubts []Doubt, a Arrangement) []Doubt {
	return slices.DeleteFunc(slices.Clone(doubts), func(d Doubt) bool { return a.interchangeable(d.Best, d.RunnerUp) })
}

func (r *Review) validate() error {
	if err := r.Grid.validate(); err != nil || r.Read == (Grid{}) {
		return err
	}
	if err := r.Read.validate(); err != nil {
		return err
	}
	cells := r.Read.Size.Cells()
	stray := func(d Doubt) bool {
		return d.Cell < 0 || d.Cell >= cells || min(d.Best, d.RunnerUp) < core.Gap || max(d.Best, d.RunnerUp) > cells
	}
	if slices.ContainsFunc(r.Found, stray) {
		return errors.New("a doubtful cell is not on the board")
	}
	return Arrangement{Size: r.Read.Size}.validateGroups(r.Same)
}

// Capture returns the capture, cropped to the board if it was read.
func (r *Review) Capture() *picture.Picture { return r.capture }

// HasReading reports whether the Board was read from this capture.
func (r *Review) HasReading() bool { return r.Read.Size == r.board.Size }

// Stale reports whether the grid is yet to be read.
func (r *Review) Stale() bool { return !r.HasReading() || r.Grid != r.Read }

// SetGrid says where the board is in the capture, for the next reading.
func (r *Review) SetGrid(grid Grid) {
	if grid.validate() == nil {
		r.Grid = grid
		r.board.changed()
	}
}

// Doubts returns the cells to check.
func (r *Review) Doubts() []Doubt {
	if !r.HasReading() {
		return nil
	}
	return unsettled(r.Found, r.board.Arrangement)
}

// Focus returns the index in Doubts of the one being looked at.
func (r *Review) Focus() int { return max(0, min(r.focus, len(r.Doubts())-1)) }

// Look moves the Focus on, or back, round the doubts.
func (r *Review) Look(by int) {
	if count := len(r.Doubts()); count > 0 {
		r.focus = (r.Focus() + by + count) % count
		r.board.changed()
	}
}

// LookAt moves the Focus to a cell, if that is doubtful.
func (r *Review) LookAt(cell int) {
	if index := doubtAt(r.Doubts(), cell); index >= 0 {
		r.Look(index - r.Focus())
	}
}

// Other returns the likelier of a doubt's two that is not in its cell now.
func (r *Review) Other(d Doubt) int {
	if r.board.Cells[d.Cell] == d.Best {
		return d.RunnerUp
	}
	return d.Best
}

// Tap swaps the Other into a doubtful cell. Elsewhere it is Board.Tap.
func (r *Review) Tap(cell int) {
	doubts := r.Doubts()
	index := doubtAt(doubts, cell)
	if index < 0 || r.board.picked != NoCell {
		r.board.Tap(cell)
		return
	}
	r.focus = index
	r.SwapIn(doubts[index])
}

// SwapIn puts the Other in a doubt's cell.
func (r *Review) SwapIn(d Doubt) { r.board.edit(r.board.put(d.Cell, r.Other(d))) }

// SameAccepted reports whether the pieces that look the same may take each
// other's place.
func (r *Review) SameAccepted() bool {
	return !slices.ContainsFunc(r.Same, func(group []int) bool {
		return slices.ContainsFunc(group, func(piece int) bool { return !r.board.interchangeable(group[0], piece) })
	})
}

// AcceptSame lets them, or stops letting them.
func (r *Review) AcceptSame(accept bool) {
	same, a := slices.Concat(r.Same...), r.board.Arrangement
	a.Alike = slices.DeleteFunc(slices.Clone(a.Alike), func(group []int) bool {
		return slices.ContainsFunc(group, func(piece int) bool { return slices.Contains(same, piece) })
	})
	if accept {
		a.Alike = append(a.Alike, r.Same...)
	}
	r.board.edit(a)
}
