// Package layers solves a puzzle as people do: it finishes an outer row, then
// an outer column, and repeats inside until at most nine cells are left.
package layers

import (
	"fmt"
	"slices"

	"slidewise/core"
	"slidewise/core/solve/internal/grid"
	"slidewise/core/solve/internal/small"
)

// Stage is the part of a route that places one tile, the last two of a line, or
// the final block.
type Stage struct {
	Place string // such as "Top row", "Column 2" or "Last 3x3"
	Homes []int  // the goal cells of the tiles placed; none for the final block
	Route core.Route
}

// pairReach is how many rows and columns from its corner a pair is brought
// before both are searched together, which takes the cube of the area.
const pairReach = 3

// Solve returns the stages that solve a solvable position, leaving out those
// with nothing to do. The final block takes its shortest route in the metric.
func Solve(p grid.Position, metric core.Metric) []Stage {
	s := solver{Position: p, open: area{bottom: p.Size.Rows, right: p.Size.Cols}, settled: make([]bool, len(p.Homes))}
	for s.open.size().Cells() > small.MaxCells {
		s.finishLine(s.peel())
	}
	s.finishBlock(metric)
	return s.stages
}

// area is a rectangle of cells. It excludes its bottom row and right column.
type area struct{ top, bottom, left, right int }

func (a area) size() core.Size { return core.Size{Cols: a.right - a.left, Rows: a.bottom - a.top} }

func (a area) cells(board core.Size) []int {
	cells := make([]int, 0, a.size().Cells())
	for row := a.top; row < a.bottom; row++ {
		for col := a.left; col < a.right; col++ {
			cells = append(cells, board.Cell(row, col))
		}
	}
	return cells
}

type solver struct {
	grid.Position
	open    area   // the lines not yet begun
	settled []bool // the cells that the gap must keep out of
	pending core.Route
	stages  []Stage
	search  search
}

// peel takes a line off the longer side of the open area, at the end further
// from the gap's home.
func (s *solver) peel() (name string, cells []int) {
	gapRow, gapCol := s.Size.RowCol(s.GapHome)
	line := s.open
	if size := s.open.size(); size.Rows >= size.Cols {
		line.top = takeFurther(&s.open.top, &s.open.bottom, gapRow)
		line.bottom = line.top + 1
		return lineName(line.top, s.Size.Rows, "Top row", "Row", "Bottom row"), line.cells(s.Size)
	}
	line.left = takeFurther(&s.open.left, &s.open.right, gapCol)
	line.right = line.left + 1
	return lineName(line.left, s.Size.Cols, "Left column", "Column", "Right column"), line.cells(s.Size)
}

// takeFurther removes from a range the end that is further from keep.
func takeFurther(from, to *int, keep int) int {
	if keep-*from >= *to-1-keep {
		*from++
		return *from - 1
	}
	*to--
	return *to
}

func lineName(index, count int, first, inner, last string) string {
	switch index {
	case 0:
		return first
	case count - 1:
		return last
	}
	return fmt.Sprintf("%s %d", inner, index+1)
}

func (s *solver) finishLine(name string, line []int) {
	pair := line[len(line)-2:]
	for _, home := range line[:len(line)-2] {
		s.bring(home)
		s.endStage(name, home)
	}
	if s.cellOf(pair[0]) != pair[0] || s.cellOf(pair[1]) != pair[1] {
		s.gather(pair)
		s.bring(pair...)
	}
	s.endStage(name, pair...)
}

// gather brings a pair and the gap near the end of their line.
func (s *solver) gather(pair []int) {
	cornerRow, cornerCol := s.Size.RowCol(pair[1])
	near := func(cell uint8) bool {
		row, col := s.Size.RowCol(int(cell))
		return max(row-cornerRow, cornerRow-row, col-cornerCol, cornerCol-col) <= pairReach
	}
	for _, home := range pair {
		s.move(func(at places) bool { return near(at.first) && near(at.gap) }, home)
	}
}

// bring takes one or two tiles home.
func (s *solver) bring(homes ...int) {
	s.move(func(at places) bool {
		return int(at.first) == homes[0] && (len(homes) == 1 || int(at.second) == homes[1])
	}, homes...)
}

// move plays a shortest route after which done holds for the tiles with the
// given homes.
func (s *solver) move(done func(places) bool, homes ...int) {
	s.play(s.search.run(s.Position, s.room(homes), homes, done))
}

// room lists the unsettled cells around the gap, some tiles and their homes,
// with margins that let the gap get round them.
func (s *solver) room(homes []int) []int {
	box := area{top: s.Size.Rows, left: s.Size.Cols}
	include := func(cell, margin int) {
		row, col := s.Size.RowCol(cell)
		box.top, box.bottom = min(box.top, max(row-margin, 0)), max(box.bottom, min(row+margin+1, s.Size.Rows))
		box.left, box.right = min(box.left, max(col-margin, 0)), max(box.right, min(col+margin+1, s.Size.Cols))
	}
	include(s.Gap(), 1)
	for _, home := range homes {
		include(s.cellOf(home), 1)
		include(home, len(homes))
	}
	return slices.DeleteFunc(box.cells(s.Size), func(cell int) bool { return s.settled[cell] })
}

func (s *solver) finishBlock(metric core.Metric) {
	cells := s.open.cells(s.Size)
	block := grid.Position{Size: s.open.size(), GapHome: slices.Index(cells, s.GapHome)}
	for _, cell := range cells {
		block.Homes = append(block.Homes, uint8(slices.Index(cells, int(s.Homes[cell]))))
	}
	if block.Solved() {
		return
	}
	s.play(small.Solve(block, metric))
	if block.Size == s.Size {
		s.endStage("Whole board")
	} else {
		s.endStage("Last " + block.Size.String())
	}
}

func (s *solver) play(route core.Route) {
	s.Position = s.After(route)
	s.pending = append(s.pending, route...)
}

// endStage settles cells and names the moves made since the stage before. No
// move can undo one of an earlier stage, whose last move settled a tile.
func (s *solver) endStage(place string, homes ...int) {
	for _, home := range homes {
		s.settled[home] = true
	}
	if len(s.pending) > 0 {
		s.stages = append(s.stages, Stage{place, homes, s.pending.Simplified()})
		s.pending = nil
	}
}

func (s *solver) cellOf(home int) int { return slices.Index(s.Homes, uint8(home)) }
