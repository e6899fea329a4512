package notation

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"

	"slidewise/core"
)

// layout is a text's cells on a board of a valid size.
type layout struct {
	size      core.Size
	cells     []cell    // one for each cell of the board
	misshapen []Problem // why the text does not fill the board exactly
}

// layOut gives the rows a size, from their own shape where they have one.
func (r *reader) layOut(rows [][]cell) (layout, error) {
	rows, err := r.withoutSizeNumbers(r.withoutMargins(rows))
	if err != nil {
		return layout{}, err
	}
	all := slices.Concat(rows...)
	if err := severalBoards(all); err != nil && !r.anyLabels && !r.Goal.HasRepeats() {
		return layout{}, err
	}
	if len(rows) == 1 || len(rows) == len(all) {
		return r.layOutList(all)
	}
	width, ragged := commonWidth(rows)
	shown, told := core.Size{Cols: width, Rows: len(rows)}, cmp.Or(r.Size, r.stated)
	switch {
	case ragged && (told.Cells() == len(all) || told == core.Size{} && isWrapped(all, shown)):
		r.note("The lines differ in length, so they were read as one list.")
		return r.layOutList(all)
	case ragged:
		return layOutRagged(rows, shown)
	case r.Size != core.Size{} && r.Size != shown:
		return layout{}, fmt.Errorf("the size asked for is %v, but the text has %s", r.Size, describe(shown))
	case r.stated != core.Size{} && r.stated != shown && r.stated != turned(shown):
		return layout{}, fmt.Errorf("the text gives its size as %v, but has %s", r.stated, describe(shown))
	}
	return layout{size: shown, cells: all}, shown.Validate()
}

// isWrapped reports whether lines of unequal length are a square board's list,
// rather than rows that lack one value.
func isWrapped(list []cell, shown core.Size) bool {
	return isSquare(len(list)) && isWhole(list) && shown.Cells() != len(list)+1
}

func describe(size core.Size) string { return fmt.Sprintf("%d rows of %d", size.Rows, size.Cols) }

// commonWidth returns the length of most rows, the longer of two as common.
func commonWidth[T any](rows [][]T) (width int, ragged bool) {
	counts := map[int]int{}
	for _, row := range rows {
		counts[len(row)]++
		if cmp.Or(counts[len(row)]-counts[width], len(row)-width) > 0 {
			width = len(row)
		}
	}
	return width, len(counts) > 1
}

// withoutSizeNumbers takes a size written as bare numbers, "3" or "3 2", from
// the start of the rows.
func (r *reader) withoutSizeNumbers(rows [][]cell) ([][]cell, error) {
	all := slices.Concat(rows...)
	flat := len(rows) == 1 || len(rows) == len(all)
	if tiles := all[0].number; !flat && len(rows[0]) == 1 && tiles >= 8 && (tiles == len(all)-1 || tiles == len(all)-2) {
		r.note("The first line, %d, was read as the number of tiles or cells.", tiles)
		return rows[1:], nil
	}
	for count := 1; count <= 2 && count < len(all); count++ {
		size := core.Size{Cols: all[0].number, Rows: all[count-1].number}
		if min(size.Cols, size.Rows) < core.MinSide || !flat && len(rows[0]) != count {
			continue
		}
		rest := rows[1:]
		if flat {
			rest = [][]cell{all[count:]}
		}
		// A line too short to be a row is a size even when it is the wrong one.
		apart := !flat && len(rest[0]) > count+1 && len(rest[len(rest)-1]) > count
		if !apart && (size.Cells() != len(all)-count || r.couldAllBeTiles(all, flat)) {
			continue
		}
		if len(rest) == 1 && size != turned(size) {
			if r.Size != size && r.Size != turned(size) {
				return nil, fmt.Errorf("the size %q could mean %s or %s: write it as columns by rows, such as %v",
					all[0].text+" "+all[1].text, describe(size), describe(turned(size)), size)
			}
			size = r.Size
		}
		r.stated = size
		if flat {
			r.note("The %s taken as the size, %v.", [...]string{1: "first number was", "first two numbers were"}[count], size)
		}
		return rest, nil
	}
	return rows, nil
}

// couldAllBeTiles guards a board that only seems to start with its size. A real
// size repeats a tile's number.
func (r *reader) couldAllBeTiles(all []cell, flat bool) bool {
	repeated := slices.ContainsFunc(all[1:], func(c cell) bool { return c.is(all[0].number) })
	return !repeated || len(all) == r.Goal.Size().Cells() && r.Goal.HasRepeats() ||
		flat && len(all) == cmp.Or(r.Size, r.stated).Cells()
}

// severalBoards returns an error if every value stands equally often, twice or
// more.
func severalBoards(all []cell) error {
	counts := map[int]int{}
	for _, c := range all {
		counts[c.number]++
	}
	boards := counts[1]
	for _, count := range counts {
		if count != boards {
			return nil
		}
	}
	if boards < 2 || len(counts) <= fewestTiles {
		return nil
	}
	return fmt.Errorf("every number appears %s, so the text seems to hold %d boards: give one at a time", times(boards), boards)
}

func layOutRagged(rows [][]cell, size core.Size) (layout, error) {
	laid := layout{size: size}
	for i, row := range rows {
		if len(row) == size.Cols {
			continue
		}
		problem := Problem{Kind: Misshapen, Text: fmt.Sprintf("row %d has %s (not %d)", i+1, count(len(row), "value"), size.Cols)}
		if size.Validate() != nil {
			return layout{}, errors.New(problem.Text)
		}
		for col := range size.Cols {
			problem.Cells = append(problem.Cells, size.Cell(i, col))
		}
		laid.misshapen = append(laid.misshapen, problem)
	}
	for _, row := range rows {
		laid.cells = append(laid.cells, resized(row, size.Cols)...)
	}
	return laid, nil
}

// layOutList finds the size of values that show no rows.
func (r *reader) layOutList(list []cell) (layout, error) {
	if r.Size != (core.Size{}) && r.stated != (core.Size{}) && r.Size != r.stated {
		return layout{}, fmt.Errorf("the size asked for is %v, but the text gives its size as %v", r.Size, r.stated)
	}
	square := core.Square(max(core.MinSide, int(math.Round(math.Sqrt(float64(len(list)))))))
	size, hint := cmp.Or(r.Size, r.stated), r.SizeHint
	switch {
	case size != core.Size{}:
	case hint.Cells() == len(list):
		size = hint
	case !r.anyLabels && isUnfinished(list, hint):
		size = hint
	case square.Cells() == len(list):
		size = square
	case len(list) > core.MaxSide*core.MaxSide:
		return layout{}, fmt.Errorf("%d values are too many: the largest board is %v", len(list), core.Square(core.MaxSide))
	case isWhole(list) && len(rectangles(len(list))) > 0:
		return layout{}, fmt.Errorf("%d values could be a %s board: put each row on a line of its own, or give the size",
			len(list), join(rectangles(len(list)), "or"))
	case hint.Cells() > len(list):
		size = hint
	default:
		size = square
	}
	if err := size.Validate(); err != nil {
		return layout{}, err
	}
	laid := layout{size: size, cells: resized(list, size.Cells())}
	if len(list) != size.Cells() {
		text := fmt.Sprintf("the text has %s (a %v board has %d)", count(len(list), "value"), size, size.Cells())
		laid.misshapen = []Problem{{Kind: Misshapen, Text: text}}
	} else if size != square && size != r.Size {
		r.note("The list was read as %s.", describe(size))
	}
	return laid, nil
}

// isUnfinished reports whether a list is too short for its own numbers, which
// would fit a board of the given size.
func isUnfinished(list []cell, size core.Size) bool {
	highest := slices.MaxFunc(list, func(a, b cell) int { return a.number - b.number }).number
	return len(list) < highest && highest <= size.Cells()
}

// isWhole reports whether a list has a gap and each tile from 1 up once.
func isWhole(list []cell) bool {
	seen := make([]bool, len(list))
	for _, c := range list {
		if c.kind == wordCell || c.number < 0 || c.number >= len(list) || seen[c.number] {
			return false
		}
		seen[c.number] = true
	}
	return true
}

// rectangles names the sizes with a number of cells, widest first.
func rectangles(cells int) (sizes []string) {
	for rows := core.MinSide; rows <= core.MaxSide; rows++ {
		if size := (core.Size{Cols: cells / rows, Rows: rows}); size.Cells() == cells && size.Validate() == nil {
			sizes = append(sizes, size.String())
		}
	}
	return sizes
}

// resized cuts cells to a length, or fills them up with absent ones.
func resized(cells []cell, length int) []cell {
	out := make([]cell, length)
	copy(out, cells)
	return out
}
