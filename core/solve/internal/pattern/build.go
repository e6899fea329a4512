package pattern

import (
	"context"
	"math/bits"
	"runtime"
	"sync"
	"sync/atomic"
)

// A builder fills the tables of one space by breadth-first search. It takes a
// step for all orders of a shape at once, as a row of bits.
type builder struct {
	*space
	links    [][]link // for each shape
	byColour [2][]uint32
	shuffles [][]uint16 // what links refer to; the first changes nothing
}

// A link is a step into a shape.
type link struct {
	from, shuffle uint32
}

// build computes the table, with a builder that it shares with others.
func (t *Table) build(ctx context.Context, builders map[*space]*builder, progress func(float64)) (err error) {
	if builders[t.space] == nil {
		if builders[t.space], err = newBuilder(ctx, t.space); err != nil {
			return err
		}
	}
	// A failed read may have left bits behind.
	inParallel(ctx, len(t.bits), blockBytes, func(from, to int) { clear(t.bits[from:to]) })
	return builders[t.space].fill(ctx, t, progress)
}

func newBuilder(ctx context.Context, s *space) (*builder, error) {
	b := &builder{space: s, links: make([][]link, s.shapes), shuffles: [][]uint16{nil}}
	known := map[shuffle]uint32{unshuffled: 0}
	var links []link
	for _, c := range s.covers {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		var st stance
		for i, cells := 0, c.cells; cells != 0; i, cells = i+1, cells&(cells-1) {
			st.spots[i] = uint8(bits.TrailingZeros32(cells))
		}
		for open := s.openPlaces(c.cells); open != 0; open &= open - 1 {
			st.place = uint8(bits.TrailingZeros32(open))
			shape := s.shape(c.cells, st.place)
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
		known[back], b.shuffles = id, append(b.shuffles, b.orders.table(back))
	}
	return link{from: uint32(b.shape(cells, st.place)), shuffle: id}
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
func (b *builder) fill(ctx context.Context, t *Table, progress func(float64)) error {
	scratch, err := allocate(2 * b.bytes())
	if err != nil {
		return err
	}
	defer scratch.release()
	f := flood{
		builder: b, seen: scratch.words(), frontier: scratch.words()[b.shapes*b.words:], result: t.store.words(),
		fresh: make([]int32, b.shapes), unseen: make([]int32, b.shapes),
	}
	for shape := range f.unseen {
		f.unseen[shape] = int32(b.orders.count)
	}
	goal := b.entry(t.goal.spots[:b.tiles], t.goal.place)
	f.seen[goal/64], f.frontier[goal/64], f.fresh[goal/64/b.words] = 1<<(goal%64), 1<<(goal%64), 1

	var found atomic.Int64
	for distance, before := 1, int64(-1); found.Load() > before && ctx.Err() == nil; distance++ {
		before = found.Load()
		shapes := b.byColour[(b.colour(t.goal)+distance)%2]
		inParallel(ctx, len(shapes), 1+8192/b.words, func(from, to int) {
			count := 0
			for _, shape := range shapes[from:to] {
				count += f.advance(int(shape), distance)
			}
			found.Add(int64(count))
		})
		progress(float64(found.Load()) / float64(b.shapes*b.orders.count))
	}
	return ctx.Err()
}

func (f *flood) row(rows []uint64, shape int) []uint64 { return rows[shape*f.words:][:f.words] }

// advance finds and counts a shape's entries at a distance.
func (f *flood) advance(shape, distance int) (count int) {
	reached, touched := f.row(f.frontier, shape), false
	if f.fresh[shape] != 0 {
		clear(reached)
		f.fresh[shape] = 0
	}
	if f.unseen[shape] == 0 {
		return 0
	}
	for _, l := range f.links[shape] {
		if f.fresh[l.from] != 0 {
			spread(reached, f.row(f.frontier, int(l.from)), f.shuffles[l.shuffle])
			touched = true
		}
	}
	if !touched {
		return 0
	}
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

// spread adds the orders in one row to another, through a shuffle if not nil.
func spread(to, from []uint64, shuffled []uint16) {
	if shuffled == nil {
		for i, word := range from {
			to[i] |= word
		}
		return
	}
	for i, word := range from {
		for ; word != 0; word &= word - 1 {
			order := shuffled[i*64+bits.TrailingZeros64(word)]
			to[order/64] |= 1 << (order % 64)
		}
	}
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
