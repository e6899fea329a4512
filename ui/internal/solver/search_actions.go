package solver

import (
	"fyne.io/fyne/v2"

	"slidewise/core"
	"slidewise/core/solve"
	"slidewise/ui/internal/kit"
)

// aim is what a route should be best at.
type aim struct {
	method solve.Method
	metric core.Metric
}

var aims = []aim{{solve.Short, core.Tiles}, {solve.Short, core.Clicks}, {solve.Layers, core.Tiles}}

func (a aim) String() string {
	switch {
	case a.method == solve.Layers:
		return "Easy to follow"
	case a.metric == core.Clicks:
		return "Fewest clicks"
	}
	return "Fewest moves"
}

// searchActions find routes.
type searchActions struct {
	solve, aim, longer, prove, stop *kit.Action
	tables, speedUp                 *kit.Action
}

func newSearchActions(b base) *searchActions {
	search, stored, tables := b.work.Search, b.app.Settings, b.app.Tables
	improvable := func() bool {
		best, ok := search.Best()
		return ok && !best.Proven() && !search.Running()
	}
	current := func() aim { return aim{stored.Method, stored.Metric} }
	choose := func(a aim) { search.Aim(a.method, a.metric) }
	return &searchActions{
		solve: &kit.Action{
			Label: "Solve", Keys: kit.Enter(), Do: search.Solve,
			Enabled: func() bool { return search.Possible() && !search.Running() && !b.work.Playback.HasRoute() },
		},
		aim: &kit.Action{
			Label: "Kind of route", Title: func() string { return current().String() },
			Tip:  "A move slides one tile, and a click a whole run. Easy to follow goes row by row, as people do",
			Menu: func() []*kit.Action { return kit.Options(aims, aim.String, current, choose) },
		},
		longer: &kit.Action{
			Label: "Search longer", Tip: "Look for a shorter route, with five times the time",
			Keys: kit.Press(fyne.KeyL), Enabled: improvable, Do: search.Longer,
		},
		prove: &kit.Action{
			Label: "Prove shortest", Tip: "Search until no shorter route can exist. You can stop at any time",
			Keys: kit.Ctrl(fyne.KeyL), Enabled: improvable, Do: func() {
				tables.Inspect(b.work.Setup().Puzzle.Goal(), stored.Metric)
				search.Prove()
			},
		},
		stop: &kit.Action{
			Label: "Stop", Tip: "Stop, and keep the best route so far",
			Keys: kit.Press(fyne.KeyEscape), Enabled: search.Running, Do: search.Stop,
		},
		tables: &kit.Action{Label: "Proof tables…", Do: func() { showTables(b) }},
		speedUp: &kit.Action{
			Label: "Speed up…", Tip: "Large tables make proofs of this size faster",
			Enabled: func() bool { return search.Proving() && tables.CanBuild() }, Do: func() { showTables(b) },
		},
	}
}

func (a *searchActions) keyed() []*kit.Action {
	return []*kit.Action{a.solve, a.longer, a.prove, a.stop}
}
