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
// sweeps cuts. Each letter marks the homes of a pattern.
var layouts = map[Spec][]string{
	{Size: core.Square(4), Metric: core.Tiles}:              {".aaa/aaaa/cbbb/bbbb"},
	{Size: core.Square(4), Metric: core.Tiles, Large: true}: {".aaa/aaaa/bbbb/bbbb"},
	{Size: core.Square(5), Metric: core.Tiles, Large: true}: {".aaaa/aabbb/ccbbb/ccddd/ccddd", ".aabb/aaabb/ccabb/ccddd/ccddd"},
}

// budget returns how many arrangements the tiles of all patterns may have
// together, which sets the time that a build takes.
func (s Spec) budget() int {
	switch {
	case s.Metric == core.Clicks && s.Large:
		return 180e6
	case s.Metric == core.Clicks:
		return 12e6
	case s.Large:
		return 1200e6
	case s.Size.Cells() <= 16:
		return 120e6
	default:
		return 60e6
	}
}

func (s Spec) cost(p partition) (total int) {
	for _, tiles := range p {
		total += arrangements(s.Size.Cells(), len(tiles))
	}
	return total
}

// partitions plans a canonical spec's tables: patterns as big as the budget
// allows, then as many partitions.
func (s Spec) partitions() (plan []partition) {
	const smallIsEnough, mostPartitions = 12, 4
	for _, layout := range layouts[s] {
		plan = append(plan, parseLayout(layout))
	}
	if s.Size.Cells() > MaxCells || s.Large && s.Size.Cells() <= smallIsEnough {
		return plan
	}
	for tiles, budget := maxTiles, s.budget(); plan == nil; tiles-- {
		for _, p := range s.candidates(tiles) {
			if s.cost(p) <= budget && len(plan) < mostPartitions && !slices.ContainsFunc(plan, p.equal) {
				plan, budget = append(plan, p), budget-s.cost(p)
			}
		}
	}
	return plan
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

// candidates cuts winding walks over the board into compact patterns. The first
// walks start far from the gap's home, where tiles get in each other's way most.
func (s Spec) candidates(size int) (all []partition) {
	for _, mirror := range []grid.Symmetry{{FlipRows: true, FlipCols: true}, {FlipCols: true}, {FlipRows: true}, {}} {
		for _, band := range []int{2 + s.Size.Rows%2, s.Size.Rows} {
			var p partition
			for tiles := range slices.Chunk(s.sweep(band, mirror), size) {
				slices.Sort(tiles)
				p = append(p, tiles)
			}
			if s.Metric == core.Clicks {
				p = p[:1] // a click may move several patterns, so they do not add up
			}
			all = append(all, p)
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
