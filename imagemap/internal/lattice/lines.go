package lattice

import (
	"cmp"
	"math"
	"slices"
)

const (
	maxSlope   = 0.6  // about 30 degrees
	slopeSlack = 0.2  // how far the slope of an edge may be from that of its line
	slopeSteps = 72   // from upright to maxSlope
	gapCost    = 0.25 // for each pixel of a line that no edge supports
	minScore   = 20
	maxLines   = 120 // in a family
	reach      = sheetSide + 2*margin
)

// A line runs through x = offset + slope*y, between two values of y.
type line struct {
	offset, slope float64
	from, to      float64
	score         float64
}

func (l line) at(y float64) float64 { return l.offset + l.slope*y }

// findLines returns the best distinct lines, the best first.
func findLines(edges []edge) []line {
	const batch = 8 // slopes that share one choice of edges
	var found []line
	var chosen []edge
	for step := -slopeSteps; step < slopeSteps; step++ {
		if step%batch == 0 {
			chosen = chosen[:0]
			for _, e := range edges {
				if math.Abs(float64(e.slope)-float64(step+batch/2)*maxSlope/slopeSteps) < slopeSlack {
					chosen = append(chosen, e)
				}
			}
		}
		found = appendRuns(found, chosen, float32(step)*maxSlope/slopeSteps)
	}
	// Of equal lines the straighter wins, so that a screenshot stays square.
	merit := func(l line) float64 { return l.score * (1 - min(math.Abs(l.slope), 0.01)) }
	slices.SortFunc(found, func(a, b line) int { return cmp.Compare(merit(b), merit(a)) })
	var kept []line
	taken := make([]bool, reach*reach)
	for _, l := range found {
		if len(kept) < maxLines && claim(taken, l) {
			kept = append(kept, l)
		}
	}
	return kept
}

// A run is a line in the making.
type run struct {
	score, best    float32
	from, to, last float32 // to is where the score was best
}

// appendRuns sweeps the edges once for all lines of one slope. A line gains
// from each edge on it and loses over each gap, so it bridges short gaps and
// ends at long ones.
func appendRuns(found []line, edges []edge, slope float32) []line {
	const zero = reach * 3 / 4 // leaves room for negative offsets
	var runs [reach + 2*zero]run
	finish := func(i int) {
		if r := &runs[i]; r.best >= minScore {
			found = append(found, line{float64(i - zero), float64(slope), float64(r.from), float64(r.to), float64(r.best)})
		}
	}
	for _, e := range edges {
		offset := e.x - slope*e.y + zero
		for i := int(offset); i <= int(offset)+1; i++ {
			r, miss := &runs[i], offset-float32(i)
			if r.score -= gapCost * (e.y - r.last - 1); r.score <= 0 || r.best == 0 {
				finish(i)
				*r = run{from: e.y}
			}
			r.score, r.last = r.score+e.weight*(1-miss*miss/3), e.y
			if r.score > r.best {
				r.best, r.to = r.score, e.y
			}
		}
	}
	for i := range runs {
		finish(i)
	}
	return found
}

// claim marks the pixels along a line, unless better lines have most of them.
func claim(taken []bool, l line) bool {
	const probes, halfWidth = 12, 2
	pixel := func(y float64, aside int) *bool {
		return &taken[int(y)*reach+min(max(int(l.at(y)+0.5)+aside, 0), reach-1)]
	}
	lost := 0
	for i := range probes {
		if *pixel(l.from+(l.to-l.from)*(float64(i)+0.5)/probes, 0) {
			lost++
		}
	}
	if lost > probes/3 {
		return false
	}
	for y := l.from; y <= l.to; y++ {
		for aside := -halfWidth; aside <= halfWidth; aside++ {
			*pixel(y, aside) = true
		}
	}
	return true
}
