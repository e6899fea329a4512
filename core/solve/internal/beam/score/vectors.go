package score

import (
	"sync"

	"slidewise/core"
)

const (
	windowCells = 9
	directions  = 4
	symmetries  = 8

	// A code stands for the way from a cell to its occupant's home, in bands.
	farthestBand = 6
	bands        = 2*farthestBand + 1
	wallCode     = bands * bands
	gapCode      = wallCode + 1
	codes        = gapCode + 1

	// A place is one fact about where a window lies; place 0 is "anywhere".
	near        = 3 // how far from the gap's home each window has a place of its own
	homePlaces  = 1
	wallPlaces  = homePlaces + directions*(farthestBand+1)
	nearPlaces  = wallPlaces + directions*(farthestBand+1)
	placeCount  = nearPlaces + (2*near+1)*(2*near+1)
	stanceCount = directions * 2 * windowCells
)

// The vectors of a model, of which the occupants' come first.
const (
	biasStart    = (windowCells + 1) * codes // the extra slot, for cells outside a window, stays zero
	gainStart    = biasStart + placeCount
	outlookStart = gainStart + placeCount
	vectorCount  = outlookStart + stanceCount
)

// point is a number of rows down and of columns to the right.
type point struct{ row, col int }

func direction(m core.Move) point {
	down, right := m.Offset()
	return point{down, right}
}

func (p point) minus(q point) point { return point{p.row - q.row, p.col - q.col} }

func (p point) dot(q point) int { return p.row*q.row + p.col*q.col }

func (p point) steps() int { return abs(p.row) + abs(p.col) }

func (p point) within(reach int) bool { return max(abs(p.row), abs(p.col)) <= reach }

// number counts through the square around zero, to the point in it nearest p.
func (p point) number(reach int) int {
	clamp := func(n int) int { return min(max(n, -reach), reach) + reach }
	return clamp(p.row)*(2*reach+1) + clamp(p.col)
}

// numbered is the inverse of number.
func numbered(n, reach int) point { return point{n/(2*reach+1) - reach, n%(2*reach+1) - reach} }

func abs(n int) int { return max(n, -n) }

// spanBands tells short ways apart exactly and long ones roughly.
var spanBands = [core.MaxSide]int{0, 1, 2, 3, 4, 4, 5, 5, 5, 6, 6, 6, 6, 6, 6, 6}

func band(span int) int {
	if span < 0 {
		return -spanBands[-span]
	}
	return spanBands[span]
}

func wayCode(way point) int { return point{band(way.row), band(way.col)}.number(farthestBand) }

// places lists the biases and gains that the window around a cell adds up. They
// tell it where it lies from the gap's home and from each wall.
func (l *Layout) places(cell int) (places [2 + 2*directions]int) {
	at, corners := l.points[cell], [...]point{l.points[0], l.points[len(l.points)-1]}
	places[1] = nearPlaces + at.number(near)
	for _, m := range core.Moves() {
		toward := direction(m)
		wall := max(corners[0].dot(toward), corners[1].dot(toward))
		places[2+2*m] = homePlaces + directions*band(max(at.dot(toward), 0)) + int(m)
		places[3+2*m] = wallPlaces + directions*band(wall-at.dot(toward)) + int(m)
	}
	return places
}

// stance tells how a window lies to a slide: by the slot of the gap that the
// slide leaves, or else by that of the tile.
func stance(m core.Move, gapSlot, tileSlot int) int {
	if gapSlot < windowCells {
		return gapSlot*directions + int(m)
	}
	return (windowCells+tileSlot)*directions + int(m)
}

// symmetry is a set of three bits, which flip rows, flip columns and transpose.
type symmetry int

func (s symmetry) point(p point) point {
	if s&1 != 0 {
		p.row = -p.row
	}
	if s&2 != 0 {
		p.col = -p.col
	}
	if s&4 != 0 {
		p.row, p.col = p.col, p.row
	}
	return p
}

func (s symmetry) number(n, reach int) int { return s.point(numbered(n, reach)).number(reach) }

// directed mirrors a number whose remainder by four is a move.
func (s symmetry) directed(n int) int {
	m := core.Move(0)
	for direction(m) != s.point(direction(core.Move(n%directions))) {
		m++
	}
	return n - n%directions + int(m)
}

func (s symmetry) place(place int) int {
	switch {
	case place >= nearPlaces:
		return nearPlaces + s.number(place-nearPlaces, near)
	case place >= homePlaces:
		return homePlaces + s.directed(place-homePlaces)
	}
	return place
}

// vector returns the vector that takes another's role on the mirrored board.
func (s symmetry) vector(index int) int {
	switch {
	case index >= outlookStart:
		stance := index - outlookStart
		slot := stance / directions % windowCells
		return outlookStart + s.directed(stance) + (s.number(slot, 1)-slot)*directions
	case index >= gainStart:
		return gainStart + s.place(index-gainStart)
	case index >= biasStart:
		return biasStart + s.place(index-biasStart)
	}
	slot, code := index/codes, index%codes
	if slot == windowCells {
		return index
	}
	if code < wallCode {
		code = s.number(code, farthestBand)
	}
	return s.number(slot, 1)*codes + code
}

// mirrored is a table of symmetry.vector.
var mirrored = sync.OnceValue(func() (table *[vectorCount][symmetries]int16) {
	table = new([vectorCount][symmetries]int16)
	for index := range table {
		for s := range symmetry(symmetries) {
			table[index][s] = int16(s.vector(index))
		}
	}
	return table
})
