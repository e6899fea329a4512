package pattern

import (
	"context"
	"math/bits"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"
)

// A builder fills the tables of one space by breadth-first search. It takes a
// step for all orders of a shape at once, as a row of bits.
type builder struct {
	*space
	links    [][]link // for each shape
	byColour [2][]uint32
	shuffles []reordering // what links refer to; the first changes nothing
}

// A link is a step into a shape.
type link struct {
	from, shuffle uint32
}

// build computes the table, with a builder that it shares with others.
func (t *table) build(ctx context.Context, builders map[*space]*builder, progress func(float64)) (err error) {
	if builders[t.space] == nil {
		if builders[t.space], err = newBuilder(ctx, t.space); err != nil {
			return err
		}
	}
	if t.store, err = allocate(t.bytes()); err != nil {
		return err
	}
	t.bits = t.store.bytes
	return builders[t.space].fill(ctx, t, progress)
}

func newBuilder(ctx context.Context, s *space) (*builder, error) {
	b := &builder{space: s, links: make([][]link, s.shapes), shuffles: []reordering{nil}}
	known := map[shuffle]uint32{unshuffled: 0}
	var links []link
	for cells := range subsets(s.graph.Size.Cells(), s.tiles) {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		var st stance
		for i, rest := 0, cells; rest != 0; i, rest = i+1, rest&(rest-1) {
			st.spots[i] = uint8(bits.TrailingZeros32(rest))
		}
		for open := s.openPlaces(cells); open != 0; open &= open - 1 {
			st.place = uint8(bits.TrailingZeros32(open))
			shape := s.shape(s.rank(cells), st.place)
			if b.links[shape] != nil {
				continue
			}
			links = links[:0]
			for next := range s.neighbours(st) {
				links = append(links, b.linkFrom(next, known))
			}
			b.links[shape] = append([]link{}, links...)
			colour := s.colour(st)
			b.byColour[colour] = append(b.byColour[colour], uint32(shape))
		}
	}
	return b, nil
}

// linkFrom describes the step that puts a stance's tiles back in rising order.
func (b *builder) linkFrom(st stance, known map[shuffle]uint32) link {
	cells, _ := number(st.spots[:b.tiles])
	back := unshuffled
	for tile, spot := range st.spots[:b.tiles] {
		back[bits.OnesCount32(cells&(1<<spot-1))] = uint8(tile)
	}
	id, ok := known[back]
	if !ok {
		id = uint32(len(b.shuffles))
		known[back], b.shuffles = id, append(b.shuffles, newReordering(back, b.firsts))
	}
	return link{from: uint32(b.shape(b.rank(cells), st.place)), shuffle: id}
}

// A flood is a breadth-first search under way. Its slices hold a row for each
// shape. Shapes of one colour read the frontier of the other and write only
// their own rows, so they need no locks.
type flood struct {
	*builder
	seen, frontier, result []uint64
	fresh, unseen          []int32 // for each shape, the entries in the frontier and not yet seen
}

// fill computes a table's bits, reporting the fraction done.
func (b *builder) fill(ctx context.Context, t *table, progress func(float64)) error {
	scratch, err := allocate(2 * b.bytes())
	if err != nil {
		return err
	}
	defer scratch.release()
	f := flood{
		builder: b, seen: asWords(scratch.bytes), frontier: asWords(scratch.bytes)[b.shapes*b.words:], result: asWords(t.bits),
		fresh: make([]int32, b.shapes), unseen: make([]int32, b.shapes),
	}
	for shape := range f.unseen {
		f.unseen[shape] = int32(b.orders)
	}
	goal := b.locate(t.goal)
	f.seen[goal/64], f.frontier[goal/64], f.fresh[goal/64/b.words] = 1<<(goal%64), 1<<(goal%64), 1

	var found atomic.Int64
	for distance, before := 1, int64(-1); found.Load() > before && ctx.Err() == nil; distance++ {
		before = found.Load()
		shapes := b.byColour[(b.colour(t.goal)+distance)%2]
		inParallel(ctx, len(shapes), 1+1<<15/b.words, func(from, to int) {
			count, blocks := 0, make([]uint32, (len(b.firsts)+7)&^7)
			for _, shape := range shapes[from:to] {
				count += f.advance(int(shape), distance, blocks)
			}
			found.Add(int64(count))
		})
		progress(float64(found.Load()) / float64(b.shapes*b.orders))
	}
	return ctx.Err()
}

func (f *flood) row(rows []uint64, shape int) []uint64 { return rows[shape*f.words:][:f.words] }

// advance finds and counts a shape's entries at a distance. It leaves blocks, which
// is room to work in, zeroed.
func (f *flood) advance(shape, distance int, blocks []uint32) (count int) {
	f.fresh[shape] = 0
	if f.unseen[shape] == 0 || !slices.ContainsFunc(f.links[shape], func(l link) bool { return f.fresh[l.from] != 0 }) {
		return 0
	}
	reached := f.row(f.frontier, shape)
	f.gather(reached, f.links[shape], blocks)
	seen, result := f.row(f.seen, shape), f.row(f.result, shape)
	mark := -uint64(distance >> 1 & 1)
	for i, word := range reached {
		word &^= seen[i]
		reached[i] = word
		seen[i] |= word
		result[i] |= word & mark
		count += bits.OnesCount64(word)
	}
	f.fresh[shape] = int32(count)
	f.unseen[shape] -= int32(count)
	return count
}

// gather fills a row with the entries that links lead to from the frontier.
func (f *flood) gather(row []uint64, links []link, blocks []uint32) {
	mixes := blockMixes()
	clear(row)
	for _, l := range links {
		switch from := f.row(f.frontier, int(l.from)); {
		case f.fresh[l.from] == 0:
		case l.shuffle == 0:
			for i, word := range from {
				row[i] |= word
			}
		default:
			mixes.spread(blocks, f.shuffles[l.shuffle], asBytes(from))
		}
	}
	// Eight blocks fill three words.
	for i := 0; i < len(row); i += 3 {
		b := (*[8]uint32)(blocks[i/3*8:])
		packed := [3]uint64{
			uint64(b[0]) | uint64(b[1])<<24 | uint64(b[2])<<48,
			uint64(b[2])>>16 | uint64(b[3])<<8 | uint64(b[4])<<32 | uint64(b[5])<<56,
			uint64(b[5])>>8 | uint64(b[6])<<16 | uint64(b[7])<<40,
		}
		for j := range min(3, len(row)-i) {
			row[i+j] |= packed[j]
		}
	}
	clear(blocks)
}

// inParallel shares the range up to n among all cores, a chunk at a time, until
// ctx ends.
func inParallel(ctx context.Context, n, chunk int, do func(from, to int)) {
	var taken atomic.Int64
	work := func() {
		for ctx.Err() == nil {
			from := int(taken.Add(int64(chunk))) - chunk
			if from >= n {
				return
			}
			do(from, min(n, from+chunk))
		}
	}
	var helpers sync.WaitGroup
	for range min(runtime.GOMAXPROCS(0)-1, n/chunk) {
		helpers.Go(work)
	}
	work()
	helpers.Wait()
}
