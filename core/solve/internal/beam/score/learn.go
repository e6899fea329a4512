package score

import (
	"cmp"
	"math"
	"sync"
)

// Learner changes a model by what lessons teach, with the Adam optimiser.
type Learner struct {
	// ByCell adds up an outlook's windows in the order of their cells. That only
	// changes the rounding, on which a stored model's exact bytes depend.
	ByCell bool

	model        *Model
	gradient     gradient
	traitMoments [windowCells][traitCount][filters]moments
	moments      [modelSize - biasStart*filters]moments // of the other weights
	steps        int
}

// NewLearner returns a learner that changes m.
func NewLearner(m *Model) *Learner { return &Learner{model: m} }

// NewLesson begins a lesson on a scorer of the model as it is now.
func (l *Learner) NewLesson(s *Scorer) *Lesson {
	return &Lesson{s, &l.gradient, make([]struct{ bias, gain slopes }, len(s.windows)), l.ByCell}
}

const (
	// The rates of the other weights, next to that of the traits.
	placeRate, scalarRate = 0.5, 1.5
	// decay pulls weights toward zero, but for the few that every tile shares.
	decay = 0.06
)

// Step changes the model by the lessons since the last step. A weight moves by
// about rate at most.
func (l *Learner) Step(rate float32) {
	l.steps++
	rate *= float32(math.Sqrt(1 - math.Pow(squareMemory, float64(l.steps))))
	gradient := l.gradient.drain()
	for slot := range windowCells {
		var byTrait [traitCount]vector
		for code, traits := range codeTraits() {
			for _, trait := range traits {
				add(byTrait[trait][:], gradient.vector(slot*codes + code)[:])
			}
		}
		for trait := range byTrait {
			for i, slope := range byTrait[trait] {
				byTrait[trait][i] = rate * l.traitMoments[slot][trait][i].change(slope)
			}
		}
		l.model.addTraits(slot, &byTrait)
	}
	for i := range l.moments {
		weight := biasStart*filters + i
		r := rate * scalarRate
		if weight < scalarStart {
			r = rate * placeRate
		}
		l.model[weight] += r * l.moments[i].change(gradient[weight])
	}
	for i := range l.model {
		if i < scalarStart || i >= scalarStart+axisWeights {
			l.model[i] *= 1 - rate*decay
		}
	}
}

const meanMemory, squareMemory = 0.9, 0.999

// moments are the running means of a weight's slope and of its square.
type moments struct{ mean, square float32 }

// change takes in a slope, and returns a step of at most about 1.
func (m *moments) change(slope float32) float32 {
	const floor = 0.1 // slows the weights that seldom count
	slope += 1e-12    // keeps unused weights' moments from decaying into slow denormals
	m.mean += (1 - meanMemory) * (slope - m.mean)
	m.square += (1 - squareMemory) * (slope*slope - m.square)
	return -m.mean / (float32(math.Sqrt(float64(m.square))) + floor)
}

const traitCount = 3*3 + 5*5 + 9*9 + 2*bands + 2

// codeTraits lists what each code has in common with others. Codes learn through
// their traits, so a rare one follows the common ones that resemble it.
var codeTraits = sync.OnceValue(func() *[codes][]int {
	traits := [codes][]int{wallCode: {traitCount - 2}, gapCode: {traitCount - 1}}
	for code := range wallCode {
		way, first := numbered(code, farthestBand), 0
		for _, reach := range []int{1, 2, 4} {
			traits[code] = append(traits[code], first+way.number(reach))
			first += (2*reach + 1) * (2*reach + 1)
		}
		for axis, span := range []int{way.row, way.col} {
			for ; abs(span) > 2; span -= cmp.Compare(span, 0) {
				traits[code] = append(traits[code], first+axis*bands+farthestBand+span)
			}
		}
	}
	return &traits
})

// addTraits adds to each occupant's vector in a slot those of its traits.
func (m *Model) addTraits(slot int, byTrait *[traitCount]vector) {
	for code, traits := range codeTraits() {
		for _, trait := range traits {
			add(m.vector(slot*codes + code)[:], byTrait[trait][:])
		}
	}
}
