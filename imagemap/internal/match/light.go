package match

import (
	"slices"

	"gonum.org/v1/gonum/floats"
)

// lighting turns a tone of the capture into that of the picture. It undoes a
// colour cast, a tone curve, and light that varies smoothly over the board.
// Each channel changes by a weighted sum of lightTerms.
type lighting [3]lightTerms

// lightTerms are the channels, 1, the channel squared, the place on the board,
// and the channel times a quadratic in the place.
type lightTerms [12]float64

// Where the terms for the place, and for the channel times the place, begin.
const firstSlope, firstGain = 5, 7

func (terms *lightTerms) set(t tone, channel int, u, v float64) {
	own, x, y := float64(t[channel])/128, 2*u-1, 2*v-1
	terms[0], terms[1], terms[2] = float64(t[0])/128, float64(t[1])/128, float64(t[2])/128
	terms[3], terms[4], terms[5], terms[6] = 1, own*own/2, x/4, y/4
	terms[7], terms[8], terms[9], terms[10], terms[11] = own*x, own*y, own*x*x/2, own*x*y/2, own*y*y/2
}

func (l *lighting) correct(t tone, u, v float64) tone {
	var terms lightTerms
	corrected := t
	for channel := range l {
		terms.set(t, channel, u, v)
		corrected[channel] += float32(floats.Dot(l[channel][:], terms[:]))
	}
	return corrected
}

// guessLighting needs no pairing: however the pieces lie, the board as a whole
// has the colours of the picture.
func guessLighting(cells, pieces []patch) lighting {
	have, want := overall(cells), overall(pieces)
	var l lighting
	gain := min(max((want[0]+16)/(have[0]+16), 0.5), 2.5)
	for channel := range l {
		l[channel][channel] = 128 * float64(gain-1)
		l[channel][3] = float64(want[channel] - gain*have[channel])
	}
	return l
}

func overall(patches []patch) (mean tone) {
	all := slices.Concat(patches...)
	for _, t := range all {
		mean = mean.plus(t, 1/float32(len(all)))
	}
	return mean
}

// fitLighting learns the lighting from the cells as they are paired. Hue may
// change little over the board, or a row of background could pass for sky.
func (f *Fit) fitLighting(cells, pieces []patch) {
	const enough, stiffness = 1500, 2e-4
	var terms lightTerms
	spots := len(f.trust)
	stride := len(cells)*spots/enough | 1
	for channel := range f.light {
		e, total := newEquations(len(terms)), 0.0
		for i := 0; i < len(cells)*spots; i += stride {
			cell, spot := i/spots, i%spots
			u, v := f.board.onBoard(cell, spot)
			terms.set(cells[cell][spot], channel, u, v)
			weight := f.weights[cell] * float64(f.trust[spot])
			e.add(terms[:], float64(pieces[f.pieces[cell]][spot][channel]-cells[cell][spot][channel]), weight)
			total += weight
		}
		for unknown := range terms {
			switch {
			case channel == 0 || unknown < firstSlope:
				e.pull(unknown, 0, stiffness*total)
			case unknown < firstGain:
				e.pull(unknown, 0, 100*stiffness*total)
			default: // shade dims colours as it dims brightness
				e.pull(unknown, f.light[0][unknown], 100*stiffness*total)
			}
		}
		f.light[channel] = lightTerms(e.solve())
	}
}

// relit returns the cells as they would look in the picture.
func (f *Fit) relit(cells []patch) []patch {
	relit := make([]patch, len(cells))
	for cell, p := range cells {
		relit[cell] = make(patch, len(p))
		for spot, t := range p {
			u, v := f.board.onBoard(cell, spot)
			relit[cell][spot] = f.light.correct(t, u, v)
		}
	}
	return relit
}

// discountOverlay deals with what a game draws on every tile: gutters, bevels,
// round corners, numbers. It takes each spot's usual error out of the cells,
// and trusts the spot less the more error remains.
func (f *Fit) discountOverlay(cells, pieces []patch) {
	errors := make([]patch, len(cells))
	for cell, p := range cells {
		errors[cell] = make(patch, len(p))
		var mean tone
		for spot, t := range p {
			errors[cell][spot] = t.minus(pieces[f.pieces[cell]][spot])
			mean = mean.plus(errors[cell][spot], f.trust[spot])
		}
		for spot, t := range errors[cell] {
			errors[cell][spot] = t.minus(mean)
		}
	}
	spread := make([]float64, len(f.trust))
	for spot := range spread {
		var usual tone
		for cell, weight := range f.weights {
			usual = usual.plus(errors[cell][spot], float32(weight))
			spread[spot] += weight * errors[cell][spot].square()
		}
		for cell := range cells {
			cells[cell][spot] = cells[cell][spot].minus(usual)
		}
	}
	fair := 1 + 1.5*median(len(spread), func(spot int) float64 { return spread[spot] })
	for spot := range f.trust {
		f.trust[spot] = float32(fair / max(fair, spread[spot]))
	}
	normalise(f.trust)
}

func normalise[T float32 | float64](weights []T) {
	var total T
	for _, weight := range weights {
		total += weight
	}
	for i := range weights {
		weights[i] /= total
	}
}
