package beam

import (
	"context"
	"math"
	"math/rand/v2"
	"slices"
	"time"

	"slidewise/core"
	"slidewise/core/solve/internal/grid"
)

const (
	// firstWidth gives a first route within milliseconds.
	firstWidth = 8
	// growth is how much longer a pass takes than the one before. Only the last
	// pass counts in the end, so the others are kept short.
	growth = 16
	// endlessGrowth takes its place when there is no deadline.
	endlessGrowth = 4
)

// crew is the workers that run one pass after another together.
type crew struct {
	start    grid.Position
	backward bool // whether the next pass leads from the goal to the start
	deadline time.Time
	maxBytes int
	best     *record

	pass   pass
	spaces map[int]*space // by the gap's home
	meter  meter
}

// work runs passes until ctx ends or one of them has left no board out.
func (c *crew) work(ctx context.Context) {
	rng := rand.New(rand.NewPCG(uint64(count(c.backward)), 0))
	began := time.Now()
	c.firstPass(ctx)
	for varying := false; ctx.Err() == nil; {
		duration, last := c.nextDuration(time.Since(began))
		began = time.Now()
		// A pass that can be no wider than an earlier one needs another chance of
		// doing better: it turns round, and keeps a part of the best route.
		var share float64
		if varying {
			c.backward, share = !c.backward, rng.Float64()*rng.Float64()
		}
		full := c.pacedPass(ctx, share, duration)
		if !c.pass.narrowed && !varying {
			return
		}
		varying = varying || full || last
	}
}

// nextDuration plans passes backward from the deadline, each shorter than the
// next by growth, and returns the first that is a fair step up from the
// previous one.
func (c *crew) nextDuration(previous time.Duration) (duration time.Duration, last bool) {
	if c.deadline.IsZero() {
		return previous * endlessGrowth, false
	}
	duration, last = time.Until(c.deadline), true
	for duration/growth > 2*previous {
		duration, last = duration/growth, false
	}
	return duration, last
}

// firstPass always finds a route, unless ctx ends.
func (c *crew) firstPass(ctx context.Context) {
	from := c.origin()
	c.pass.begin(c.space(from), from, math.MaxInt, firstWidth*stallWidening)
	c.finish(ctx, nil, func() int { return firstWidth })
}

// pacedPass tries for a given time to better the best route, of which it keeps
// the first share. It reports whether it used all the memory allowed.
func (c *crew) pacedPass(ctx context.Context, share float64, duration time.Duration) (full bool) {
	pace := pacer{pass: &c.pass, meter: &c.meter, end: time.Now().Add(duration)}
	best := c.oriented(c.best.get())
	kept := best[:int(share*float64(len(best)))]
	from, limit := c.origin().After(kept), best.Cost(c.best.metric)-kept.Cost(c.best.metric)-1
	s := c.space(from)
	// The collector lets as much garbage pile up as is in use.
	fits := max(c.maxBytes/2/s.bytesPerBoard(limit), firstWidth*stallWidening)
	most := min(2*c.meter.width(duration, limit, s.metric), fits)
	c.pass.begin(s, from, limit, most)
	c.finish(ctx, kept, pace.width)
	return most == fits
}

// finish runs the pass that has begun where the kept moves lead.
func (c *crew) finish(ctx context.Context, kept core.Route, width func() int) {
	c.meter.start()
	if route, ok := c.pass.solve(ctx, width); ok {
		c.best.offer(c.oriented(slices.Concat(kept, route).Simplified()))
	}
	c.meter.note(c.pass.searched, c.pass.limit)
}

func (c *crew) origin() grid.Position {
	if c.backward {
		return c.start.Inverse()
	}
	return c.start
}

// oriented turns a route from the start into one from the origin, or back.
func (c *crew) oriented(route core.Route) core.Route {
	if c.backward {
		return route.Reversed()
	}
	return route
}

func (c *crew) space(p grid.Position) *space {
	if c.spaces[p.GapHome] == nil {
		c.spaces[p.GapHome] = newSpace(networkFor(p.Size, c.best.metric), p, c.best.metric)
	}
	return c.spaces[p.GapHome]
}
