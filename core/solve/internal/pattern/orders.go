package pattern

import "math/bits"

// maxTiles is the most tiles in a pattern: 8! orders fit in 16 bits.
const maxTiles = 8

// number returns the cells that tiles stand on, as bits, and the number of the
// order in which they stand. Each tile adds a digit: how many of the tiles
// before it are in lower cells.
func number(spots []uint8) (cells uint32, order int) {
	for i, cell := range spots {
		bit := uint32(1) << (cell & 31)
		order = order*(i+1) + bits.OnesCount32(cells&(bit-1))
		cells |= bit
	}
	return cells, order
}

// A shuffle says where the first, second, ... tile in reading order comes in
// that order after a step.
type shuffle [maxTiles]uint8

var unshuffled = shuffle{0, 1, 2, 3, 4, 5, 6, 7}

// orders tabulates what shuffles do to the numbers of orders.
type orders struct {
	count  int
	swaps  [][]uint16 // swaps[i] exchanges the tiles that come i-th and next
	tables map[shuffle][]uint16
}

func newOrders(tiles int) *orders {
	o := &orders{count: arrangements(tiles, tiles), swaps: make([][]uint16, tiles-1)}
	same := make([]uint16, o.count)
	for i := range o.swaps {
		o.swaps[i] = make([]uint16, o.count)
	}
	for order := range same {
		same[order] = uint16(order)
		line := lineUp(order, tiles)
		for i, swap := range o.swaps {
			// Only the digit of the later tile changes, and by one.
			a, b := int(line[i]), int(line[i+1])
			weight := arrangements(tiles, tiles-1-max(a, b))
			if a < b {
				weight = -weight
			}
			swap[order] = uint16(order + weight)
		}
	}
	o.tables = map[shuffle][]uint16{unshuffled: same}
	return o
}

// lineUp lists the tiles of a numbered order as they come.
func lineUp(order, tiles int) (line [maxTiles]uint8) {
	var digits [maxTiles]int
	for i := tiles - 1; i > 0; i-- {
		order, digits[i] = order/(i+1), order%(i+1)
	}
	for tile, at := range digits[:tiles] {
		copy(line[at+1:], line[at:])
		line[at] = uint8(tile)
	}
	return line
}

// table returns, for each order, the order that a shuffle makes of it.
func (o *orders) table(s shuffle) []uint16 {
	if table, ok := o.tables[s]; ok {
		return table
	}
	i := 0
	for s[i] < s[i+1] {
		i++
	}
	simpler := s
	simpler[i], simpler[i+1] = s[i+1], s[i]
	rest, table := o.table(simpler), make([]uint16, o.count)
	for order, swapped := range o.swaps[i] {
		table[order] = rest[swapped]
	}
	o.tables[s] = table
	return table
}

// jump is the shuffle in which one tile passes the others between two ranks.
func jump(from, to int) shuffle {
	s := unshuffled
	for i := from + 1; i <= to; i++ {
		s[i]--
	}
	for i := to; i < from; i++ {
		s[i]++
	}
	s[from] = uint8(to)
	return s
}

// arrangements counts the ways to put distinct tiles on cells.
func arrangements(cells, tiles int) int {
	count := 1
	for i := range tiles {
		count *= cells - i
	}
	return count
}
