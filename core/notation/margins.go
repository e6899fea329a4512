package notation

import (
	"slices"

	"slidewise/core"
)

// withoutMargins drops what stands along the edges of a table: the numbers or
// names of its rows and columns, a list's bullets, or a frame.
func (r *reader) withoutMargins(rows [][]cell) [][]cell {
	if len(rows) < core.MinSide {
		return rows
	}
	head, body := rows[0], rows[1:]
	if head[0].text == "" {
		head = head[1:]
	}
	headed := len(body) >= core.MinSide && len(head) >= core.MinSide && countsUp(head)
	if side, inner := cutFirstColumn(body); headed && allOfWidth(inner, len(head)) && countsUp(side) && side[0] == head[0] {
		r.note("The first row and column were read as the table's numbering.")
		return inner
	}
	// Any other margin could be tiles, so only a whole board within it will do.
	if r.anyLabels || r.Goal.HasRepeats() || isWholeGrid(rows) {
		return rows
	}
	if headed && len(head) > core.MinSide && isWholeGrid(body) { // "1 2" could be a row typed twice
		r.note("The first row was read as the table's numbering.")
		return body
	}
	side, inner := cutFirstColumn(rows)
	if (countsUp(side) || !slices.ContainsFunc(side, cell.isNumber)) && isWholeGrid(inner) {
		r.note("The first column was read as the rows' headings.")
		return inner
	}
	return rows
}

func cutFirstColumn(rows [][]cell) (column []cell, rest [][]cell) {
	for _, row := range rows {
		column, rest = append(column, row[0]), append(rest, row[1:])
	}
	return column, rest
}

// countsUp reports whether cells hold 0, 1, 2 or 1, 2, 3 and so on.
func countsUp(cells []cell) bool {
	for i, c := range cells {
		if !c.is(cells[0].number + i) {
			return false
		}
	}
	return cells[0].is(0) || cells[0].is(1)
}

func allOfWidth(rows [][]cell, width int) bool {
	return !slices.ContainsFunc(rows, func(row []cell) bool { return len(row) != width })
}

func isWholeGrid(rows [][]cell) bool {
	return len(rows[0]) >= core.MinSide && allOfWidth(rows, len(rows[0])) && isWhole(slices.Concat(rows...))
}
