package play

import (
	"slidewise/core"
	"slidewise/core/solve"
)

// Finish is how a won game compares.
type Finish struct {
	FewestMoves, Fastest bool // the records that it set

	Best     int  // the length of the best known route for the deal; 0 while it is sought
	Shortest bool // no route is shorter than Best
}

// Finish returns the verdict on a game that is Won.
func (g *Game) Finish() Finish { return g.finish }

func (g *Game) win() {
	g.stopClock()
	deal := g.round.deal
	if !g.round.assisted {
		score := Record{g.Moves(), g.Elapsed().Milliseconds()}
		g.Records.enter(deal.Size(), score, func(fewest, fastest bool) {
			if g.round.deal == deal {
				g.finish.FewestMoves, g.finish.Fastest = fewest, fastest
			}
		})
	}
	own := solve.Result{Route: g.round.moves.Simplified(), Metric: core.Tiles}
	g.judging = search(g.loop, g.guide.solver, deal, solve.Options{Known: own}, func(best solve.Result) {
		g.finish.Best, g.finish.Shortest = best.Length(), best.Proven()
		g.Changed.Emit()
	})
}
