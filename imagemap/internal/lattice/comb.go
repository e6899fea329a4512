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
	maxAnchors = 18
	minPitch   = 9   // in pixels of the sheet
	lineCost   = 0.2 // a line must be this strong to speak for a grid
	faintest   = 0.1 // strength of a peak
	maxCombs   = 4
)

// gutters are the widths tried, in cells.
var gutters = []float64{0, 0.03, 0.06, 0.09, 0.12, 0.16, 0.2}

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
			total := window[0] + window[1] + window[2]
			if total <= faintest {
				continue
			}
			around := slices.Clone(support[max(0, i-12):min(len(support), i+15)])
			slices.Sort(around)
			texture := around[len(around)/2]
			centre := float64(i) + 1.5 + (window[2]-window[0])/total
			if strength := min(1, total-3*texture); strength > faintest {
				peaks = append(peaks, peak{centre/width - beyond, strength})
			}
		}
	}
	slices.SortFunc(peaks, func(a, b peak) int { return cmp.Compare(b.strength, a.strength) })
	return peaks
}

// A profile gives the strength of a line at any place across a box, falling
// off on both sides of each peak.
type profile struct {
	strengths []float64 // by half pixel
	width     float64   // of the box, in half pixels
	blur      float64   // how far a peak reaches, as a share of the box
}

func newProfile(peaks []peak, width float64) profile {
	p := profile{width: 2 * width, blur: 0.008 + 2/width}
	p.strengths = make([]float64, int((1+2*beyond)*p.width))
	for _, line := range peaks {
		for i := max(0, p.index(line.at-p.blur)); i < min(len(p.strengths), p.index(line.at+p.blur)); i++ {
			miss := ((float64(i)+0.5)/p.width - beyond - line.at) / p.blur
			p.strengths[i] = max(p.strengths[i], line.strength*(1-miss*miss))
		}
	}
	return p
}

func (p *profile) index(at float64) int { return int((at + beyond) * p.width) }

func (p *profile) at(at float64) float64 {
	if i := p.index(at); i >= 0 && i < len(p.strengths) {
		return p.strengths[i]
	}
	return 0
}

// A comb is evenly spaced tiles: one direction of a grid. It ends half a gutter
// past the outer ones.
type comb struct {
	from, pitch, gutter float64 // as shares of the box
	cells               int
	score               float64
}

func (c comb) to() float64 { return c.from + c.pitch*float64(c.cells) }

// findCombs returns the best distinct combs for a box of some width. If cells
// is not 0, each has that many.
func findCombs(peaks []peak, width float64, cells int) []comb {
	p, anchors := newProfile(peaks, width), peaks[:min(len(peaks), maxAnchors)]
	var found []comb
	record := 0.0
	for _, first := range anchors {
		for _, last := range anchors {
			span := last.at - first.at
			for tiles := 1; span > 0.3 && tiles <= min(core.MaxSide, int(span*width/minPitch)); tiles++ {
				if cells != 0 && (tiles > cells || tiles < cells-2) {
					continue
				}
				if c := p.spanning(first.at, span, tiles); c.score > record/3 {
					found, record = p.appendVariants(found, c, cells), max(record, c.score)
				}
			}
		}
	}
	return distinct(found, maxCombs, func(c comb) float64 { return c.score }, func(a, b comb) bool {
		return a.cells == b.cells && max(math.Abs(a.from-b.from), math.Abs(a.to()-b.to())) < 0.2*a.pitch
	})
}

// spanning returns the comb with the best gutter whose outer tiles fill a span.
func (p *profile) spanning(start, span float64, tiles int) comb {
	best := comb{score: math.Inf(-1)}
	for _, share := range gutters {
		pitch := span / (float64(tiles) - share)
		c := comb{from: start - share*pitch/2, pitch: pitch, gutter: share * pitch, cells: tiles}
		if p.rate(&c); c.score > best.score {
			best = c
		}
	}
	return best
}

// appendVariants adds a comb, also with one more tile at either end or both,
// as an outer line may not show.
func (p *profile) appendVariants(found []comb, inner comb, cells int) []comb {
	for _, more := range [][2]int{{0, 0}, {1, 0}, {0, 1}, {1, 1}} {
		c := inner
		c.from, c.cells = c.from-float64(more[0])*c.pitch, c.cells+more[0]+more[1]
		if c.cells >= core.MinSide && c.cells <= core.MaxSide && (cells == 0 || cells == c.cells) {
			if p.rate(&c); c.score > 0 {
				found = append(found, c)
			}
		}
	}
	return found
}

// rate credits a comb for lines on its tiles' sides. It takes off for lines
// down their middles, which text has everywhere.
func (p *profile) rate(c *comb) {
	half := c.gutter / 2
	c.score = p.at(c.from+half) + p.at(c.to()-half) - 2*lineCost
	for i := 1; i < c.cells; i++ {
		at := c.from + float64(i)*c.pitch
		left, right := p.at(at-half), p.at(at+half)
		c.score += (left+right)/2 - lineCost - p.at(at-c.pitch/2)/2
		if c.gutter > p.blur {
			c.score += min(left, right) / 4 // two lines say more than one
		}
	}
	c.score /= math.Sqrt(float64(c.cells + 1))
}
