package solve

import (
	"testing"

	"slidewise/core"
)

func TestAWrongRouteIsNeverReported(t *testing.T) {
	scramble := core.Route{core.Down, core.Right, core.Down}
	p, err := core.SolvedPuzzle(core.Standard.Goal(core.Square(4))).Follow(scramble)
	if err != nil {
		t.Fatal(err)
	}
	reports, finished := 0, false
	r := newRecord(func(Result) { reports++ }, func() { finished = true })
	r.begin(Result{Route: scramble.Reversed(), Metric: core.Tiles, puzzle: &p})
	r.offer(core.Route{core.Up})
	if _, err := r.result(); err == nil || reports != 1 || !finished {
		t.Errorf("error %v, %d reports, finished %v", err, reports, finished)
	}
}
