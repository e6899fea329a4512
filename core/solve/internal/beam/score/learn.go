package score

import (
	"cmp"
	"math"
)

// Pair is two boards of one depth, of which Better led to the route found.
type Pair struct {
	Better, Worse  Board
	Margin, Weight float64
}

// Learner fits a model to pairs, by logistic ranking and the Adam optimiser.
type Learner struct {
	model        *Model
	gradient     Model
	traits       [gapCode][]int
	traitMoments [windowCells][traitCount][channels]moments
	moments      [modelSize - biasStart]moments
	steps        int
	active       []activeWindow
}

// windowWeights are the sums of the weights of a window's places, or their gradients.
type windowWeights struct{ bias, gain vector }

// activeWindow is a window that differs within a pair.
type activeWindow struct {
	cell  int
	sign  float32
	codes [windowCells]uint8
	sums  vector // the negative ones are zero
}

// NewLearner returns a learner that changes m.
func NewLearner(m *Model) *Learner {
	l := &Learner{model: m}
	for code := range l.traits {
		l.traits[code] = traits(uint8(code))
	}
	return l
}

// Study notes what pairs of one layout teach, and returns the sum of their losses.
func (l *Learner) Study(layout *Layout, pairs []Pair) (loss float64) {
	weights, gradients := make([]windowWeights, len(layout.points)), make([]windowWeights, len(layout.points))
	for cell := range weights {
		weights[cell].bias, weights[cell].gain = l.model.window(layout, cell)
	}
	for _, pair := range pairs {
		excess := float64(l.compareWindows(layout, weights, pair))
		layout.differingTiles(pair, func(i int, sign float32) { excess += float64(sign * l.model[i]) })
		slope := float32(1 / (1 + math.Exp(-excess)))
		if pair.Weight > 0 {
			slope = float32(pair.Weight * min(max(excess+pair.Margin, -10), 10))
		} else {
			loss += math.Log1p(math.Exp(excess))
		}
		layout.differingTiles(pair, func(i int, sign float32) { l.gradient[i] += sign * slope })
		for i := range l.active {
			w := &l.active[i]
			l.blame(w, slope*w.sign, &weights[w.cell].gain, &gradients[w.cell])
		}
	}
	for cell := range gradients {
		for _, place := range layout.places(cell) {
			add(l.gradient.bias(place), &gradients[cell].bias)
			add(l.gradient.gain(place), &gradients[cell].gain)
		}
	}
	return loss
}

// differingTiles visits the tile weights that count for one board of a pair
// only, with a sign of 1 for the better board and -1 for the worse.
func (l *Layout) differingTiles(pair Pair, visit func(weight int, sign float32)) {
	visit(stairStep, float32(l.staircase(pair.Better[l.masks:])-l.staircase(pair.Worse[l.masks:])))
	for cell := range l.points {
		homes := [...]int{int(pair.Better.home(l.index(cell))), int(pair.Worse.home(l.index(cell)))}
		for side, home := range homes {
			if homes[0] == homes[1] || home == l.gapHome {
				continue
			}
			l.tileWeights(cell, home, func(i int, factor float32) { visit(i, factor*float32(1-2*side)) })
		}
	}
}

// compareWindows returns how much more the better board's windows score than
// the worse one's, and keeps those that differ in l.active.
func (l *Learner) compareWindows(layout *Layout, weights []windowWeights, pair Pair) (excess float32) {
	l.active = l.active[:0]
	for cell := range weights {
		if better, worse := layout.windowCodes(pair.Better, cell), layout.windowCodes(pair.Worse, cell); better != worse {
			l.active = append(l.active, activeWindow{cell: cell, sign: 1, codes: better}, activeWindow{cell: cell, sign: -1, codes: worse})
		}
	}
	for i := range l.active {
		w := &l.active[i]
		excess += w.sign * l.model.evaluate(w, &weights[w.cell])
	}
	return excess
}

func (l *Layout) windowCodes(b Board, cell int) [windowCells]uint8 {
	top := b[l.corner(cell):]
	middle, bottom := top[l.stride:], top[2*l.stride:]
	return [...]uint8{
		top.code(0), top.code(1), top.code(2),
		middle.code(0), middle.code(1), middle.code(2),
		bottom.code(0), bottom.code(1), bottom.code(2),
	}
}

// evaluate fills in a window's sums and returns its value.
func (m *Model) evaluate(w *activeWindow, weights *windowWeights) (value float32) {
	v := m.occupants(&w.codes)
	for i, sum := range &weights.bias {
		sum += v[0][i] + v[1][i] + v[2][i] + v[3][i] + v[4][i] + v[5][i] + v[6][i] + v[7][i] + v[8][i]
		sum = max(sum, 0)
		w.sums[i] = sum
		value += sum * sum * weights.gain[i]
	}
	return value
}

func (m *Model) occupants(codes *[windowCells]uint8) (v [windowCells]*vector) {
	for slot, code := range codes {
		v[slot] = m.occupant(slot, code)
	}
	return v
}

// blame adds slope times the gradient of a window's value.
func (l *Learner) blame(w *activeWindow, slope float32, gain *vector, gradient *windowWeights) {
	v := l.gradient.occupants(&w.codes)
	for i, sum := range &w.sums {
		if sum == 0 {
			continue
		}
		gradient.gain[i] += slope * sum * sum
		share := 2 * slope * sum * gain[i]
		gradient.bias[i] += share
		for _, occupant := range &v {
			occupant[i] += share
		}
	}
}

// Step changes the model by what was studied since the last step. A weight
// moves by about rate at most.
func (l *Learner) Step(rate float32) {
	l.steps++
	rate *= float32(math.Sqrt(1 - math.Pow(squareMemory, float64(l.steps))))
	for slot := range windowCells {
		var byTrait [traitCount]vector
		for code, traits := range l.traits {
			for _, trait := range traits {
				add(&byTrait[trait], l.gradient.occupant(slot, uint8(code)))
			}
		}
		for trait := range byTrait {
			for i, gradient := range &byTrait[trait] {
				byTrait[trait][i] = l.traitMoments[slot][trait][i].change(gradient, rate)
			}
		}
		for code, traits := range l.traits {
			for _, trait := range traits {
				add(l.model.occupant(slot, uint8(code)), &byTrait[trait])
			}
		}
	}
	for i := range stairStep {
		l.model[i] *= 1 - rate*Decay
	}
	for i := biasStart; i < modelSize; i++ {
		r := rate * TileRate
		if i < tileStart {
			r = rate * PlaceRate
		}
		l.model[i] += l.moments[i-biasStart].change(l.gradient[i], r)
	}
	clear(l.gradient[:])
}

var Decay, TileRate, PlaceRate float32

const meanMemory, squareMemory = 0.9, 0.999

// moments are the running means of a weight's gradient and of its square.
type moments struct{ mean, square float32 }

func (m *moments) change(gradient, rate float32) float32 {
	const floor = 0.02 // slows the weights that seldom count
	gradient += 1e-12  // keeps unused weights' moments from decaying into slow denormals
	m.mean += (1 - meanMemory) * (gradient - m.mean)
	m.square += (1 - squareMemory) * (gradient*gradient - m.square)
	return -rate * m.mean / (float32(math.Sqrt(float64(m.square))) + floor)
}

const traitCount = 3*3 + 5*5 + 9*9 + 2*bands + 1

// traits lists what a code has in common with others. Codes learn through their
// traits, so a rare one follows the common ones that resemble it.
func traits(code uint8) (list []int) {
	if code == wallCode {
		return []int{traitCount - 1}
	}
	ways, first := [2]int{int(code)/bands - bands/2, int(code)%bands - bands/2}, 0
	for _, reach := range []int{1, 2, 4} {
		side := 2*reach + 1
		list = append(list, first+(min(max(ways[0], -reach), reach)+reach)*side+min(max(ways[1], -reach), reach)+reach)
		first += side * side
	}
	for axis, way := range ways {
		for ; way*way > 4; way -= cmp.Compare(way, 0) {
			list = append(list, first+axis*bands+bands/2+way)
		}
	}
	return list
}
