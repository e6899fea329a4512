// Package steps describes both metrics as walks of the gap between places, so
// that one search and one table builder serve both.
//
// When tiles are counted, a place is a cell and a step slides one tile. When
// clicks are counted, a place is the row or column along which the next click
// will slide, and a step turns into a line that crosses it. Boards that differ
// only by a click along that line count as one, written with the gap at the
// line's first cell. A walk of n steps is then a route of n+1 clicks.
//
// Either way places have two colours and every step changes colour, so a step
// takes a board exactly one step nearer to the goal or one step further.
package steps

import "slidewise/core"

// Step leads from one place to another.
type Step struct {
	Path      []uint8 // the cells that the gap visits, from one place's rest to the other's
	Via       uint8   // the cell where this step's move or click leaves the gap
	To        uint8   // the place it leads to
	Bit, Back uint16  // marks for this step among its place's, and for its reverse among To's
}

// Apply makes the step on a board that lists each cell's occupant.
func (s *Step) Apply(board []uint8) { Slide(board, s.Path) }

// Slide takes the gap along a path that starts at its cell.
func Slide(board, path []uint8) {
	at := path[0]
	gap := board[at]
	for _, next := range path[1:] {
		board[at], at = board[next], next
	}
	board[at] = gap
}

// Graph holds the places of one board size and metric. Lines are numbered rows
// first.
type Graph struct {
	Size   core.Size
	Clicks bool
	Rest   []uint8  // for each place, the gap's cell
	From   [][]Step // for each place, the steps that leave it
}

// New lays out the places and steps.
func New(size core.Size, metric core.Metric) *Graph {
	g := &Graph{Size: size, Clicks: metric == core.Clicks}
	if g.Clicks {
		g.linkLines()
	} else {
		g.linkCells()
	}
	return g
}

func (g *Graph) linkCells() {
	for cell := range g.Size.Cells() {
		var from []Step
		for _, m := range core.Moves() {
			if next, ok := g.Size.Neighbour(cell, m); ok {
				to := uint8(next)
				from = append(from, Step{Path: []uint8{uint8(cell), to}, Via: to, To: to, Bit: 1 << m, Back: 1 << m.Opposite()})
			}
		}
		g.Rest, g.From = append(g.Rest, uint8(cell)), append(g.From, from)
	}
}

func (g *Graph) linkLines() {
	lines := g.Size.Rows + g.Size.Cols
	g.Rest, g.From = make([]uint8, lines), make([][]Step, lines)
	for cell := range g.Size.Cells() {
		row, col := g.Size.RowCol(cell)
		left, top, column := g.Size.Cell(row, 0), col, g.Size.Rows+col
		g.Rest[row], g.Rest[column] = uint8(left), uint8(top)
		g.From[row] = append(g.From[row],
			Step{Path: g.Path(left, cell, top), Via: uint8(cell), To: uint8(column), Bit: 1 << col, Back: 1 << row})
		g.From[column] = append(g.From[column],
			Step{Path: g.Path(top, cell, left), Via: uint8(cell), To: uint8(row), Bit: 1 << row, Back: 1 << col})
	}
}

// Places returns the places that hold a cell: itself, or its row and column.
func (g *Graph) Places(cell int) []uint8 {
	if !g.Clicks {
		return []uint8{uint8(cell)}
	}
	row, col := g.Size.RowCol(cell)
	return []uint8{uint8(row), uint8(g.Size.Rows + col)}
}

// Colour returns 0 or 1. For clicks, rows are 0 and columns 1.
func (g *Graph) Colour(place uint8) int {
	if g.Clicks {
		return min(1, int(place)/g.Size.Rows)
	}
	return g.Size.Distance(0, int(place)) % 2
}

// Settled returns a copy of a board with the gap slid from its cell to the
// rest of a place that holds it.
func (g *Graph) Settled(board []uint8, gap int, place uint8) []uint8 {
	board = append([]uint8(nil), board...)
	Slide(board, g.Path(gap, int(g.Rest[place])))
	return board
}

// Route returns the moves that take the gap through a series of cells, each in
// line with the last.
func (g *Graph) Route(cells ...int) core.Route {
	route := core.Route{}
	for i, to := range cells[1:] {
		for range g.Size.Distance(cells[i], to) {
			route = append(route, g.heading(cells[i], to).Opposite())
		}
	}
	return route
}

// Path returns every cell on the way through a series of cells, each in line
// with the last.
func (g *Graph) Path(cells ...int) []uint8 {
	at := cells[0]
	path := []uint8{uint8(at)}
	for _, m := range g.Route(cells...) {
		at, _ = g.Size.Neighbour(at, m.Opposite())
		path = append(path, uint8(at))
	}
	return path
}

func (g *Graph) heading(from, to int) core.Move {
	switch {
	case to <= from-g.Size.Cols:
		return core.Up
	case to >= from+g.Size.Cols:
		return core.Down
	case to < from:
		return core.Left
	default:
		return core.Right
	}
}
