package score

import (
	"slices"

	"slidewise/core"
)

// Scorer is a network laid out for one size and home of the gap. It is safe for
// concurrent use.
type Scorer struct {
	Layout
	network *Network
	windows []window // for each cell
	tiles   []tile   // for each cell and home
}

type window struct{ bias, gain lanes }

// tile is what depends only on a tile's cell and home.
type tile struct {
	score    int32
	occupant uint16
	distance int16
}

// NewScorer prepares a network for a size and a home of the gap.
func NewScorer(n *Network, size core.Size, gapHome int) *Scorer {
	cells := size.Cells()
	s := &Scorer{newLayout(size, gapHome), n, make([]window, cells), make([]tile, cells*cells)}
	for cell := range cells {
		for _, place := range s.places(cell) {
			add(s.windows[cell].bias[:], n.vectors[biasStart+place][:])
			add(s.windows[cell].gain[:], n.vectors[gainStart+place][:])
		}
		for home := range cells {
			t := &s.tiles[cell*cells+home]
			t.occupant, t.distance = s.occupant(cell, home), int16(s.points[home].minus(s.points[cell]).steps())
			for _, term := range s.terms(cell, home) {
				t.score += n.terms[term]
			}
		}
	}
	return s
}

// Slide is the move of a tile from one cell into the gap beside it.
type Slide struct {
	from, to           int // in a Board
	fromRow, toRow     int // of the masks, in a Board
	fromBit, toBit     uint16
	gapChange          int32 // in the gap's own term
	fromTiles, toTiles []tile
	touches            []touch
	focused            int // how many of the first touches are around the gap
}

// touch is a window that a slide changes.
type touch struct {
	window   *window
	corner   int32 // in a Board
	from, to int16 // the slot of each cell
	cell     int16
	outlook  int16 // a vector
}

// NewSlide prepares a move of the tile in one cell to another.
func (s *Scorer) NewSlide(m core.Move, from, to int) *Slide {
	cells, cols := len(s.windows), s.size.Cols
	slide := &Slide{
		from: s.index(from), fromRow: s.masks + from/cols, fromBit: 1 << (from % cols), fromTiles: s.tiles[from*cells:][:cells],
		to: s.index(to), toRow: s.masks + to/cols, toBit: 1 << (to % cols), toTiles: s.tiles[to*cells:][:cells],
		touches: make([]touch, 0, 12),
	}
	slide.gapChange = slide.fromTiles[s.gapHome].score - slide.toTiles[s.gapHome].score
	for cell := max(min(from, to)-cols-1, 0); cell < min(max(from, to)+cols+2, cells); cell++ {
		if a, b := s.slot(cell, from), s.slot(cell, to); min(a, b) < windowCells {
			t := touch{
				window: &s.windows[cell], corner: int32(s.corner(cell)), from: int16(a), to: int16(b),
				cell: int16(cell), outlook: int16(outlookStart + stance(m, a, b)),
			}
			if b == windowCells {
				slide.touches = append(slide.touches, t)
			} else {
				slide.touches = slices.Insert(slide.touches, slide.focused, t)
				slide.focused++
			}
		}
	}
	return slide
}

// Tile returns the home of the tile that a slide would move, and the change in
// its distance from there.
func (b Board) Tile(slide *Slide) (home uint8, farther int16) {
	home = b.home(slide.from)
	return home, slide.toTiles[home].distance - slide.fromTiles[home].distance
}

// Make makes a slide.
func (b Board) Make(slide *Slide) {
	after := slide.toTiles[b.home(slide.from)]
	b[slide.from], b[slide.to] = b[slide.to], after.occupant
	b[slide.fromRow] |= slide.fromBit
	b[slide.toRow] &^= slide.toBit & uint16((after.distance-1)>>15)
}

// Focus holds the sums of the windows around a board's gap, which every slide
// from that board changes. They are ordered by the gap's slot; the last is spare.
type Focus [windowCells + 1]lanes

// Look finds the focus of a board, given any slide that can be made on it.
func (s *Scorer) Look(b Board, slide *Slide, focus *Focus) { s.look(b, slide, focus) }

// Try returns what a slide would change in the lasting part of the score, and
// the outlook after it, which counts only until the next slide. Given the
// board's focus, it also finds the next one.
func (s *Scorer) Try(b Board, slide *Slide, focus, next *Focus) (change, outlook int32) {
	home := b.home(slide.from)
	before, after := &slide.fromTiles[home], &slide.toTiles[home]
	change = after.score - before.score + slide.gapChange
	if min(before.distance, after.distance) == 0 {
		change += s.stairChange(b, slide, after.distance == 0)
	}
	windows, outlook := s.windowChange(b, slide, focus, next, uint8(before.occupant), uint8(after.occupant))
	return change + windows, outlook
}

// stairChange scores the staircase when a tile arrives home or leaves it.
func (s *Scorer) stairChange(b Board, slide *Slide, arrives bool) int32 {
	var room [core.MaxSide]uint16
	masks := room[:copy(room[:], b[s.masks:])]
	masks[slide.fromRow-s.masks] |= slide.fromBit
	if arrives {
		masks[slide.toRow-s.masks] &^= slide.toBit
	}
	return s.network.stairStep * (s.staircase(masks) - s.staircase(b[s.masks:]))
}
