package pattern

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"slidewise/core"
	"slidewise/core/solve/internal/grid"
	"slidewise/core/solve/internal/steps"
)

var metrics = []core.Metric{core.Tiles, core.Clicks}

// viewOf builds the tables of one partition, seen in a mirror.
func viewOf(t *testing.T, spec Spec, p partition, mirror grid.Symmetry, goal uint8) *View {
	t.Helper()
	set := &Set{spec: spec, graph: steps.New(spec.Size, spec.Metric)}
	view, builders := set.newView(p, mirror, spec.GapHome, goal), map[*space]*builder{}
	for _, table := range set.enumerate().tables {
		if err := table.build(t.Context(), builders, func(float64) {}); err != nil {
			t.Fatal(err)
		}
	}
	return view
}

// A sketch is a board that shows only a pattern's tiles and the gap.
type sketch struct {
	spots    [maxTiles]uint8
	gap      uint8
	vertical bool // the way of the next click, if clicks are counted
}

// plainDistances searches breadth first, one sketch at a time. Counting tiles,
// only the pattern's cost anything; counting clicks, only a turn does.
func plainDistances(spec Spec, tiles int, goal sketch) map[sketch]int {
	distances := map[sketch]int{}
	for distance, now := 0, []sketch{goal}; len(now) > 0; distance++ {
		var later []sketch
		for i := 0; i < len(now); i++ {
			at := now[i]
			if _, seen := distances[at]; seen {
				continue
			}
			distances[at] = distance
			if spec.Metric == core.Clicks {
				later = append(later, sketch{at.spots, at.gap, !at.vertical})
			}
			for _, m := range core.Moves() {
				cell, ok := spec.Size.Neighbour(int(at.gap), m)
				if down, _ := m.Offset(); !ok || spec.Metric == core.Clicks && at.vertical != (down != 0) {
					continue
				}
				next, tile := sketch{at.spots, uint8(cell), at.vertical}, slices.Index(at.spots[:tiles], uint8(cell))
				if tile >= 0 {
					next.spots[tile] = at.gap
				}
				if tile >= 0 && spec.Metric == core.Tiles {
					later = append(later, next)
				} else {
					now = append(now, next)
				}
			}
		}
		now = later
	}
	return distances
}

func TestTablesMatchPlainSearch(t *testing.T) {
	for _, layout := range []struct {
		cols, rows int
		cells      string
	}{
		{2, 2, ".a/aa"}, {3, 3, "bbb/b.b/abb"}, {3, 3, "b.b/aab/aba"}, {3, 3, ".bb/baa/aaa"}, {4, 2, "a.aa/aaab"},
		{4, 2, ".aaa/aaaa"}, {3, 3, "aaa/a.a/aaa"}, {4, 4, "bbba/b.bb/bbba/bbba"}, {5, 5, "abbbb/bb.bb/bbbbb/bbbbb/bbbba"},
		{12, 2, ".bbbbbbbbbba/bbbbbbbbbbba"},
	} {
		size, tiles := core.Size{Cols: layout.cols, Rows: layout.rows}, parseLayout(layout.cells)[0]
		gapHome := 0
		for slices.Contains(slices.Concat(parseLayout(layout.cells)...), uint8(gapHome)) {
			gapHome++
		}
		for _, metric := range metrics {
			t.Run(fmt.Sprint(size, " ", len(tiles), " tiles ", metric), func(t *testing.T) {
				t.Parallel()
				spec := Spec{Size: size, GapHome: gapHome, Metric: metric}
				// Tables of clicks come in two kinds, by the way of the last click.
				places := steps.New(size, metric).Places(gapHome)
				way := len(tiles) % len(places)
				table := viewOf(t, spec, partition{tiles}, grid.Symmetry{}, places[way]).tables[tiles[0]]
				goal := sketch{gap: uint8(gapHome), vertical: way == 1}
				copy(goal.spots[:], tiles)
				compare(t, table, plainDistances(spec, len(tiles), goal))
			})
		}
	}
}

// compare checks the bit of every entry, and the whole distance of some.
func compare(t *testing.T, table *table, want map[sketch]int) {
	t.Helper()
	for at, distance := range want {
		places := table.graph.Places(int(at.gap))
		st := stance{spots: at.spots, place: places[0]}
		if at.vertical {
			st.place = places[1]
		}
		if table.graph.Rest[st.place] != at.gap {
			continue
		}
		entry := table.locate(st)
		if got := table.bit(entry); got != uint8(distance>>1&1) {
			t.Fatalf("%v is %d from home, but its bit is %d", at, distance, got)
		}
		if len(want) < 1000 || entry%101 == 0 {
			if got := table.distance(st); got != distance {
				t.Fatalf("%v is %d from home, not %d", at, distance, got)
			}
		}
	}
}

func whereOn(board []uint8) *[32]uint8 {
	var where [32]uint8
	for cell, tile := range board {
		where[tile] = uint8(cell)
	}
	return &where
}

func TestProbesFollowAWalk(t *testing.T) {
	for _, spec := range []Spec{{Size: core.Square(5), GapHome: 12}, {Size: core.Size{Cols: 8, Rows: 3}, GapHome: 9}, {Size: core.Square(3)}} {
		for _, spec.Metric = range metrics {
			tiles := 3
			if spec.Size.Cells() == 9 {
				tiles = maxTiles
			}
			p := spec.blocks(tiles)[0]
			if spec.Metric == core.Clicks {
				p = p[:1]
			}
			for _, mirror := range spec.mirrors() {
				t.Run(fmt.Sprint(spec, mirror), func(t *testing.T) { followWalk(t, spec, p, mirror) })
			}
		}
	}
}

// followWalk checks that probes keep the distances that Measure finds afresh.
func followWalk(t *testing.T, spec Spec, p partition, mirror grid.Symmetry) {
	t.Helper()
	graph, rng := steps.New(spec.Size, spec.Metric), rand.New(rand.NewPCG(1, 2))
	place, board := graph.Places(spec.GapHome)[0], make([]uint8, spec.Size.Cells())
	for cell := range board {
		board[cell] = uint8(cell)
	}
	view, board := viewOf(t, spec, p, mirror, place), graph.Settled(board, spec.GapHome, place)
	bound, cursors := view.Measure(whereOn(board), place)
	if bound != 0 {
		t.Fatalf("the goal is %d from home", bound)
	}
	for range 200 {
		step := graph.From[place][rng.IntN(len(graph.From[place]))]
		tile, owner := board[step.Via], 0
		step.Apply(board)
		probes := []Probe{{Cursor: cursors[0]}}
		if graph.Clicks {
			view.Aim(&probes[0], whereOn(board), step.To)
			view.Read(probes)
		} else {
			owner = view.Owner(tile)
			probes[0] = Probe{Cursor: cursors[owner], Tile: tile, From: step.To, To: place}
			view.Slide(probes)
		}
		place, cursors[owner], bound = step.To, probes[0].Cursor, bound+2*int(probes[0].Rise)-1
		if want, fresh := view.Measure(whereOn(board), place); bound != want || !slices.Equal(cursors, fresh) {
			t.Fatalf("%v: probes give %d %v, want %d %v", board, bound, cursors, want, fresh)
		}
	}
}
