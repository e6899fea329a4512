// Package pattern builds and caches pattern tables: the exact distances from
// home of a few tiles, wherever they stand, which bound a whole board's.
package pattern

import (
	"slices"

	"slidewise/core"
	"slidewise/core/solve/internal/grid"
	"slidewise/core/solve/internal/steps"
)

const (
	// MaxCells is the size of the largest board that has tables.
	MaxCells = 25
	// MaxViews is the most views that a Set offers for a goal.
	MaxViews = 8
)

// Spec names a set of tables. Goals that mirror each other share theirs.
type Spec struct {
	Size    core.Size
	GapHome int
	Metric  core.Metric
	Large   bool
}

func (s Spec) canonical() Spec {
	mirror := grid.Canonical(s.Size, s.GapHome)
	s.Size, s.GapHome = mirror.Size(s.Size), mirror.Cell(s.Size, s.GapHome)
	if s.Metric != core.Clicks {
		s.Metric = core.Tiles
	}
	return s
}

// Bytes returns the size of the set, on disk and in memory, or 0 if there is no
// such set.
func (s Spec) Bytes() int64 { return newSet(s.canonical()).enumerate().bytes() }

// A Set holds the tables for boards in the form that grid.Canonical gives.
type Set struct {
	spec   Spec
	tables []*table
	views  [2][]*View // by the colour of the goal's place
	graph  *steps.Graph
	spaces [maxTiles + 1]*space
}

// Views returns the views that bound the steps to the goal at one of the places
// of the gap's home. They are valid as long as they are reachable.
func (s *Set) Views(goal uint8) []*View { return s.views[s.graph.Colour(goal)] }

// Intact reports whether the tables are still as they were verified. If not, the
// bounds taken from them since are worthless.
func (s *Set) Intact() bool {
	return !slices.ContainsFunc(s.tables, func(t *table) bool { return !t.store.intact() })
}

// newSet lays out a set whose tables are yet to be enumerated and filled.
func newSet(spec Spec) *Set {
	s := &Set{spec: spec, graph: steps.New(spec.Size, spec.Metric)}
	for _, goal := range s.graph.Places(spec.GapHome) {
		views := &s.views[s.graph.Colour(goal)]
		for _, p := range spec.partitions() {
			for _, mirror := range spec.mirrors() {
				if len(*views) < MaxViews {
					*views = append(*views, s.newView(p, mirror, spec.GapHome, goal))
				}
			}
		}
	}
	return s
}

func (s *Set) newView(p partition, mirror grid.Symmetry, gapHome int, goal uint8) *View {
	v, size := &View{}, s.graph.Size
	var homes, shownAs [32]uint8
	for cell := range size.Cells() {
		shown := mirror.Cell(size, cell)
		homes[cell], v.cell[cell], shownAs[shown] = uint8(cell), uint8(shown), uint8(cell)
		to := s.graph.Places(shown)
		if mirror.Transpose {
			slices.Reverse(to) // rows show as columns
		}
		for i, place := range s.graph.Places(cell) {
			v.place[place] = to[i]
		}
	}
	settled := s.graph.Settled(homes[:], gapHome, v.place[goal])
	for i, pattern := range p {
		home, tiles := stance{place: v.place[goal]}, make([]uint8, len(pattern))
		for j, tile := range pattern {
			home.spots[j], tiles[j] = uint8(slices.Index(settled, tile)), shownAs[tile]
		}
		v.tiles = append(v.tiles, tiles)
		for _, tile := range tiles {
			v.owner[tile], v.tables[tile] = uint8(i), s.table(len(pattern), home)
		}
	}
	return v
}

// table returns the one table for a goal, however many views use it.
func (s *Set) table(tiles int, goal stance) *table {
	for _, t := range s.tables {
		if t.tiles == tiles && t.goal == goal {
			return t
		}
	}
	if s.spaces[tiles] == nil {
		s.spaces[tiles] = &space{graph: s.graph, tiles: tiles}
	}
	t := &table{space: s.spaces[tiles], goal: goal}
	s.tables = append(s.tables, t)
	return t
}

func (s *Set) enumerate() *Set {
	for _, space := range s.spaces {
		if space != nil {
			space.enumerate()
		}
	}
	return s
}

func (s *Set) bytes() (total int64) {
	for _, t := range s.tables {
		total += int64(t.bytes())
	}
	return total
}
