package exact

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"slidewise/core"
	"slidewise/core/solve/internal/grid"
	"slidewise/core/solve/internal/pattern"
)

var metrics = []core.Metric{core.Tiles, core.Clicks}

func solved(size core.Size, gapHome int) grid.Position {
	p := grid.Position{Size: size, GapHome: gapHome}
	for cell := range size.Cells() {
		p.Homes = append(p.Homes, uint8(cell))
	}
	return p
}

// A rated position comes with the cost of its shortest route.
type rated struct {
	grid.Position
	cost int
}

// exhaust lists the positions nearest to a goal, by plain breadth-first search.
func exhaust(goal grid.Position, metric core.Metric, limit int) []rated {
	all, seen := []rated{{goal, 0}}, map[string]bool{string(goal.Homes): true}
	for i := 0; i < len(all) && len(all) < limit; i++ {
		for _, m := range core.Moves() {
			for p, more := all[i].Position, true; more; more = metric == core.Clicks {
				if _, ok := p.Size.Neighbour(p.Gap(), m.Opposite()); !ok {
					break
				}
				if p = p.After(core.Route{m}); !seen[string(p.Homes)] {
					seen[string(p.Homes)] = true
					all = append(all, rated{p, all[i].cost + 1})
				}
			}
		}
	}
	return all
}

func wantShortest(t *testing.T, p rated, metric core.Metric, got Result) {
	t.Helper()
	if !got.Proven || got.Bound != p.cost || got.Route.Cost(metric) != p.cost || !p.After(got.Route).Solved() {
		t.Fatalf("%v: got %+v, want a route that costs %d", p.Position, got, p.cost)
	}
}

// searchWith makes a search use tables from its first node on.
func searchWith(t *testing.T, p grid.Position, opts Options) Result {
	t.Helper()
	mirror := grid.Canonical(p.Size, p.GapHome)
	s := newSearch(mirror.Apply(p), opts)
	s.expanded = nodesBeforeTables
	for !p.Solved() {
		if route := s.runRound(t.Context()); route != nil {
			return Result{Bound: s.Bound, Proven: true, Route: mirror.Restore(route)}
		}
	}
	return Result{Proven: true}
}

func built(t *testing.T, goal grid.Position, metric core.Metric) *pattern.Cache {
	t.Helper()
	cache := pattern.Open("")
	t.Cleanup(cache.Close)
	if err := cache.Build(t.Context(), pattern.Spec{Size: goal.Size, GapHome: goal.GapHome, Metric: metric}, nil); err != nil {
		t.Fatal(err)
	}
	return cache
}

func TestAgreesWithExhaustiveSearch(t *testing.T) {
	for _, size := range []core.Size{{Cols: 2, Rows: 2}, {Cols: 3, Rows: 2}, {Cols: 2, Rows: 3}, {Cols: 2, Rows: 4}, {Cols: 3, Rows: 3}} {
		for gapHome := range size.Cells() {
			for _, metric := range metrics {
				t.Run(fmt.Sprint(size, " gap ", gapHome, " ", metric), func(t *testing.T) {
					goal := solved(size, gapHome)
					all, cache := exhaust(goal, metric, 1e6), built(t, goal, metric)
					for _, p := range all {
						if bound := LowerBound(p.Position, metric); bound > p.cost {
							t.Fatalf("%v: bound %d is above the cost, %d", p.Position, bound, p.cost)
						}
					}
					rng := rand.New(rand.NewPCG(1, uint64(gapHome)))
					cases := slices.Concat(all[:6], all[len(all)-1:])
					for range 10 {
						cases = append(cases, all[rng.IntN(len(all))])
					}
					for _, p := range cases {
						wantShortest(t, p, metric, Search(t.Context(), p.Position, Options{Metric: metric, Workers: 3}))
						wantShortest(t, p, metric, searchWith(t, p.Position, Options{Metric: metric, Tables: cache}))
					}
				})
			}
		}
	}
}
