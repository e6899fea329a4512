package exact

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"sync/atomic"
	"testing"
	"time"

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

// stocked returns a cache that holds a goal's small tables, so that a search uses
// them from its first node on.
func stocked(t testing.TB, dir string, goal grid.Position, metric core.Metric) *pattern.Cache {
	t.Helper()
	cache := pattern.Open(dir)
	t.Cleanup(cache.Close)
	if err := cache.Build(t.Context(), pattern.Spec{Size: goal.Size, GapHome: goal.GapHome, Metric: metric}, nil); err != nil {
		t.Fatal(err)
	}
	return cache
}

// scramble makes random moves, never straight back.
func scramble(p grid.Position, moves int, rng *rand.Rand) grid.Position {
	for before := -1; moves > 0; {
		m := core.Moves()[rng.IntN(4)]
		if from, ok := p.Size.Neighbour(p.Gap(), m.Opposite()); ok && from != before {
			before, p, moves = p.Gap(), p.After(core.Route{m}), moves-1
		}
	}
	return p
}

func wantSoundBounds(t *testing.T, all []rated, metric core.Metric) {
	t.Helper()
	for _, p := range all {
		if bound := LowerBound(p.Position, metric); bound > p.cost || metric == core.Tiles && bound < p.Manhattan() {
			t.Fatalf("%v: bound %d for a cost of %d", p.Position, bound, p.cost)
		}
	}
}

// pick returns the nearest positions, the furthest, and some between.
func pick(all []rated, between int) []rated {
	rng, picked := rand.New(rand.NewPCG(1, uint64(all[0].GapHome))), slices.Concat(all[:6], all[len(all)-1:])
	for range between {
		picked = append(picked, all[rng.IntN(len(all))])
	}
	return picked
}

func TestAgreesWithExhaustiveSearch(t *testing.T) {
	for _, size := range []core.Size{{Cols: 2, Rows: 2}, {Cols: 3, Rows: 2}, {Cols: 2, Rows: 3}, {Cols: 4, Rows: 2}, {Cols: 2, Rows: 4}, {Cols: 3, Rows: 3}} {
		for gapHome := range size.Cells() {
			for _, metric := range metrics {
				t.Run(fmt.Sprint(size, " gap ", gapHome, " ", metric), func(t *testing.T) {
					t.Parallel()
					goal, limit := solved(size, gapHome), math.MaxInt
					if size.Cells() == 9 && !slices.Contains([]int{3, 4, 8}, gapHome) {
						limit = 20_000 // these goals mirror those three
					}
					all, cache := exhaust(goal, metric, limit), stocked(t, "", goal, metric)
					wantSoundBounds(t, all, metric)
					for _, p := range pick(all, 5) {
						wantShortest(t, p, metric, Search(t.Context(), p.Position, Options{Metric: metric, Workers: 3}))
					}
					for _, p := range pick(all, 40) {
						wantShortest(t, p, metric, Search(t.Context(), p.Position, Options{Metric: metric, Tables: cache}))
					}
				})
			}
		}
	}
}

func TestProvesLightScramblesOfLargeBoards(t *testing.T) {
	for _, goal := range []grid.Position{
		solved(core.Square(6), 20), solved(core.Size{Cols: 2, Rows: 16}, 31), solved(core.Size{Cols: 7, Rows: 4}, 3), solved(core.Square(16), 255),
	} {
		for _, metric := range metrics {
			t.Run(fmt.Sprint(goal.Size, " ", metric), func(t *testing.T) {
				all := exhaust(goal, metric, 4000)
				wantSoundBounds(t, all, metric)
				for _, p := range pick(all, 10) {
					wantShortest(t, p, metric, Search(t.Context(), p.Position, Options{Metric: metric, Tables: pattern.Open("")}))
				}
			})
		}
	}
}

// These boards are too big to exhaust, but their bounds come from several tables,
// partitions and mirrors at once.
func TestTablesChangeNoAnswer(t *testing.T) {
	for _, c := range []struct {
		goal   grid.Position
		metric core.Metric
		moves  int
	}{
		{solved(core.Size{Cols: 3, Rows: 7}, 10), core.Tiles, 44},
		{solved(core.Size{Cols: 2, Rows: 5}, 8), core.Clicks, 30},
		{solved(core.Size{Cols: 6, Rows: 3}, 10), core.Clicks, 24},
	} {
		t.Run(fmt.Sprint(c.goal.Size, " ", c.metric), func(t *testing.T) {
			t.Parallel()
			cache, rng := stocked(t, "", c.goal, c.metric), rand.New(rand.NewPCG(2, 0))
			for range 10 {
				p := scramble(c.goal, c.moves, rng)
				plain := Search(t.Context(), p, Options{Metric: c.metric})
				wantShortest(t, rated{p, plain.Bound}, c.metric, Search(t.Context(), p, Options{Metric: c.metric, Tables: cache}))
			}
		})
	}
}

// hardest returns the position that is furthest from a small goal.
func hardest(metric core.Metric) (goal grid.Position, p rated) {
	goal = solved(core.Size{Cols: 4, Rows: 2}, 7)
	all := exhaust(goal, metric, math.MaxInt)
	return goal, all[len(all)-1]
}

func TestAKnownRouteIsProvenOrBeaten(t *testing.T) {
	for _, metric := range metrics {
		_, p := hardest(metric)
		got := Search(t.Context(), p.Position, Options{Metric: metric, Known: func() int { return p.cost }})
		if !got.Proven || got.Bound != p.cost || got.Route != nil {
			t.Errorf("%s: got %+v, want %d proven without the last round", metric, got, p.cost)
		}
		wantShortest(t, p, metric, Search(t.Context(), p.Position, Options{Metric: metric, Known: func() int { return p.cost + 2 }}))
	}
}

func TestACancelledSearchKeepsItsBoundAndGoesOn(t *testing.T) {
	for _, metric := range metrics {
		_, p := hardest(metric)
		got := Result{Bound: LowerBound(p.Position, metric)}
		for !got.Proven {
			ctx, cancel := context.WithCancel(t.Context())
			before := got.Bound
			got = Search(ctx, p.Position, Options{Metric: metric, Bound: before, Progress: func(now Progress) {
				if now.Bound > before {
					cancel()
				}
			}})
			cancel()
			if !got.Proven && (got.Bound <= before || got.Bound > min(before+2, p.cost)) {
				t.Fatalf("%s: one round went from %d to %d, for a cost of %d", metric, before, got.Bound, p.cost)
			}
		}
		wantShortest(t, p, metric, got)
	}
}

func TestARoundThatIsCutShortProvesNothing(t *testing.T) {
	_, p := hardest(core.Tiles)
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	var polls atomic.Int32
	got := Search(ctx, p.Position, Options{Bound: p.cost, Known: func() int {
		if polls.Add(1) == 10 {
			cancel()
		}
		return p.cost + 2
	}})
	if got.Proven || got.Bound != p.cost {
		t.Errorf("got %+v, want the bound to stay at %d", got, p.cost)
	}
}

func TestFilesDamagedDuringARoundGiveNoFalseProof(t *testing.T) {
	goal, p := hardest(core.Tiles)
	for name, damage := range map[string]func(file []byte) []byte{
		"overwritten": func(file []byte) []byte { return bytes.Repeat([]byte{0x5a}, len(file)) },
		"cut short":   func([]byte) []byte { return nil },
	} {
		t.Run(name, func(t *testing.T) {
			dir := t.TempDir()
			stocked(t, dir, goal, core.Tiles)
			files, _ := filepath.Glob(filepath.Join(dir, "*", "*.table"))
			sound, err := os.ReadFile(files[0])
			if err := errors.Join(err, os.Chtimes(files[0], time.Time{}, time.Now().Add(-time.Minute))); err != nil { // file times are coarse
				t.Fatal(err)
			}
			var polls atomic.Int32
			opts := Options{Tables: stocked(t, dir, goal, core.Tiles), Bound: p.cost, Known: func() int {
				if polls.Add(1) == 5 {
					if err := os.WriteFile(files[0], damage(sound), 0o600); err != nil {
						t.Error(err)
					}
				}
				return p.cost + 2
			}}
			wantShortest(t, p, core.Tiles, Search(t.Context(), p.Position, opts))
		})
	}
}

func TestSolvesWithACacheThatCannotBeWritten(t *testing.T) {
	_, p := hardest(core.Tiles)
	cache := pattern.Open(filepath.Join(os.DevNull, "tables"))
	defer cache.Close()
	wantShortest(t, p, core.Tiles, Search(t.Context(), p.Position, Options{Tables: cache}))
}
