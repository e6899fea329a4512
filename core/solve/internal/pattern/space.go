package pattern

import (
	"iter"
	"math/bits"

	"slidewise/core/solve/internal/steps"
)

// lowBits is where a set of cells is cut in two to be ranked by look-up.
const lowBits = 13

// A space numbers the ways in which a count of tiles and the gap can stand.
//
// A shape is the set of cells that the tiles cover, with the places of the gap
// that cost nothing to move between. An entry is a shape and an order of the
// tiles. Patterns of equal size share a space.
type space struct {
	graph     *steps.Graph
	tiles     int
	words     int // 64-bit words in a shape's row of entries
	shapes    int
	low, high [1 << lowBits]uint32 // the two parts of a set's rank
	covers    []cover              // by rank
	orders    *orders
	jumps     [maxTiles][maxTiles][]uint16 // orders.table of each jump
}

// A cover is a set of cells with the shapes that it makes.
type cover struct {
	cells  uint32
	first  uint32 // its first shape
	offset [MaxCells]uint8
}

func newSpace(graph *steps.Graph, tiles int) *space {
	s := &space{graph: graph, tiles: tiles, orders: newOrders(tiles)}
	s.words = (s.orders.count + 63) / 64
	for from := range tiles {
		for to := max(0, from-graph.Size.Cols+1); to < min(tiles, from+graph.Size.Cols); to++ {
			s.jumps[from][to] = s.orders.table(jump(from, to))
		}
	}
	var lower [lowBits + 1]uint32
	for cells := range s.low {
		count := bits.OnesCount(uint(cells))
		s.low[cells] = lower[count]
		lower[count]++
	}
	s.covers = make([]cover, 0, arrangements(graph.Size.Cells(), tiles)/s.orders.count)
	for cells := range subsets(graph.Size.Cells(), tiles) {
		s.high[cells>>lowBits] = uint32(len(s.covers)) - s.low[cells%(1<<lowBits)]
		s.addCover(cells)
	}
	return s
}

// subsets yields the sets of k cells out of n in rising order.
func subsets(n, k int) iter.Seq[uint32] {
	return func(yield func(uint32) bool) {
		for set := uint32(1)<<k - 1; set < 1<<n && yield(set); {
			carried := set + set&-set
			set = carried | (set^carried)>>(2+bits.TrailingZeros32(set))
		}
	}
}

// addCover numbers the shapes of a set of cells. When tiles are counted, moves
// of other tiles are free, so each region that the gap can roam is one shape.
func (s *space) addCover(cells uint32) {
	c := cover{cells: cells, first: uint32(s.shapes)}
	cols := s.graph.Size.Cols
	all := uint32(1)<<s.graph.Size.Cells() - 1
	leftEdge := all / (1<<cols - 1)
	for open := s.openPlaces(cells); open != 0; s.shapes++ {
		region := open & -open
		for before := uint32(0); region != before && !s.graph.Clicks; {
			before = region
			region |= open & (region<<cols | region>>cols | region<<1&^leftEdge | region&^leftEdge>>1)
		}
		for open &^= region; region != 0; region &= region - 1 {
			c.offset[bits.TrailingZeros32(region)] = uint8(uint32(s.shapes) - c.first)
		}
	}
	s.covers = append(s.covers, c)
}

// openPlaces returns, as bits, the places where the gap can rest among cells.
func (s *space) openPlaces(cells uint32) (open uint32) {
	if !s.graph.Clicks {
		return (1<<len(s.graph.Rest) - 1) &^ cells
	}
	for place, rest := range s.graph.Rest {
		open |= ^cells >> rest & 1 << place
	}
	return open
}

func (s *space) shape(cells uint32, place uint8) int {
	c := &s.covers[s.low[cells%(1<<lowBits)]+s.high[cells>>lowBits%(1<<lowBits)]]
	return int(c.first) + int(c.offset[place])
}

// entry numbers tiles standing on spots with the gap in a place.
func (s *space) entry(spots []uint8, place uint8) int {
	cells, order := number(spots)
	return s.shape(cells, place)*s.words*64 + order
}

func (s *space) bytes() int { return s.shapes * s.words * 8 }

// A stance is where a pattern's tiles and the gap stand.
type stance struct {
	spots [maxTiles]uint8
	place uint8
}

// neighbours yields the stances that cost one step to reach from a stance.
func (s *space) neighbours(from stance) iter.Seq[stance] {
	return func(yield func(stance) bool) {
		cells, _ := number(from.spots[:s.tiles])
		shape := s.shape(cells, from.place)
		for open := s.openPlaces(cells); open != 0; open &= open - 1 {
			place := uint8(bits.TrailingZeros32(open))
			if s.shape(cells, place) != shape {
				continue
			}
			for _, step := range s.graph.From[place] {
				costs := s.graph.Clicks || cells>>step.Via&1 != 0
				if costs && !yield(s.after(from, step)) {
					return
				}
			}
		}
	}
}

func (s *space) after(st stance, step steps.Step) stance {
	for i, cell := range step.Path[1:] {
		for tile, spot := range st.spots[:s.tiles] {
			if spot == cell {
				st.spots[tile] = step.Path[i]
			}
		}
	}
	st.place = step.To
	return st
}

// colour is 0 or 1, and differs between neighbours.
func (s *space) colour(st stance) (colour int) {
	if s.graph.Clicks {
		return s.graph.Colour(st.place)
	}
	for _, spot := range st.spots[:s.tiles] {
		colour ^= s.graph.Colour(spot)
	}
	return colour
}
