package score

// The fixed-point forms of 1.
const (
	sumUnit  = 1 << 11
	gainUnit = 1 << 10
	// Unit is a score of 1. Squaring a sum keeps the product's high 16 bits.
	Unit = sumUnit * sumUnit >> 16 * gainUnit
)

type lanes = [channels]int16

// Scorer is a model in fixed point, laid out for one size and home of the gap.
// It is safe for concurrent use.
type Scorer struct {
	occupants [windowCells + 1][codes]lanes // the last slot, for cells outside a window, is zero
	windows   []window                      // for each cell
	tiles     []tile                        // for each cell and home
	stride    int
	stairStep int32
	*Layout
}

type window struct{ bias, gain lanes }

// tile is what depends only on a tile's cell and home.
type tile struct {
	score    int32
	occupant uint16
	distance int16
}

// NewScorer prepares a model for a layout.
func NewScorer(m *Model, l *Layout) *Scorer {
	cells := l.size.Cells()
	s := &Scorer{Layout: l, stride: l.stride, windows: make([]window, cells), tiles: make([]tile, cells*cells)}
	s.stairStep = int32(m[stairStep] * Unit)
	for slot := range windowCells {
		for code := range uint8(codes) {
			s.occupants[slot][code] = toLanes(m.occupant(slot, code), sumUnit)
		}
	}
	for cell := range cells {
		bias, gain := m.window(l, cell)
		s.windows[cell] = window{toLanes(&bias, sumUnit), toLanes(&gain, gainUnit)}
		for home := range cells {
			var sum float32
			l.tileWeights(cell, home, func(i int, factor float32) { sum += factor * m[i] })
			s.tiles[cell*cells+home] = tile{int32(sum * Unit), l.occupant(cell, home), int16(l.distance(cell, home))}
		}
	}
	return s
}

func toLanes(v *vector, unit float32) (l lanes) {
	for i, weight := range v {
		l[i] = fixed(weight, unit)
	}
	return l
}

// Slide is the move of a tile from one cell into the gap beside it.
type Slide struct {
	from, to           int // in a Board
	fromMask, toMask   int
	fromBit, toBit     uint16
	fromTiles, toTiles []tile
	touches            []touch
}

// touch is a window that a slide changes.
type touch struct {
	window   *window
	corner   int32
	from, to int32 // the slots of the two cells, times codes
}

// NewSlide prepares the slide between two neighbouring cells.
func (s *Scorer) NewSlide(from, to int) Slide {
	cells := len(s.windows)
	slide := Slide{
		from: s.index(from), fromTiles: s.tiles[from*cells:][:cells],
		to: s.index(to), toTiles: s.tiles[to*cells:][:cells],
		fromMask: s.masks + from/s.size.Cols, toMask: s.masks + to/s.size.Cols, fromBit: 1 << (from % s.size.Cols), toBit: 1 << (to % s.size.Cols),
		touches: make([]touch, 0, 12),
	}
	reach := s.size.Cols + 1
	for cell := max(min(from, to)-reach, 0); cell < min(max(from, to)+reach+1, cells); cell++ {
		if a, b := s.slot(cell, from), s.slot(cell, to); min(a, b) < windowCells {
			slide.touches = append(slide.touches, touch{&s.windows[cell], int32(s.corner(cell)), a * codes, b * codes})
		}
	}
	return slide
}

// slot finds a cell in the window around centre, or returns windowCells.
func (s *Scorer) slot(centre, cell int) int32 {
	row, col := s.points[cell].row-s.points[centre].row+1, s.points[cell].col-s.points[centre].col+1
	if uint(row) > 2 || uint(col) > 2 {
		return windowCells
	}
	return int32(3*row + col)
}

// Try returns the home of the tile that a slide would move, and the change in
// the score and in the tile's distance from home.
func (s *Scorer) Try(b Board, slide *Slide) (home uint8, score int32, distance int16) {
	home = b.home(slide.from)
	before, after := &slide.fromTiles[home], &slide.toTiles[home]
	score = after.score - before.score + s.windowChange(b, slide.touches, uint8(before.occupant), uint8(after.occupant))
	if min(before.distance, after.distance) == 0 {
		var masks [16]uint16
		n := copy(masks[:], b[s.masks:])
		masks[slide.fromMask-s.masks] |= slide.fromBit
		if after.distance == 0 {
			masks[slide.toMask-s.masks] &^= slide.toBit
		}
		score += s.stairStep * (s.staircase(masks[:n]) - s.staircase(b[s.masks:]))
	}
	return home, score, after.distance - before.distance
}

// Make makes a slide.
func (b Board) Make(slide *Slide) {
	after := slide.toTiles[b.home(slide.from)]
	b[slide.from], b[slide.to] = b[slide.to], after.occupant
	b[slide.fromMask] |= slide.fromBit
	b[slide.toMask] &^= slide.toBit & uint16((after.distance-1)>>15)
}

// portableChange returns how much the touched windows change when a tile leaves
// one cell, where it had the code before, and takes the code after in another.
func (s *Scorer) portableChange(b Board, touches []touch, before, after uint8) (change int32) {
	for _, t := range touches {
		var v [windowCells]*lanes
		for slot := range v {
			v[slot] = &s.occupants[slot][b.code(int(t.corner)+slot/3*s.stride+slot%3)]
		}
		left, entered := &s.occupants[t.from/codes][before], &s.occupants[t.to/codes][after]
		for i, sum := range &t.window.bias {
			sum += v[0][i] + v[1][i] + v[2][i] + v[3][i] + v[4][i] + v[5][i] + v[6][i] + v[7][i] + v[8][i]
			change += (activate(sum-left[i]+entered[i]) - activate(sum)) * int32(t.window.gain[i])
		}
	}
	return change
}

func activate(sum int16) int32 {
	positive := int32(sum &^ (sum >> 15))
	return positive * positive >> 16
}
