package score

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"slidewise/core"
	"slidewise/core/solve/internal/grid"
)

var sizes = []core.Size{{Cols: 2, Rows: 2}, {Cols: 3, Rows: 7}, {Cols: 16, Rows: 2}, core.Square(5), core.Square(16)}

// noisyModel gives every weight that training would change a value.
func noisyModel(rng *rand.Rand) *Model {
	m := NewModel(rng)
	for i := biasStart * filters; i < modelSize; i++ {
		m[i] += float32(0.03 * rng.NormFloat64())
	}
	return m
}

func deal(size core.Size, rng *rand.Rand) grid.Position {
	return grid.FromPuzzle(core.Walk(core.GoalWithout(size, rng.IntN(size.Cells())), 10*size.Cells(), rng))
}

func scorerFor(m *Model, p grid.Position) *Scorer {
	n := new(Network)
	n.Load(m)
	return NewScorer(n, p.Size, p.GapHome)
}

// whole scores a position from nothing, without an outlook.
func whole(s *Scorer, p grid.Position) int32 {
	b := s.Board(p)
	score := s.network.stairStep * s.staircase(b[s.masks:])
	for cell, home := range p.Homes {
		score += s.tiles[cell*len(p.Homes)+int(home)].score
		for i, sum := range s.sums(b, s.corner(cell), &s.windows[cell].bias) {
			score += activate(sum) * int32(s.windows[cell].gain[i])
		}
	}
	return score
}

// randomSlide returns a slide that can be made, and where it leads.
func randomSlide(s *Scorer, p grid.Position, rng *rand.Rand) (*Slide, grid.Position) {
	for {
		m := core.Moves()[rng.IntN(4)]
		if from, ok := p.Size.Neighbour(p.Gap(), m.Opposite()); ok {
			return s.NewSlide(m, from, p.Gap()), p.After(core.Route{m})
		}
	}
}

func TestSlidesChangeTheScoreAsIfItWereWorkedOutAnew(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 0))
	for _, size := range sizes {
		p := deal(size, rng)
		s := scorerFor(noisyModel(rng), p)
		b, focus := s.Board(p), new(Focus)
		first, _ := randomSlide(s, p, rng)
		s.Look(b, first, focus)
		for range 100 {
			slide, after := randomSlide(s, p, rng)
			next := new(Focus)
			if change, _ := s.Try(b, slide, focus, next); change != whole(s, after)-whole(s, p) {
				t.Fatalf("%v: the change is %d, want %d", size, change, whole(s, after)-whole(s, p))
			}
			if b.Make(slide); !slices.Equal(b, s.Board(after)) {
				t.Fatalf("%v: the board is %v, want %v", size, b, s.Board(after))
			}
			p, focus = after, next
		}
	}
}

func TestPortableCodeAgreesWithThisProcessors(t *testing.T) {
	rng := rand.New(rand.NewPCG(2, 0))
	for _, size := range sizes {
		p := deal(size, rng)
		m := noisyModel(rng)
		s := scorerFor(m, p)
		fast, portable := NewLearner(m).NewLesson(s), NewLearner(m).NewLesson(s)
		for range 50 {
			b := s.Board(p)
			var slide *Slide
			slide, p = randomSlide(s, p, rng)
			var focus, next [2]Focus
			s.Look(b, slide, &focus[0])
			s.portableLook(b, slide, &focus[1])
			before, after := uint8(rng.IntN(wallCode)), uint8(rng.IntN(wallCode))
			change, outlook := s.windowChange(b, slide, &focus[0], &next[0], before, after)
			wantChange, wantOutlook := s.portableChange(b, slide, &focus[1], &next[1], before, after)
			if change != wantChange || outlook != wantOutlook || next[0] != next[1] {
				t.Fatalf("%v: got %d and %d, want %d and %d with the same focus", size, change, outlook, wantChange, wantOutlook)
			}

			cell, weight := rng.IntN(size.Cells()), rng.Float32()
			window := func(l *Lesson) *blame {
				return &blame{&s.windows[cell].bias, &s.windows[cell].gain, &l.windows[cell].bias, &l.windows[cell].gain, weight, -weight / 3}
			}
			fast.blameWindow(b, s.corner(cell), window(fast))
			portable.portableBlame(b, s.corner(cell), window(portable))
		}
		if *fast.gradient != *portable.gradient || !slices.Equal(fast.windows, portable.windows) {
			t.Errorf("%v: the gradients differ", size)
		}
	}
}

func TestMirrorImagesScoreTheSame(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 0))
	m := noisyModel(rng)
	// scores returns the score of a position, and the outlooks after its slides.
	scores := func(p grid.Position) (list []int32) {
		s := scorerFor(m, p)
		for _, move := range core.Moves() {
			if from, ok := p.Size.Neighbour(p.Gap(), move.Opposite()); ok {
				slide, focus := s.NewSlide(move, from, p.Gap()), new(Focus)
				s.Look(s.Board(p), slide, focus)
				_, outlook := s.Try(s.Board(p), slide, focus, new(Focus))
				list = append(list, outlook)
			}
		}
		slices.Sort(list)
		return append(list, whole(s, p))
	}
	for _, size := range sizes {
		p := deal(size, rng)
		for _, mirror := range []grid.Symmetry{{FlipRows: true}, {FlipCols: true}, {Transpose: true}} {
			if got, want := scores(mirror.Apply(p)), scores(p); !slices.Equal(got, want) {
				t.Errorf("%v, %+v: got %v, want %v", size, mirror, got, want)
			}
		}
	}
}

func TestContrastGivesTheGradient(t *testing.T) {
	rng := rand.New(rand.NewPCG(4, 0))
	m, a := noisyModel(rng), deal(core.Square(6), rng)
	s, b := scorerFor(m, a), a
	for range 60 {
		_, b = randomSlide(s, b, rng)
	}
	learner := NewLearner(m)
	lesson := learner.NewLesson(s)
	lesson.Contrast(s.Board(a), s.Board(b), 1)
	lesson.Close()
	gradient := learner.gradient.drain()

	const nudge = 8.0 / sumUnit
	bounds := []int{0, biasStart * filters, gainStart * filters, scalarStart, modelSize}
	for part := range len(bounds) - 1 {
		var want, got float64
		for _, sign := range []float64{1, -1} {
			nudged := *m
			for i := bounds[part]; i < bounds[part+1]; i++ {
				step := math.Copysign(nudge, float64(gradient[i])) * sign
				nudged[i] += float32(step)
				want += float64(gradient[i]) * step * sign
			}
			s := scorerFor(&nudged, a)
			got += sign * float64(whole(s, a)-whole(s, b)) / Unit
		}
		if want == 0 || math.Abs(got/want-1) > 0.1 {
			t.Errorf("the weights from %d on changed the difference by %g, want %g", bounds[part], got, want)
		}
	}
}

func TestDecodeReadsWhatEncodeWrote(t *testing.T) {
	m := noisyModel(rand.New(rand.NewPCG(5, 0)))
	read, err := Decode(m.Encode())
	if err != nil {
		t.Fatal(err)
	}
	for i := range m {
		if math.Abs(float64(read[i]-m[i])) > 1.0/fileUnit {
			t.Fatalf("weight %d is %g, want %g", i, read[i], m[i])
		}
	}
	if _, err := Decode(m.Encode()[2:]); err == nil {
		t.Error("a short file was accepted")
	}
}
