package beam

import "time"

// meter follows how many boards a worker has lately searched in a second.
type meter struct {
	boards, seconds float64 // both fade with age
	searched        int
	at              time.Time
}

func (m *meter) start() { m.searched, m.at = 0, time.Now() }

// note takes in the boards searched since start, in a pass of so many layers.
func (m *meter) note(searched, layers int) {
	now, memory := time.Now(), 1-8/float64(layers+16)
	m.boards = m.boards*memory + float64(searched-m.searched)
	m.seconds = m.seconds*memory + now.Sub(m.at).Seconds()
	m.searched, m.at = searched, now
}

// width returns the width at which some layers would take a given time.
func (m *meter) width(duration time.Duration, layers int) int {
	width := m.boards / max(m.seconds, 1e-6) * duration.Seconds() / float64(max(layers, 1))
	return int(min(max(width, firstWidth), 1<<24))
}

// pacer chooses each layer's width so that a pass ends on time.
type pacer struct {
	pass  *pass
	meter *meter
	end   time.Time
}

func (p *pacer) width() int {
	p.meter.note(p.pass.searched, p.pass.limit)
	return p.meter.width(p.end.Sub(p.meter.at), p.pass.limit-p.pass.depth())
}
