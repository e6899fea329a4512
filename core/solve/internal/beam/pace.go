package beam

import (
	"time"

	"slidewise/core"
)

// meter follows how many boards a crew has lately searched in a second.
type meter struct {
	boards, seconds float64 // both fade with age
	searched        int
	at              time.Time
}

func (m *meter) start() { m.searched, m.at = 0, time.Now() }

// note takes in the boards searched since start, in a pass of so many layers.
func (m *meter) note(searched, layers int) {
	now, memory := time.Now(), 1-8/(float64(max(layers, 0))+16)
	m.boards = m.boards*memory + float64(searched-m.searched)
	m.seconds = m.seconds*memory + now.Sub(m.at).Seconds()
	m.searched, m.at = searched, now
}

// width returns the width of the first of some layers that share a duration.
func (m *meter) width(duration time.Duration, layers int, metric core.Metric) int {
	boards := m.boards / max(m.seconds, 1e-6) * duration.Seconds()
	return int(min(max(boards*firstShare(layers, metric), firstWidth), 1<<24))
}

// firstShare returns the part of the work that goes to the first of a pass's
// remaining layers. They are equally wide but for the last few, which taper off:
// near the goal the score is seldom wrong.
func firstShare(layers int, metric core.Metric) float64 {
	left, tapering := float64(max(layers, 1)), 40.0
	if metric == core.Clicks {
		tapering = 16
	}
	return 1 / (left - (min(left, tapering)-1)/2)
}

// pacer chooses each layer's width so that a pass ends on time.
type pacer struct {
	pass  *pass
	meter *meter
	end   time.Time
}

func (p *pacer) width() int {
	p.meter.note(p.pass.searched, p.pass.limit)
	return p.meter.width(p.end.Sub(p.meter.at), p.pass.limit-p.pass.depth(), p.pass.metric)
}
