package notation

import (
	"math"
	"slices"
	"strconv"
	"strings"
)

// splitCells cuts rows into cells. A cell that was left empty, between two
// separators or in aligned columns, is "".
func splitCells(rows []string) [][]string {
	for _, delimiter := range []string{"\t", "|", ",", ";"} {
		if cells := splitAt(rows, delimiter); cells != nil {
			return withoutPadding(cells)
		}
	}
	cells := make([][]string, len(rows))
	for i, row := range rows {
		cells[i] = tokens(row)
	}
	if row, col, found := blankInColumns(rows, cells); found {
		cells[row] = slices.Insert(cells[row], col, "")
	}
	return cells
}

// splitAt returns nil unless the delimiter parts every value from the next.
func splitAt(rows []string, delimiter string) [][]string {
	if !strings.Contains(strings.Join(rows, ""), delimiter) || len(rows) > 1 && mostTokens(rows) == 1 {
		return nil
	}
	cells := make([][]string, len(rows))
	for i, row := range rows {
		cells[i] = strings.Split(row, delimiter)
		if mostTokens(cells[i]) > 1 {
			return nil
		}
		for col, field := range cells[i] {
			cells[i][col] = strings.TrimFunc(field, isSeparator)
		}
	}
	if len(cells) == 1 && delimiter == "|" && cells[0][0] == "" && cells[0][len(cells[0])-1] == "" {
		cells[0] = cells[0][1 : len(cells[0])-1] // the frame
	}
	return cells
}

// withoutPadding drops the empty cells that are not the gap: a spreadsheet's
// unused columns, a grid's frame, and a separator at the end of a row.
func withoutPadding(rows [][]string) [][]string {
	if len(rows) == 1 {
		return [][]string{trimList(rows[0])}
	}
	used := map[int]bool{}
	for _, row := range rows {
		for col, text := range row {
			used[col] = used[col] || text != ""
		}
	}
	kept, filled := make([][]string, len(rows)), make([][]string, len(rows))
	for i, row := range rows {
		for col, text := range row {
			if used[col] {
				kept[i] = append(kept[i], text)
			}
			if text != "" {
				filled[i] = append(filled[i], text)
			}
		}
	}
	if _, ragged := commonWidth(filled); !ragged {
		return filled // no row has room for an empty cell
	}
	// Trimming a copied text takes the tab from an empty last cell.
	last := len(kept) - 1
	if width, _ := commonWidth(kept[:last]); len(kept[last]) == width-1 && !showsGap(kept) {
		kept[last] = append(kept[last], "")
	}
	return kept
}

// trimList drops the empty cells at the ends of a flat list that is whole
// without them.
func trimList(list []string) []string {
	first, end := 0, len(list)
	for list[first] == "" {
		first++
	}
	for list[end-1] == "" {
		end--
	}
	inner := list[first:end]
	if isSquare(len(inner)) || showsGap([][]string{inner}) {
		return inner
	}
	return list
}

func showsGap(rows [][]string) bool {
	return slices.ContainsFunc(slices.Concat(rows...), func(text string) bool {
		c := new(reader).parseCell(text)
		return c.kind == markCell || c.is(0)
	})
}

// blankInColumns finds a gap left as spaces: one row is a value short, and its
// values stand under those of the other rows.
func blankInColumns(rows []string, cells [][]string) (row, col int, found bool) {
	if len(rows) == 1 {
		col, found = wideSpace(spans(strings.TrimSpace(rows[0])))
		return 0, col, found && !showsGap(cells) && isSquare(len(cells[0])+1) && !slices.Contains(cells[0], strconv.Itoa(len(cells[0])+1))
	}
	width := mostTokens(rows)
	row = slices.IndexFunc(cells, func(row []string) bool { return len(row) < width })
	if row < 0 || len(cells[row]) != width-1 || len(slices.Concat(cells...)) != width*len(rows)-1 {
		return 0, 0, false
	}
	columns := columnSpans(slices.Delete(slices.Clone(rows), row, row+1))
	col, aligned := unusedColumn(columns, spans(rows[row]))
	if !aligned {
		col, found = wideSpace(spans(rows[row]))
		return row, col, found && !showsGap(cells)
	}
	if col < width-1 {
		return row, col, true
	}
	// A row that merely ends early looks like one whose writer left a value out.
	next := rows[(row+1)%len(rows)]
	padded := trailingSpaces(rows[row]) > trailingSpaces(next) || strings.Contains(strings.TrimSpace(next), "  ")
	framed := strings.TrimSpace(rows[row][spans(rows[row])[col-1].end:]) == "|"
	return row, col, framed || (padded || row == len(rows)-1) && !showsGap(cells)
}

func trailingSpaces(line string) int { return len(line) - len(strings.TrimRight(line, " ")) }

func isSquare(n int) bool {
	side := int(math.Sqrt(float64(n)))
	return side*side == n
}

// span is where a token stands in its line.
type span struct{ start, end int }

func spans(line string) (all []span) {
	end := 0
	for _, token := range tokens(line) {
		start := end + strings.Index(line[end:], token)
		end = start + len(token)
		all = append(all, span{start, end})
	}
	return all
}

// columnSpans returns the extent of each column of rows with equally many tokens.
func columnSpans(rows []string) []span {
	columns := spans(rows[0])
	for _, row := range rows[1:] {
		for col, s := range spans(row) {
			columns[col] = span{min(s.start, columns[col].start), max(s.end, columns[col].end)}
		}
	}
	return columns
}

// unusedColumn returns the column with no value, if every value stands in a
// column of its own.
func unusedColumn(columns, values []span) (col int, aligned bool) {
	overlap := func(a, b span) bool { return a.start < b.end && b.start < a.end }
	for i := 1; i < len(columns); i++ {
		if columns[i].start <= columns[i-1].end {
			return 0, false
		}
	}
	for col < len(values) && overlap(values[col], columns[col]) {
		col++
	}
	for i := col; i < len(values); i++ {
		if !overlap(values[i], columns[i+1]) {
			return 0, false
		}
	}
	return col, true
}

// wideSpace finds the one wider space in a row of single spaces.
func wideSpace(values []span) (col int, found bool) {
	end := -1
	for i, value := range values {
		switch room := value.start - end; {
		case !found && (room > 2 || room == 2 && i > 0):
			col, found = i, true
		case room != 1:
			return 0, false
		}
		end = value.end
	}
	return col, found
}
