package imagemap_test

import (
	"context"
	"errors"
	"image"
	"image/color"
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/disintegration/imaging"

	"slidewise/core"
	"slidewise/imagemap"
	"slidewise/imagemap/internal/geom"
	"slidewise/imagemap/internal/stage"
)

func seeded(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, 0)) }

// A game is a small screenshot of a plain style, for a test to vary.
type game struct {
	stage.Scene
	puzzle core.Puzzle
	seed   uint64
}

func newGame(seed uint64, size core.Size) *game {
	rng := seeded(seed)
	g := &game{seed: seed, Scene: stage.Scene{
		Picture: stage.Painting(rng, 280, 280, 0),
		Style:   stage.Style{Frame: 0.2, Gutter: 0.04, Wood: color.NRGBA{R: 60, G: 40, B: 20, A: 255}, Gap: color.NRGBA{A: 255}},
		Canvas:  image.Pt(480, 380),
		Corners: geom.Rect(image.Rect(150, 50, 430, 330)),
	}}
	g.set(core.Shuffle(core.GoalWithout(size, size.Cells()-1), rng))
	return g
}

func (g *game) set(puzzle core.Puzzle) { g.puzzle, g.Board = puzzle, puzzle.Start() }

func (g *game) capture() *image.NRGBA { return g.Draw(seeded(g.seed)) }

func read(t *testing.T, picture, capture image.Image, opts imagemap.Options) imagemap.Reading {
	t.Helper()
	reading, err := imagemap.Read(t.Context(), picture, capture, opts)
	if err != nil {
		t.Fatal(err)
	}
	return reading
}

func (g *game) wantClear(t *testing.T, reading imagemap.Reading) {
	t.Helper()
	if !reflect.DeepEqual(reading.Puzzle, g.puzzle) || len(reading.Doubts) > 0 {
		t.Errorf("read %v with doubts %v, want %v", reading.Puzzle.Start(), reading.Doubts, g.Board)
	}
}

func TestReadStyles(t *testing.T) {
	askew := imagemap.Quad{{X: 130, Y: 30}, {X: 420, Y: 70}, {X: 400, Y: 340}, {X: 90, Y: 320}}
	for name, vary := range map[string]func(*game){
		"no gutters":        func(g *game) { g.Style.Gutter = 0 },
		"inserted gutters":  func(g *game) { g.Style.Gutter, g.Style.Inserted, g.Style.Round = 0.12, true, 0.15 },
		"bevels and digits": func(g *game) { g.Style.Bevel, g.Style.Numbers, g.Style.Shadow = 0.07, 0.35, 0.2 },
		"preview":           func(g *game) { g.Preview = true },
		"camera":            func(g *game) { g.Corners, g.Camera, g.Quality = askew, true, 60 },
		"number tiles":      func(g *game) { g.Picture = stage.Numerals(seeded(1), g.Board.Size()) },
		"inner piece missing": func(g *game) {
			g.set(core.Shuffle(core.GoalWithout(core.Size{Cols: 5, Rows: 3}, 6), seeded(1)))
		},
		"solved": func(g *game) { g.set(core.SolvedPuzzle(g.puzzle.Goal())) },
		"8x8":    func(g *game) { g.set(core.Shuffle(core.GoalWithout(core.Square(8), 0), seeded(1))) },
	} {
		t.Run(name, func(t *testing.T) {
			g := newGame(1, core.Square(4))
			vary(g)
			reading := read(t, g.Picture, g.capture(), imagemap.Options{})
			g.wantClear(t, reading)
			if geom.Apart(reading.Corners, g.Corners) > 8 {
				t.Errorf("corners are %v, want %v", reading.Corners, g.Corners)
			}
		})
	}
}

func TestReadRefinesRoughCorners(t *testing.T) {
	g := newGame(2, core.Square(5))
	reading := read(t, g.Picture, g.capture(), imagemap.Options{Size: core.Square(5), Corners: stage.Roughly(seeded(2), g.Corners, 0.05)})
	g.wantClear(t, reading)
	if miss := geom.Apart(reading.Corners, g.Corners); miss > 1.5 {
		t.Errorf("the corners are %.1f pixels off", miss)
	}
}

func TestReadABoardOnItsSide(t *testing.T) {
	g := newGame(3, core.Size{Cols: 4, Rows: 3})
	g.wantClear(t, read(t, g.Picture, imaging.Rotate90(g.capture()), imagemap.Options{}))
}

// Only the lower rows are scrambled, and the window round the board matches too.
func TestReadAgainstAScreenshotOfTheSolvedGame(t *testing.T) {
	g := newGame(4, core.Square(4))
	start, err := core.ParseBoard("1 2 3 4/5 6 7 8/13 9 0 11/14 15 10 12")
	if err != nil {
		t.Fatal(err)
	}
	puzzle, err := core.NewPuzzle(start, g.puzzle.Goal())
	if err != nil {
		t.Fatal(err)
	}
	g.Board = puzzle.Goal()
	solved := g.capture()
	g.set(puzzle)
	g.wantClear(t, read(t, solved, g.capture(), imagemap.Options{}))
}

func TestReadEndsAtTheGuttersOfASolvedGame(t *testing.T) {
	for name, seed := range map[string]uint64{
		"the window is a whole number of cells": 3003,
		"lines of text pass for gutters":        5091,
		"the sky is plainer than the gap":       5067,
	} {
		t.Run(name, func(t *testing.T) {
			trial := stage.NewTrial(stage.Solved, seed, nil)
			if result, reading := judge(t, stage.Solved, trial); result != right && result != alike {
				t.Errorf("%s: read %v, want %v", result, reading.Puzzle.Start(), trial.Puzzle.Start())
			}
		})
	}
}

// The four lower right cells make a board of their own, with no plain piece.
func TestReadANearlySolvedBoardUnderPlainSky(t *testing.T) {
	g := newGame(10, core.Square(3))
	g.Picture = stage.Painting(seeded(10), 280, 280, 1.0/3)
	g.set(core.SolvedPuzzle(g.puzzle.Goal()).Swap(8, 7).Swap(7, 4))
	if got := read(t, g.Picture, g.capture(), imagemap.Options{}).Puzzle; !reflect.DeepEqual(got, g.puzzle) {
		t.Errorf("read %v, want %v", got.Start(), g.Board)
	}
}

func TestReadKeepsAClearImpossibleBoard(t *testing.T) {
	g := newGame(5, core.Square(4))
	// Piece 2 becomes piece 1 with a dot, which makes them the most alike.
	twin := imaging.Paste(imaging.Crop(g.Picture, image.Rect(0, 0, 70, 70)), imaging.New(16, 16, color.White), image.Pt(28, 28))
	g.Picture = imaging.Paste(g.Picture, twin, image.Pt(70, 0))
	g.set(g.puzzle.Swap(g.Board.Find(7), g.Board.Find(12)))
	reading := read(t, g.Picture, g.capture(), imagemap.Options{})
	g.wantClear(t, reading)
	if a, b := g.Board.Find(1), g.Board.Find(2); reading.Confused != (imagemap.Pair{min(a, b), max(a, b)}) {
		t.Errorf("confused cells are %v, want %d and %d", reading.Confused, a, b)
	}
}

func TestReadDoubtsLookAlikes(t *testing.T) {
	g := newGame(6, core.Square(4))
	g.Picture = stage.Painting(seeded(6), 280, 280, 0.25)
	reading := read(t, g.Picture, g.capture(), imagemap.Options{})
	if !reading.Puzzle.Solvable() || !reflect.DeepEqual(reading.Same, [][]int{{1, 2, 3, 4}}) || len(reading.Doubts) != 4 {
		t.Fatalf("got %+v", reading)
	}
	for _, doubt := range reading.Doubts {
		if g.Board.At(doubt.Cell) > 4 || g.Board.At(doubt.RunnerUp) > 4 || doubt.RunnerUp == doubt.Cell {
			t.Errorf("%+v is not between two pieces of sky", doubt)
		}
	}
}

func TestReadDoubtsACoveredTile(t *testing.T) {
	g := newGame(7, core.Square(4))
	cell := g.Board.Find(6)
	row, col := g.Board.Size().RowCol(cell)
	capture := imaging.Paste(g.capture(), stage.Painting(seeded(70), 64, 64, 0), image.Pt(153+70*col, 53+70*row))
	doubts := read(t, g.Picture, capture, imagemap.Options{}).Doubts
	if !slices.ContainsFunc(doubts, func(d imagemap.Doubt) bool { return d.Cell == cell }) || len(doubts) > 2 {
		t.Errorf("doubts are %v, want cell %d", doubts, cell)
	}
}

func TestReadRefuses(t *testing.T) {
	g := newGame(8, core.Square(4))
	capture, q := g.capture(), g.Corners
	for _, c := range []struct {
		name             string
		picture, capture image.Image
		opts             imagemap.Options
		want             string
	}{
		{"another picture", stage.Painting(seeded(80), 200, 200, 0), capture, imagemap.Options{Quick: true}, "does not show"},
		{"the picture twice", g.Picture, g.Picture, imagemap.Options{}, "no board with a gap"},
		{"a blank capture", g.Picture, image.NewGray(image.Rect(0, 0, 90, 90)), imagemap.Options{}, "does not show"},
		{"an empty image", g.Picture, image.NewGray(image.Rectangle{}), imagemap.Options{}, "too small"},
		{"crossed corners", g.Picture, capture, imagemap.Options{Corners: imagemap.Quad{q[0], q[2], q[1], q[3]}}, "do not enclose"},
		{"not a number", g.Picture, capture, imagemap.Options{Corners: q.Scale(math.NaN())}, "do not enclose"},
		{"far corners", g.Picture, capture, imagemap.Options{Corners: q.Scale(9)}, "outside"},
		{"17x17", g.Picture, capture, imagemap.Options{Size: core.Square(17)}, "16"},
	} {
		_, err := imagemap.Read(t.Context(), c.picture, c.capture, c.opts)
		if r, ok := errors.AsType[*imagemap.Refusal](err); !ok || !strings.Contains(r.Problem, c.want) || r.Advice == "" {
			t.Errorf("%s: got %v, want %q", c.name, err, c.want)
		}
	}
}

func TestReadReportsProgressAndStopsWhenCancelled(t *testing.T) {
	g := newGame(9, core.Square(3))
	var reports []float64
	read(t, g.Picture, g.capture(), imagemap.Options{Progress: func(done float64) { reports = append(reports, done) }})
	if len(reports) < 3 || !slices.IsSorted(reports) || reports[len(reports)-1] != 1 {
		t.Errorf("progress was %v", reports)
	}
	for _, stopAt := range reports[:len(reports)-1] {
		ctx, cancel := context.WithCancel(t.Context())
		_, err := imagemap.Read(ctx, g.Picture, g.capture(), imagemap.Options{Progress: func(done float64) {
			if done >= stopAt {
				cancel()
			}
		}})
		if cancel(); !errors.Is(err, context.Canceled) {
			t.Errorf("cancelled at %v: got %v", stopAt, err)
		}
	}
}
