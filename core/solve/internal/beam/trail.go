package beam

import "math/bits"

// trail remembers where every board of a pass came from, in a few bits each.
//
// A link is a parent's place in its layer and one of its steps, as one number.
// A layer's boards stay in the order of their links, so the set of links is
// enough: the nth board came by the nth link.
type trail struct {
	words  []uint64
	starts []int // each layer's first word
}

func (t *trail) reset() { t.words, t.starts = t.words[:0], t.starts[:0] }

// record adds a layer, which must not be empty.
func (t *trail) record(layer []node) {
	start := len(t.words)
	t.starts = append(t.starts, start)
	t.words = append(t.words, make([]uint64, layer[len(layer)-1].link/64+1)...)
	words := t.words[start:]
	for i := range layer {
		words[layer[i].link/64] |= 1 << (layer[i].link % 64)
	}
}

// link returns the link of the nth board of a recorded layer.
func (t *trail) link(layer, n int) uint32 {
	words, i := t.words[t.starts[layer]:], 0
	for ; n >= bits.OnesCount64(words[i]); i++ {
		n -= bits.OnesCount64(words[i])
	}
	word := words[i]
	for range n {
		word &= word - 1
	}
	return uint32(64*i + bits.TrailingZeros64(word))
}
