package play

import "time"

// Elapsed returns the time on the clock.
func (g *Game) Elapsed() time.Duration {
	if !g.tick.Running() {
		return g.round.elapsed
	}
	return g.round.elapsed + g.loop.Now().Sub(g.since)
}

// Pause stops the clock, if it runs.
func (g *Game) Pause() {
	if g.State() == Running {
		g.stopClock()
		g.changed()
	}
}

// Resume starts the clock again after a pause.
func (g *Game) Resume() {
	if g.State() == Paused {
		g.startClock()
		g.changed()
	}
}

func (g *Game) startClock() {
	if !g.tick.Running() {
		g.since = g.loop.Now()
		g.awaitSecond()
	}
}

func (g *Game) stopClock() {
	g.round.elapsed = g.Elapsed()
	g.tick.Cancel()
}

// awaitSecond shows and saves the time whenever its seconds change.
func (g *Game) awaitSecond() {
	g.tick = g.loop.After(time.Second-g.round.elapsed%time.Second, func() {
		now := g.loop.Now()
		g.round.elapsed += now.Sub(g.since)
		g.since = now
		g.awaitSecond()
		g.changed()
	})
}
