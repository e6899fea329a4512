package pattern

import (
	"iter"
	"math/bits"
	"slices"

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
	orders    int
	words     int // 64-bit words in a shape's row of entries
	shapes    int
	low, high [1 << lowBits]uint32 // the two parts of a set's rank
	covers    []cover              // by rank
	splits    []split
	firsts    []shuffle // the ranks in each block's first order
	jumps     [maxTiles][maxTiles]reordering
}

// A cover numbers the shapes of one set of cells. Every probe reads one, so they
// are kept small enough for the processor's cache by sharing their splits.
type cover struct {
	first, split uint32
}

// A split tells which of a cover's shapes each place belongs to.
type split [32]uint8

// enumerate works out the rest of a space from its graph and tiles.
func (s *space) enumerate() {
	graph, tiles := s.graph, s.tiles
	s.orders = arrangements(tiles, tiles)
	for block := range max(1, s.orders/blockOrders) {
		s.firsts = append(s.firsts, order(block<<5).ranks())
	}
	s.words = (len(s.firsts)*blockOrders + 63) / 64
	for from := range tiles {
		for to := max(0, from-graph.Size.Cols+1); to < min(tiles, from+graph.Size.Cols); to++ {
			s.jumps[from][to] = newReordering(jump(from, to), s.firsts)
		}
	}
	var lower [lowBits + 1]uint32
	for cells := range s.low {
		count := bits.OnesCount(uint(cells))
		s.low[cells] = lower[count]
		lower[count]++
	}
	s.covers = make([]cover, 0, arrangements(graph.Size.Cells(), tiles)/s.orders)
	known := map[split]uint32{}
	for cells := range subsets(graph.Size.Cells(), tiles) {
		s.high[cells>>lowBits] = uint32(len(s.covers)) - s.low[cells%(1<<lowBits)]
		s.addCover(cells, known)
	}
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
func (s *space) addCover(cells uint32, known map[split]uint32) {
	cols := s.graph.Size.Cols
	all := uint32(1)<<s.graph.Size.Cells() - 1
	leftEdge := all / (1<<cols - 1)
	regions := make([]uint32, 0, MaxCells)
	for open := s.openPlaces(cells); open != 0; {
		region := open & -open
		for before := uint32(0); region != before && !s.graph.Clicks; {
			before = region
			region |= open & (region<<cols | region>>cols | region<<1&^leftEdge | region&^leftEdge>>1)
		}
		open, regions = open&^region, append(regions, region)
	}
	// The largest region comes first, so that only the others show in the split.
	slices.SortStableFunc(regions, func(a, b uint32) int { return bits.OnesCount32(b) - bits.OnesCount32(a) })
	var shapes split
	for i := 1; i < len(regions); i++ {
		for rest := regions[i]; rest != 0; rest &= rest - 1 {
			shapes[bits.TrailingZeros32(rest)] = uint8(i)
		}
	}
	id, ok := known[shapes]
	if !ok {
		id = uint32(len(s.splits))
		known[shapes], s.splits = id, append(s.splits, shapes)
	}
	s.covers = append(s.covers, cover{first: uint32(s.shapes), split: id})
	s.shapes += len(regions)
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

func (s *space) rank(cells uint32) int {
	return int(s.low[cells%(1<<lowBits)] + s.high[cells>>lowBits%(1<<lowBits)])
}

func (s *space) shape(rank int, place uint8) int {
	c := &s.covers[rank]
	return int(c.first) + int(s.splits[c.split][place%32])
}

func (s *space) entry(shape int, o order) int { return shape*s.words*64 + o.bit() }

func (s *space) locate(st stance) int {
	cells, o := number(st.spots[:s.tiles])
	return s.entry(s.shape(s.rank(cells), st.place), o)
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
		rank := s.rank(cells)
		for open := s.openPlaces(cells); open != 0; open &= open - 1 {
			place := uint8(bits.TrailingZeros32(open))
			if s.shape(rank, place) != s.shape(rank, from.place) {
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
