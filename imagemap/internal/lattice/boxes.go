package lattice

import (
	"cmp"
	"math"
	"slices"

	"slidewise/imagemap/internal/geom"
)

const (
	maxBoxes   = 24 // of each mesh
	minBoxSide = 30
)

// A box is four lines that enclose something, perhaps the board.
type box struct {
	corners geom.Quad
	score   float64 // the length of its sides and of the lines that span it
}

// A mesh knows which lines meet.
type mesh struct {
	lines [2][]line
	meets [2][][]bool // by family, line and line of the other family
	met   [2][][]int  // by family and line: those that it meets, in order along it
}

// newMesh lets each line overshoot by a share of its length.
func newMesh(lines [2][]line, overshoot float64) *mesh {
	m := &mesh{lines: lines}
	for family, own := range lines {
		for _, a := range own {
			var row []bool
			var met []int
			others := lines[1-family]
			for i, b := range others {
				p := crossing(a, b)
				if row = append(row, a.reaches(p.Y, overshoot) && b.reaches(p.X, overshoot)); row[i] {
					met = append(met, i)
				}
			}
			slices.SortFunc(met, func(i, j int) int { return cmp.Compare(crossing(a, others[i]).Y, crossing(a, others[j]).Y) })
			m.meets[family], m.met[family] = append(m.meets[family], row), append(m.met[family], met)
		}
	}
	return m
}

// crossing returns where a line meets one of the other family, in the first's terms.
func crossing(a, b line) geom.Point {
	y := b.at(a.offset) / (1 - a.slope*b.slope)
	return geom.Point{X: a.at(y), Y: y}
}

func (l line) reaches(y, overshoot float64) bool {
	slack := 4 + overshoot*(l.to-l.from)
	return y > l.from-slack && y < l.to+slack
}

// support tells, from 0 to 1, how well a line shows between two values of y.
func (l line) support(from, to float64) float64 {
	overlap := max(0, min(to, l.to)-max(from, l.from)) / (to - from)
	return overlap * math.Sqrt(min(1, l.score/(l.to-l.from)))
}

// rungs lists the lines that meet two lines of a family, in order along them.
func (m *mesh) rungs(family, a, b int) []int {
	var rungs []int
	for _, i := range m.met[family][a] {
		if m.meets[family][b][i] {
			rungs = append(rungs, i)
		}
	}
	return rungs
}

// outerPairs lists the ways to take one of the first few rungs and one of the last few.
func outerPairs(rungs []int) [][2]int {
	const few = 3
	var pairs [][2]int
	for i := range min(few, len(rungs)) {
		for j := max(i+1, len(rungs)-few); j < len(rungs); j++ {
			pairs = append(pairs, [2]int{rungs[i], rungs[j]})
		}
	}
	return pairs
}

// boxes returns the best distinct boxes, the best first. Each side must be one
// of the outermost rungs between its neighbours, which rules out the thousands
// of small boxes within a grid.
func (m *mesh) boxes() []box {
	var found []box
	for a := range m.lines[upright] {
		for b := range a {
			levels := m.rungs(upright, a, b)
			for _, ends := range outerPairs(levels) {
				uprights := m.rungs(level, ends[0], ends[1])
				for _, sides := range outerPairs(uprights) {
					if sides == [2]int{a, b} || sides == [2]int{b, a} {
						found = append(found, m.box(sides, ends, len(uprights), len(levels)))
					}
				}
			}
		}
	}
	found = slices.DeleteFunc(found, func(b box) bool { return b.score <= 0 })
	return distinctBoxes(found, maxBoxes, 0.04)
}

// findBoxes looks twice: for sides whose ends fade out or are rounded off, and
// for sides that meet exactly, which the first look loses among their neighbours.
func findBoxes(lines [2][]line) []box {
	return distinctBoxes(append(newMesh(lines, 0.2).boxes(), newMesh(lines, 0.02).boxes()...), 2*maxBoxes, 0.02)
}

func distinctBoxes(found []box, limit int, apart float64) []box {
	return distinct(found, limit, func(b box) float64 { return b.score }, func(a, b box) bool {
		width, height := a.corners.Sides()
		return geom.Apart(a.corners, b.corners) < apart*math.Sqrt(width*height)
	})
}

func (m *mesh) box(sides, ends [2]int, uprights, levels int) box {
	left, right := m.lines[upright][sides[0]], m.lines[upright][sides[1]]
	top, bottom := m.lines[level][ends[0]], m.lines[level][ends[1]]
	q := geom.Quad{crossing(left, top), crossing(right, top), crossing(right, bottom), crossing(left, bottom)}
	width, height := q.Sides()
	if !q.Convex() || min(width, height) < max(minBoxSide, max(width, height)/8) {
		return box{}
	}
	firm := left.support(q[0].Y, q[3].Y) * right.support(q[1].Y, q[2].Y) * top.support(q[0].X, q[1].X) * bottom.support(q[3].X, q[2].X)
	return box{q, firm * math.Sqrt(float64(uprights)*height*float64(levels)*width)}
}

// distinct returns the best items, leaving out any that is like a better one.
func distinct[T any](items []T, limit int, score func(T) float64, alike func(a, b T) bool) []T {
	slices.SortFunc(items, func(a, b T) int { return cmp.Compare(score(b), score(a)) })
	var kept []T
	for _, item := range items {
		if len(kept) == limit {
			break
		}
		if !slices.ContainsFunc(kept, func(better T) bool { return alike(better, item) }) {
			kept = append(kept, item)
		}
	}
	return kept
}
