package main

import (
	"context"
	"strconv"
	"time"

	"slidewise/core"
	"slidewise/core/solve"
)

// The sections run in this order, as the large tables speed up what follows them.
var sections = []struct {
	name string
	run  func(bench, context.Context) error
}{
	{"layers", bench.layers},
	{"proofs", bench.proofs},
	{"short", bench.short},
	{"cancel", bench.cancel},
	{"large", bench.large},
}

func sectionNames() (names []string) {
	for _, s := range sections {
		names = append(names, s.name)
	}
	return names
}

func (b bench) layers(ctx context.Context) error {
	var trials []trial
	for _, goal := range []core.Board{standard(3), standard(4), standard(5), standard(8), standard(16), withSky(standard(16))} {
		trials = append(trials, trial{b.random(goal, min(100, 5000/goal.Size().Cells())), solve.Options{Method: solve.Layers}})
	}
	return b.report(ctx, "The layer method", []column{movesColumn, clicksColumn, meanColumn, slowestColumn}, trials...)
}

func (b bench) short(ctx context.Context) error {
	second := solve.Options{Budget: time.Second}
	var trials []trial
	for _, goal := range []core.Board{
		standard(5), standard(6), standard(7), standard(8), standard(10), standard(16),
		core.Standard.Goal(core.Size{Cols: 7, Rows: 4}), core.Spiral.Goal(core.Square(6)), withSky(standard(6)),
	} {
		trials = append(trials, trial{b.random(goal, 12), second})
	}
	longer := trial{b.random(standard(7), 1), solve.Options{Budget: 10 * time.Second}}
	longer.name += ", 10 s"
	trials = append(trials, trial{trials[0].set, solve.Options{Budget: time.Second, Metric: core.Clicks}}, longer)
	columns := []column{movesColumn, clicksColumn, ratioColumn, boundColumn, firstColumn, overrunColumn, memoryColumn}
	return b.report(ctx, "Short routes in 1 s", columns, trials...)
}

func (b bench) cancel(ctx context.Context) error {
	table := newTable("The longest wait after a cancel", "Set", "Boards", "Short", "Shortest")
	for _, goal := range []core.Board{standard(5), standard(8), standard(16), withSky(standard(16))} {
		s := b.random(goal, 4)
		cells := []string{s.name, strconv.Itoa(len(s.boards))}
		for _, method := range []solve.Method{solve.Short, solve.Shortest} {
			wait, err := b.slowestCancel(ctx, trial{s, solve.Options{Method: method}})
			if err != nil {
				return err
			}
			cells = append(cells, duration(wait))
		}
		table.row(cells...)
	}
	return nil
}

// A proof that takes longer than its budget shows as not proven.
var (
	proving      = solve.Options{Method: solve.Shortest, Budget: 10 * time.Second}
	proofColumns = []column{movesColumn, provenColumn, totalColumn, slowestColumn, memoryColumn}
)

func (b bench) proofs(ctx context.Context) error {
	fifteens := b.random(standard(4), 100)
	cold, err := solveAll(ctx, "", trial{set{"4x4", fifteens.boards[:1]}, proving})
	if err != nil {
		return err
	}
	newTrialTable("The first proof, with no tables", proofColumns).add(cold)
	if err := b.builds(ctx, "Building the small tables", false); err != nil {
		return err
	}
	byDefault := trial{b.scrambled(standard(5), 40, 100), solve.Options{}}
	byDefault.name += ", short"
	return b.report(ctx, "Proofs with the small tables", proofColumns,
		trial{fifteens, proving}, byDefault, trial{b.scrambled(standard(5), 90, 30), proving}, trial{b.scrambled(standard(8), 40, 20), proving})
}

func (b bench) large(ctx context.Context) error {
	if err := b.builds(ctx, "Building the large tables", true); err != nil {
		return err
	}
	return b.report(ctx, "Proofs with the large tables", proofColumns,
		trial{b.random(standard(4), 100), proving}, trial{b.scrambled(standard(5), 90, 30), proving})
}

func (b bench) builds(ctx context.Context, heading string, large bool) error {
	table := newTable(heading, "Size", "Time", "On disk", "Peak memory")
	for _, goal := range []core.Board{standard(4), standard(5)} {
		spec := tablesFor(goal, core.Tiles, large)
		resetPeakMemory()
		took, err := b.build(ctx, spec)
		if err != nil {
			return err
		}
		table.row(goal.Size().String(), duration(took), megabytes(spec.Bytes()), megabytes(peakMemory()))
	}
	return nil
}
