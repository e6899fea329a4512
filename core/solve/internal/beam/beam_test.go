package beam

import (
	"context"
	"math"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"slidewise/core"
	"slidewise/core/solve/internal/beam/score"
	"slidewise/core/solve/internal/grid"
	"slidewise/core/solve/internal/layers"
	"slidewise/core/solve/internal/solvetest"
)

var metrics = []core.Metric{core.Tiles, core.Clicks}

// deal returns a random puzzle with the gap's home anywhere.
func deal(size core.Size, rng *rand.Rand) core.Puzzle {
	return core.Shuffle(core.GoalWithout(size, rng.IntN(size.Cells())), rng)
}

func TestSearchSolvesEveryShape(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 0))
	sides := []int{2, 3, 5, 8, 16}
	for _, cols := range sides {
		for _, rows := range sides {
			for _, metric := range metrics {
				puzzle := deal(core.Size{Cols: cols, Rows: rows}, rng)
				route, _ := Search(t.Context(), grid.FromPuzzle(puzzle), metric, 4)
				if err := puzzle.Verify(route); err != nil {
					t.Errorf("%v by %s: %v", puzzle.Start(), metric, err)
				}
			}
		}
	}
}

func TestSearchIsRepeatable(t *testing.T) {
	p := grid.FromPuzzle(deal(core.Square(6), rand.New(rand.NewPCG(2, 0))))
	first, _ := Search(t.Context(), p, core.Tiles, 50)
	second, _ := Search(t.Context(), p, core.Tiles, 50)
	if !slices.Equal(first, second) {
		t.Errorf("got %v, then %v", first, second)
	}
}

func TestImproveEndsByItselfAtTheShortestRouteOfATinyBoard(t *testing.T) {
	rng := rand.New(rand.NewPCG(4, 0))
	goal := core.Standard.Goal(core.Size{Cols: 4, Rows: 2})
	for _, metric := range metrics {
		costs := solvetest.Costs(goal, metric)
		for _, puzzle := range []core.Puzzle{core.SolvedPuzzle(goal), core.Walk(goal, 1, rng), core.Shuffle(goal, rng), core.Shuffle(goal, rng)} {
			cost := -1
			Improve(t.Context(), grid.FromPuzzle(puzzle), Options{Metric: metric, Workers: 2, Found: func(route core.Route) {
				cost = route.Cost(metric)
			}})
			if want := costs[puzzle.Start()]; cost != want {
				t.Errorf("%v costs %d %s, want %d", puzzle.Start(), cost, metric, want)
			}
		}
	}
}

func TestImproveReportsEverCheaperRoutesUntilCancelled(t *testing.T) {
	for _, metric := range metrics {
		puzzle := deal(core.Square(8), rand.New(rand.NewPCG(5, 0)))
		ctx, cancel := context.WithCancel(t.Context())
		var costs []int
		Improve(ctx, grid.FromPuzzle(puzzle), Options{Metric: metric, Workers: 6, Found: func(route core.Route) {
			if err := puzzle.Verify(route); err != nil {
				t.Error(err)
			}
			if len(costs) > 0 && route.Cost(metric) >= slices.Min(costs) {
				t.Errorf("%d %s came after %v", route.Cost(metric), metric, costs)
			}
			if costs = append(costs, route.Cost(metric)); len(costs) == 3 {
				cancel()
			}
		}})
		cancel()
		if len(costs) < 3 {
			t.Errorf("Improve gave up after %v", costs)
		}
	}
}

func TestImproveReturnsAtItsDeadline(t *testing.T) {
	deadline := time.Now().Add(30 * time.Millisecond)
	p := grid.FromPuzzle(deal(core.Square(10), rand.New(rand.NewPCG(6, 0))))
	Improve(t.Context(), p, Options{Deadline: deadline, Found: func(core.Route) {}})
	if time.Now().Before(deadline) {
		t.Error("Improve left time unused")
	}
}

func TestHelpersDoNotChangeTheRoute(t *testing.T) {
	p := grid.FromPuzzle(deal(core.Square(5), rand.New(rand.NewPCG(7, 0))))
	for _, metric := range metrics {
		want, _ := Search(t.Context(), p, metric, 300)
		shared := pass{helpers: 3}
		shared.begin(newSpace(networkFor(p.Size, metric), p, metric), p, math.MaxInt, 300*stallWidening)
		if got, _ := shared.solve(t.Context(), func() int { return 300 }); !slices.Equal(got, want) {
			t.Errorf("by %s: got %v, want %v", metric, got, want)
		}
	}
}

// The bounds leave the models a few hundredths to spare.
func TestEachModelFindsShortRoutes(t *testing.T) {
	for _, c := range []struct {
		size         core.Size
		metric       core.Metric
		perManhattan float64
	}{
		{core.Size{Cols: 3, Rows: 12}, core.Tiles, 1.8},
		{core.Square(6), core.Tiles, 1.5},
		{core.Square(7), core.Tiles, 1.52},
		{core.Square(9), core.Tiles, 1.53},
		{core.Square(13), core.Tiles, 1.5},
		{core.Square(6), core.Clicks, 0.74},
		{core.Square(10), core.Clicks, 0.59},
	} {
		rng := rand.New(rand.NewPCG(8, 0))
		var cost, manhattan int
		for manhattan < 2000 {
			p := grid.FromPuzzle(deal(c.size, rng))
			route, _ := Search(t.Context(), p, c.metric, 20)
			cost, manhattan = cost+route.Cost(c.metric), manhattan+p.Manhattan()
		}
		if got := float64(cost) / float64(manhattan); got > c.perManhattan {
			t.Errorf("%v by %s: routes cost %.3f of the Manhattan distance, want at most %g", c.size, c.metric, got, c.perManhattan)
		}
	}
}

func TestAStalledSearchStillEndsInARoute(t *testing.T) {
	puzzle := deal(core.Square(6), rand.New(rand.NewPCG(9, 0)))
	p, clueless := grid.FromPuzzle(puzzle), new(score.Network)
	var s pass
	s.begin(newSpace(clueless, p, core.Tiles), p, math.MaxInt, 4)
	route, _ := s.solve(t.Context(), func() int { return 4 })
	if s.nearest.manhattan == 0 {
		t.Fatal("the search did not stall")
	}
	if err := puzzle.Verify(route); err != nil {
		t.Error(err)
	}
}

func TestAPassThatKeepsPartOfARouteLeadsToTheGoal(t *testing.T) {
	puzzle := deal(core.Size{Cols: 5, Rows: 7}, rand.New(rand.NewPCG(10, 0)))
	p := grid.FromPuzzle(puzzle)
	for _, metric := range metrics {
		for _, backward := range []bool{false, true} {
			var long core.Route
			for _, stage := range layers.Solve(p, metric) {
				long = append(long, stage.Route...)
			}
			best := &record{metric: metric, route: long, known: true, found: func(core.Route) {}}
			c := crew{start: p, backward: backward, best: best, spaces: map[int]*space{}}
			c.pacedPass(t.Context(), 0.3, 0) // with no time, at the least width
			if err := puzzle.Verify(best.route); err != nil || best.route.Cost(metric) >= long.Cost(metric) {
				t.Errorf("backward %t: %d %s after %d, %v", backward, best.route.Cost(metric), metric, long.Cost(metric), err)
			}
		}
	}
}

func TestLayersShareAllTheWork(t *testing.T) {
	left, previous := 1.0, 1.0
	for layers := 100; layers > 0; layers-- {
		work := left * firstShare(layers, core.Tiles)
		if work <= 0 || work > previous*1.000001 {
			t.Fatalf("with %d layers left, one gets %g after %g", layers, work, previous)
		}
		left, previous = left-work, work
	}
	if math.Abs(left) > 1e-9 {
		t.Errorf("%g of the work is left", left)
	}
}

func BenchmarkSearch(b *testing.B) {
	for _, metric := range metrics {
		p := grid.FromPuzzle(deal(core.Square(8), rand.New(rand.NewPCG(11, 0))))
		b.Run(string(metric), func(b *testing.B) {
			var route core.Route
			for b.Loop() {
				route, _ = Search(b.Context(), p, metric, 1000)
			}
			b.ReportMetric(float64(route.Cost(metric)), string(metric))
		})
	}
}

func TestTeachingShortensRoutes(t *testing.T) {
	rng := rand.New(rand.NewPCG(12, 0))
	model, network := score.NewModel(rng), new(score.Network)
	teacher := Teacher{Metric: core.Tiles, Width: 8, Rand: rng, Learner: score.NewLearner(model)}
	var depths [3]int
	for round := range depths {
		for range 40 {
			network.Load(model)
			depth, _ := teacher.Study(network, grid.FromPuzzle(deal(core.Square(5), rng)))
			depths[round] += depth
			teacher.Learner.Step(0.005)
		}
	}
	if depths[2] > depths[0]*9/10 {
		t.Errorf("rounds of searches took %v layers, want a tenth fewer at the end", depths)
	}
}
