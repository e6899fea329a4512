package score

import (
	"slices"

	"slidewise/core"
)

// slopes has a derivative of the loss for each channel.
type slopes = [channels]float32

// gradient has a derivative of the loss for each number of a Network.
type gradient struct {
	vectors   [vectorCount]slopes // first, for the assembly code
	terms     [termCount]float32
	stairStep float32
}

// Lesson gathers what the boards of one scorer teach.
type Lesson struct {
	scorer   *Scorer
	gradient *gradient
	windows  []struct{ bias, gain slopes } // for each cell
	byCell   bool
}

// Contrast asks for a lower score for one board than for another, outlooks
// aside. The weight is the derivative of the loss by their difference.
func (l *Lesson) Contrast(lower, higher Board, weight float32) {
	s := l.scorer
	l.gradient.stairStep += weight * float32(s.staircase(lower[s.masks:])-s.staircase(higher[s.masks:]))
	var differing [core.MaxSide + 2]uint32 // a bit for each window, with a margin of one
	for cell, at := range s.points {
		a, b := int(lower.home(s.index(cell))), int(higher.home(s.index(cell)))
		if a == b {
			continue
		}
		for _, term := range s.terms(cell, a) {
			l.gradient.terms[term] += weight
		}
		for _, term := range s.terms(cell, b) {
			l.gradient.terms[term] -= weight
		}
		at = at.minus(s.points[0])
		for row := range 3 {
			differing[at.row+row] |= 0b111 << at.col
		}
	}
	for cell, at := range s.points {
		if at = at.minus(s.points[0]); differing[at.row+1]>>(at.col+1)&1 != 0 {
			l.blame(lower, cell, weight, &s.windows[cell].gain, &l.windows[cell].gain)
			l.blame(higher, cell, -weight, &s.windows[cell].gain, &l.windows[cell].gain)
		}
	}
}

// LowerOutlook asks for a lower outlook for a board that a slide has led to.
func (l *Lesson) LowerOutlook(b Board, slide *Slide, weight float32) {
	touches := slide.touches
	if l.byCell {
		touches = slices.SortedFunc(slices.Values(touches), func(a, b touch) int { return int(a.cell - b.cell) })
	}
	for _, t := range touches {
		l.blame(b, int(t.cell), weight, &l.scorer.network.vectors[t.outlook], &l.gradient.vectors[t.outlook])
	}
}

// blame adds weight times the gradient of a window's value under some gains.
func (l *Lesson) blame(b Board, cell int, weight float32, gain *lanes, toGain *slopes) {
	l.blameWindow(b, l.scorer.corner(cell), &blame{
		bias: &l.scorer.windows[cell].bias, toBias: &l.windows[cell].bias, forBias: weight * (2.0 / sumUnit / gainUnit),
		gain: gain, toGain: toGain, forGain: weight * (1.0 / sumUnit / sumUnit),
	})
}

// Close hands the rest of the lesson to the learner.
func (l *Lesson) Close() {
	for cell := range l.windows {
		for _, place := range l.scorer.places(cell) {
			add(l.gradient.vectors[biasStart+place][:], l.windows[cell].bias[:])
			add(l.gradient.vectors[gainStart+place][:], l.windows[cell].gain[:])
		}
	}
}

// drain clears g, and returns it as the gradient of the model.
func (g *gradient) drain() (m Model) {
	for index, images := range mirrored() {
		if g.vectors[index] == (slopes{}) {
			continue
		}
		for s, image := range images {
			add(m.vector(int(image))[:], g.vectors[index][s*filters:])
		}
	}
	scalars := m.scalars()
	scalars[stairWeight] = g.stairStep
	for term, slope := range &g.terms {
		if slope != 0 {
			termWeights(term, func(scalar int, factor float32) { scalars[scalar] += factor * slope })
		}
	}
	*g = gradient{}
	return m
}
