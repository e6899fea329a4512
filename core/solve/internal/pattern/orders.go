package pattern

import (
	"math/bits"
	"sync"
)

const (
	// maxTiles is the most tiles in a pattern: an order must fit in 16 bits.
	maxTiles = 8
	// A block holds the 24 orders that differ only among the first four tiles.
	// Steps take whole blocks to whole blocks, so they are built three bytes at a time.
	blockTiles, blockOrders = 4, 24
)

// An order numbers the sequence in which a pattern's tiles stand on the board.
// Its low five bits pick one of a block, and the rest number the block.
type order uint16

func (o order) block() int { return int(o >> 5) }

// bit returns the order's place in a row of entries.
func (o order) bit() int { return int(o) - (32-blockOrders)*o.block() }

// number returns the cells that tiles stand on, as bits, and their order. Each
// tile adds a digit: how many of the tiles before it are in higher cells.
func number(spots []uint8) (cells uint32, o order) {
	for i, cell := range spots {
		o += digitWeights[i%maxTiles] * order(bits.OnesCount32(cells>>(cell&31)))
		cells |= 1 << (cell & 31)
	}
	return cells, o
}

var digitWeights = [maxTiles]order{1, 1, 2, 6, 32, 32 * 5, 32 * 5 * 6, 32 * 5 * 6 * 7}

// A shuffle gives each of some tiles a rank in reading order.
type shuffle [maxTiles]uint8

var unshuffled = shuffle{0, 1, 2, 3, 4, 5, 6, 7}

// ranks undoes number.
func (o order) ranks() (s shuffle) {
	for tile := range uint8(maxTiles) {
		digits := o
		if tile < blockTiles {
			digits %= 32
		}
		s[tile] = tile - uint8(digits/digitWeights[tile]%order(tile+1))
		for earlier, rank := range s[:tile] {
			if rank >= s[tile] {
				s[earlier]++
			}
		}
	}
	return s
}

// of returns the order in which s leaves tiles that had the given ranks.
func (s shuffle) of(ranks shuffle) order {
	for tile, rank := range ranks {
		ranks[tile] = s[rank]
	}
	_, o := number(ranks[:])
	return o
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

// A reordering tabulates a shuffle: what it makes of each block's first order.
// That also tells how it mixes the rest of the block.
type reordering []order

func newReordering(s shuffle, firsts []shuffle) reordering {
	r := make(reordering, len(firsts))
	for block, ranks := range firsts {
		r[block] = s.of(ranks)
	}
	return r
}

// mixes tabulates the 24 ways to mix a block, by what they make of its first order.
type mixes struct {
	one [32][32]uint8      // for each order
	all [32][3][256]uint32 // for each byte of a block of bits
}

var blockMixes = sync.OnceValue(func() *mixes {
	m := new(mixes)
	for mix := range order(blockOrders) {
		for o := range order(blockOrders) {
			to := mix.ranks().of(o.ranks())
			m.one[mix][o] = uint8(to)
			sets, bit := &m.all[mix][o/8], 1<<(o%8)
			for lower := range bit {
				sets[bit|lower] = sets[lower] | 1<<to
			}
		}
	}
	return m
})

// apply returns what a reordering makes of an order.
func (m *mixes) apply(r reordering, o order) order {
	first := r[o.block()]
	return first&^31 | order(m.one[first%32][o%32])
}

// spread adds to each block what a reordering makes of a row of bits.
func (m *mixes) spread(blocks []uint32, r reordering, row []byte) {
	for i, first := range r {
		sets, block := &m.all[first%32], (*[3]byte)(row[3*i:3*i+3])
		blocks[first.block()] |= sets[0][block[0]] | sets[1][block[1]] | sets[2][block[2]]
	}
}

// arrangements counts the ways to put distinct tiles on cells.
func arrangements(cells, tiles int) int {
	count := 1
	for i := range tiles {
		count *= cells - i
	}
	return count
}
