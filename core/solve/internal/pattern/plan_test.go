package pattern

import (
	"iter"
	"slices"
	"testing"

	"slidewise/core"
)

// everySpec yields each canonical spec of a size that has tables.
func everySpec() iter.Seq[Spec] {
	return func(yield func(Spec) bool) {
		for rows := 2; rows*rows <= MaxCells; rows++ {
			for cols := rows; rows*cols <= MaxCells; cols++ {
				for i := range rows * cols * 4 {
					s := Spec{Size: core.Size{Cols: cols, Rows: rows}, GapHome: i / 4, Metric: metrics[i%2], Large: i%4 > 1}
					if s == s.canonical() && !yield(s) {
						return
					}
				}
			}
		}
	}
}

// Bounds are sound only if no tile counts twice, and a search that counts tiles
// needs a pattern for each.
func TestPartitionsHoldEachTileOnce(t *testing.T) {
	for spec := range everySpec() {
		plan := spec.partitions()
		if len(plan) == 0 && (!spec.Large || spec.Metric == core.Tiles && spec.Size.Cells() > smallIsEnough) {
			t.Errorf("%v has no tables", spec)
		}
		for _, p := range plan {
			cells := append(slices.Concat(p...), uint8(spec.GapHome))
			slices.Sort(cells)
			count := len(cells)
			sound := len(slices.Compact(cells)) == count && !slices.ContainsFunc(p, func(tiles []uint8) bool { return len(tiles) > maxTiles })
			if !sound || spec.Metric == core.Tiles && count != spec.Size.Cells() || spec.Metric == core.Clicks && len(p) != 1 {
				t.Errorf("%v has the partition %v", spec, p)
			}
		}
	}
}

func TestSmallSetsAreSmall(t *testing.T) {
	for spec := range everySpec() {
		if !spec.Large && spec.Bytes() > 64e6 {
			t.Errorf("%v takes %d bytes", spec, spec.Bytes())
		}
	}
}

func TestFolderNamesTellTheSpec(t *testing.T) {
	for spec := range everySpec() {
		if got, ok := parseFolder(spec.folder()); !ok || got != spec {
			t.Errorf("%s reads as %v, %t", spec.folder(), got, ok)
		}
	}
	for _, name := range []string{"", "notes", "4x4-gap0-tiles-small.bak", "4x4-gap15-tiles-small", "0x0-gap0-tiles-small", "4x4-gap-1-tiles-small"} {
		if spec, ok := parseFolder(name); ok {
			t.Errorf("%q reads as %v", name, spec)
		}
	}
}
