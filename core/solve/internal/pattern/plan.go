package pattern

import (
	"slices"
	"strings"

	"slidewise/core"
	"slidewise/core/solve/internal/grid"
)

// A partition divides tiles, known by their homes, into patterns.
type partition [][]uint8

// layouts holds partitions that did better on random boards than those that
// blocks cuts. Each letter marks the homes of a pattern.
var layouts = map[Spec][]string{
	{Size: core.Square(4), Metric: core.Tiles}:              {".aaa/aaaa/cbbb/bbbb"},
	{Size: core.Square(4), Metric: core.Tiles, Large: true}: {".aaa/aaaa/bbbb/bbbb"},
	{Size: core.Square(5), Metric: core.Tiles, Large: true}: {".aaaa/aabbb/ccbbb/ccddd/ccddd", ".aabb/aaabb/ccabb/ccddd/ccddd"},
}

// Boards of up to this many cells have no use for large tables.
const smallIsEnough = 12

// partitions plans a canonical spec's tables.
func (s Spec) partitions() (plan []partition) {
	switch {
	case layouts[s] != nil:
		for _, layout := range layouts[s] {
			plan = append(plan, parseLayout(layout))
		}
		return plan
	case s.Size.Cells() > MaxCells || s.Large && s.Size.Cells() <= smallIsEnough:
		return nil
	case s.Metric == core.Clicks:
		return s.planClicks()
	default:
		return s.planTiles()
	}
}

func (p partition) equal(q partition) bool { return slices.EqualFunc(p, q, slices.Equal) }

func parseLayout(layout string) (p partition) {
	for cell, letter := range strings.ReplaceAll(layout, "/", "") {
		if i := int(letter - 'a'); letter != '.' {
			for len(p) <= i {
				p = append(p, nil)
			}
			p[i] = append(p[i], uint8(cell))
		}
	}
	return p
}

// planTiles takes patterns as big as a budget allows, then as many partitions.
func (s Spec) planTiles() (plan []partition) {
	const mostPartitions = 4
	budget := int(60e6) // arrangements of all patterns, which set the time of a build
	if s.Large {
		budget = 1200e6
	} else if s.Size.Cells() <= 16 {
		budget = 120e6
	}
	for size := maxTiles; plan == nil; size-- {
		for _, p := range s.blocks(size) {
			cost := 0
			for _, tiles := range p {
				cost += arrangements(s.Size.Cells(), len(tiles))
			}
			if cost <= budget && len(plan) < mostPartitions && !slices.ContainsFunc(plan, p.equal) {
				plan, budget = append(plan, p), budget-cost
			}
		}
	}
	return plan
}

// blocks cuts winding walks over the board into compact patterns. The first
// walks start far from the gap's home, where tiles get in each other's way most.
func (s Spec) blocks(size int) (all []partition) {
	for _, mirror := range []grid.Symmetry{{FlipRows: true, FlipCols: true}, {FlipCols: true}, {FlipRows: true}, {}} {
		for _, band := range []int{2 + s.Size.Rows%2, s.Size.Rows} {
			var p partition
			for tiles := range slices.Chunk(s.sweep(band, mirror), size) {
				slices.Sort(tiles)
				p = append(p, tiles)
			}
			all = append(all, p)
		}
	}
	return all
}

// planClicks takes the biggest strips that a budget allows. A click may move
// several patterns, so they do not add up: each is a partition of its own.
func (s Spec) planClicks() []partition {
	biggest := func(entries int) int {
		size, lines := min(maxTiles, s.Size.Cells()-1), s.Size.Rows+s.Size.Cols
		// A strip has a table for each way of the last click.
		for 2*len(s.strips(size))*lines*arrangements(s.Size.Cells()-1, size) > entries {
			size--
		}
		return size
	}
	small, large := biggest(440e6), biggest(2400e6)
	switch {
	case !s.Large:
		return s.strips(small)
	case large > small:
		return s.strips(large)
	default:
		return nil
	}
}

// strips spreads patterns over the board, along rows and along columns. A click
// across a line moves only one of its tiles, which makes lines costly to get home.
func (s Spec) strips(size int) (all []partition) {
	const each = MaxViews / 2
	// Where a mirror shows rows as columns, their tables serve for both.
	for _, band := range []int{1, s.Size.Rows}[:3-len(s.mirrors())] {
		tiles := s.sweep(band, grid.Symmetry{FlipRows: true, FlipCols: true})
		for i := range each {
			from := min(i*size, i*(len(tiles)-size)/(each-1))
			if p := (partition{slices.Sorted(slices.Values(tiles[from:][:size]))}); !slices.ContainsFunc(all, p.equal) {
				all = append(all, p)
			}
		}
	}
	return all
}

// sweep lists the tiles along bands of rows, back and forth, a column at a time.
func (s Spec) sweep(band int, mirror grid.Symmetry) (tiles []uint8) {
	for top, back := 0, false; top < s.Size.Rows; top, back = top+band, !back {
		for col := range s.Size.Cols {
			if back {
				col = s.Size.Cols - 1 - col
			}
			for row := top; row < min(top+band, s.Size.Rows); row++ {
				if cell := mirror.Cell(s.Size, s.Size.Cell(row, col)); cell != s.GapHome {
					tiles = append(tiles, uint8(cell))
				}
			}
		}
	}
	return tiles
}

// mirrors returns the symmetries that keep the board's size and the gap's home.
// Flips would move the ends of lines where the gap rests between clicks.
func (s Spec) mirrors() (kept []grid.Symmetry) {
	count := 8
	if s.Metric == core.Clicks {
		count = 2
	}
	for i := range count {
		m := grid.Symmetry{Transpose: i&1 != 0, FlipRows: i&2 != 0, FlipCols: i&4 != 0}
		if m.Size(s.Size) == s.Size && m.Cell(s.Size, s.GapHome) == s.GapHome {
			kept = append(kept, m)
		}
	}
	return kept
}
