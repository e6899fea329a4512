package score

import (
	"cmp"
	"math"

	"slidewise/core"
)

const (
	longestSpan = core.MaxSide - 1  // between two rows, or two columns
	spans       = 2*longestSpan + 1 // the signed spans, and also the distances
)

// The terms that a tile adds to the score by itself, each a table of two indexes.
const (
	axisTerms  = iota * spans * spans // its home and its place along one axis
	shapeTerms                        // its way home
	ringTerms                         // its home's distance from the gap's, and its own from home
	termCount
)

// The scalars of a model, which the terms are made of.
const (
	stairWeight = iota
	curvedWeight
	straightWeight
	remoteWeight
	axisWeights
	ringWeights = axisWeights + spans*spans
	scalarCount = ringWeights + spans*spans
)

// terms lists the terms for an occupant of a cell.
func (l *Layout) terms(cell, home int) [4]int {
	at, to := l.points[cell], l.points[home]
	way := to.minus(at)
	terms := [...]int{
		axisTerms + point{to.row, at.row}.number(longestSpan),
		axisTerms + point{to.col, at.col}.number(longestSpan),
		shapeTerms + way.number(longestSpan),
		ringTerms + to.steps()*spans + way.steps(),
	}
	if home == l.gapHome {
		const zero = ringTerms // has no weights
		return [...]int{zero, zero, zero, terms[3]}
	}
	return terms
}

// termWeights visits the scalars that a term is the sum of, each with its factor.
// Most stand for one step of a tile's way, so that what is learned about short
// ways cannot put a bump in long ones.
func termWeights(term int, visit func(scalar int, factor float32)) {
	switch {
	case term >= ringTerms:
		ring, distance := (term-ringTerms)/spans, (term-ringTerms)%spans
		visit(remoteWeight, float32(math.Sqrt(float64(ring*distance))/4))
		for step := range distance {
			visit(ringWeights+ring*spans+step, 1)
		}
	case term >= shapeTerms:
		way := numbered(term-shapeTerms, longestSpan)
		straight := math.Sqrt(float64(way.dot(way)))
		visit(curvedWeight, float32(straight*math.Sqrt(straight)/4))
		visit(straightWeight, float32(straight))
	default:
		// Mirroring an axis about the gap's home reverses the order of the terms.
		ends := numbered(max(term, spans*spans-1-term), longestSpan)
		for home, at := ends.row, ends.col; at != home; at += cmp.Compare(home, at) {
			visit(axisWeights+point{home, at}.number(longestSpan), 1)
		}
	}
}
