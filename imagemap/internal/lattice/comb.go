package lattice

import (
	"cmp"
	"math"
	"slices"

	"slidewise/core"
	"slidewise/imagemap/internal/geom"
)

const (
	beyond     = 0.6 // how far outside a box its grid may go on, in widths of the box
	maxPeaks   = 40
	maxAnchors = 14
	minPitch   = 9    // in pixels of the sheet
	toothWidth = 0.2  // in cells: a line this far from where it should be counts for nothing
	toothCost  = 0.22 // a line must be this strong to speak for a grid
	maxCombs   = 5
)

// A peak is a line that runs along a box.
type peak struct {
	at       float64 // 0 at the box's left side and 1 at its right
	strength float64 // the share of the box's height in which it shows
}

// findPeaks looks down a box, in its perspective, for edges that line up. It
// sees lines too broken to be found alone. The strongest come first.
func findPeaks(edges []edge, corners geom.Quad) []peak {
	width, height := corners.Sides()
	view := geom.ViewOf(corners)
	slopeOf := func(a, b geom.Point) float64 { return (b.X - a.X) / (b.Y - a.Y) }
	left, right := slopeOf(corners[0], corners[3]), slopeOf(corners[1], corners[2])
	rows := geom.Bounds(view.Part(-beyond/2, 0, 1+beyond/2, 1))
	first, _ := slices.BinarySearchFunc(edges, rows.Min.Y, func(e edge, y int) int { return int(e.y) - y })
	support := make([]float64, int((1+2*beyond)*width)+1)
	for _, e := range edges[first:] {
		if int(e.y) > rows.Max.Y {
			break
		}
		u, v := view.Locate(geom.Point{X: float64(e.x), Y: float64(e.y)})
		if v > 0 && v < 1 && u > -beyond && u < 1+beyond && math.Abs(left+u*(right-left)-float64(e.slope)) < slopeSlack {
			support[int((u+beyond)*width)] += float64(e.weight) / height
		}
	}
	var peaks []peak
	for i := range len(support) - 3 {
		if window := support[i : i+3]; window[1] > window[0] && window[1] >= window[2] {
			around := support[max(0, i-12):min(len(support), i+15)]
			texture := slices.Sorted(slices.Values(around))[len(around)/2]
			total := window[0] + window[1] + window[2]
			centre := float64(i) + 1.5 + (window[2]-window[0])/total
			if strength := min(1, total-3*texture); strength > 0.1 {
				peaks = append(peaks, peak{centre/width - beyond, strength})
			}
		}
	}
	slices.SortFunc(peaks, func(a, b peak) int { return cmp.Compare(b.strength, a.strength) })
	return peaks[:min(len(peaks), maxPeaks)]
}

// A comb is evenly spaced lines: one direction of a grid.
type comb struct {
	from, to float64 // like peak.at
	cells    int
	score    float64
	weakest  float64 // the strength of the weakest inner line
}

// findCombs returns the best distinct combs for a box of some width. Each ends
// at a strong peak or one cell past it, as an outer line may not show. If cells
// is not 0, each has that many.
func findCombs(peaks []peak, width float64, cells int) []comb {
	var found []comb
	anchors := peaks[:min(len(peaks), maxAnchors)]
	for _, first := range anchors {
		for _, last := range anchors {
			span := last.at - first.at
			if span < 0.3 {
				continue
			}
			for between := 1; between <= min(core.MaxSide, int(span*width/minPitch)); between++ {
				found = appendCombs(found, peaks, first.at, span/float64(between), between)
			}
		}
	}
	found = slices.DeleteFunc(found, func(c comb) bool { return cells != 0 && c.cells != cells })
	return distinct(found, maxCombs, func(c comb) float64 { return c.score }, func(a, b comb) bool {
		return a.cells == b.cells && max(math.Abs(a.from-b.from), math.Abs(a.to-b.to)) < 0.15*(a.to-a.from)/float64(a.cells)
	})
}

// appendCombs scores the combs that span some cells, or one more on either side.
func appendCombs(found []comb, peaks []peak, start, pitch float64, between int) []comb {
	var teeth, strays [core.MaxSide + 3]float64 // from one cell before start
	for _, p := range peaks {
		place := (p.at-start)/pitch + 1
		if place < -toothWidth || place > float64(between+2)+toothWidth {
			continue
		}
		tooth := int(place + 0.5)
		if miss := math.Abs(place-float64(tooth)) / toothWidth; miss < 1 {
			teeth[tooth] = max(teeth[tooth], p.strength*(1-miss))
		} else {
			strays[int(place)] = max(strays[int(place)], p.strength-toothCost)
		}
	}
	for _, ends := range [][2]int{{1, between + 1}, {0, between + 1}, {1, between + 2}, {0, between + 2}} {
		first, last := ends[0], ends[1]
		if last-first < core.MinSide || last-first > core.MaxSide {
			continue
		}
		score := teeth[last] - toothCost
		for i := first; i < last; i++ {
			score += teeth[i] - toothCost - strays[i]/2
		}
		if score > 0 {
			found = append(found, comb{
				from: start + float64(first-1)*pitch, to: start + float64(last-1)*pitch,
				cells: last - first, score: score, weakest: slices.Min(teeth[first+1 : last]),
			})
		}
	}
	return found
}
