package sheet

import (
	"bytes"
	"compress/zlib"
	"errors"
	"image"
	"image/color"
	"io"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/disintegration/imaging"

	"slidewise/core"
	"slidewise/core/notation"
	"slidewise/core/solve"
)

// scrambled returns a sheet whose route undoes a random walk.
func scrambled(size core.Size, moves int) Sheet {
	rng := rand.New(rand.NewPCG(1, 2))
	puzzle := core.SolvedPuzzle(core.Standard.Goal(size))
	var walk core.Route
	for len(walk) < moves {
		m := core.Moves()[rng.IntN(4)]
		if next, err := puzzle.Follow(core.Route{m}); err == nil {
			puzzle, walk = next, append(walk, m)
		}
	}
	return Sheet{Puzzle: puzzle, Route: walk.Reversed()}
}

// printed returns the PDF of a sheet, and its texts in the order they are drawn.
func printed(t *testing.T, s Sheet) (pdf []byte, texts string) {
	t.Helper()
	var file bytes.Buffer
	if err := Write(&file, s); err != nil {
		t.Fatal(err)
	}
	shown := regexp.MustCompile(`(?s)Td \((.*?)\) ?Tj`)
	for _, stream := range bytes.Split(file.Bytes(), []byte("stream\n")) {
		inflated, err := zlib.NewReader(bytes.NewReader(stream))
		if err != nil {
			continue // not a page
		}
		page, _ := io.ReadAll(inflated)
		for _, match := range shown.FindAllSubmatch(page, -1) {
			texts += strings.ReplaceAll(string(match[1]), "\x00", "") + "|" // UTF-16, nearly all of it ASCII
		}
	}
	return file.Bytes(), texts
}

func TestSheetShowsStartMovesAndResultInTheUsersNumbers(t *testing.T) {
	start, _ := core.ParseBoard("1 2 3/0 4 5")
	puzzle, _ := core.NewPuzzle(start, core.Standard.Goal(start.Size()))
	_, texts := printed(t, Sheet{
		Puzzle: puzzle,
		Route:  core.Route{core.Left, core.Left},
		Style:  notation.Style{Metric: core.Clicks, Direction: notation.OfGap, FromZero: true},
		Stages: []solve.Stage{{Name: "Bottom row", Moves: 2}},
	})
	for _, want := range []string{"1 click, counting", "the way the gap moves", "|0|1|2|3|4|Click 1|Bottom row|1|4|\xd72|"} {
		if !strings.Contains(texts, want) {
			t.Errorf("no %q in %q", want, texts)
		}
	}
}

func TestGroupsHoldEveryStepOnceAndFitAPage(t *testing.T) {
	for side := core.MinSide; side <= core.MaxSide; side++ {
		for _, metric := range []core.Metric{core.Tiles, core.Clicks} {
			s := scrambled(core.Square(side), 1000)
			s.Style.Metric = metric
			for moves := range 40 {
				s.Stages = append(s.Stages, solve.Stage{Name: "Stage", Moves: moves})
			}
			p := printer{Sheet: s, format: formatFor(s.Puzzle.Size(), metric == core.Clicks)}
			steps, moves := 0, 0
			for _, g := range p.groups() {
				if g.firstMove() != moves || g[0].number != steps+1 || g.height(p.lineHeight()) > contentEnd/2 {
					t.Fatalf("side %d, %s: after %d steps comes %q, %g mm high", side, metric, steps, g.title(metric), g.height(p.lineHeight()))
				}
				moves = g.endMove()
				for _, l := range g {
					steps += len(l.steps)
				}
			}
			if moves != len(s.Route) || steps != s.Route.Cost(metric) {
				t.Errorf("side %d, %s: the groups hold %d moves in %d steps", side, metric, moves, steps)
			}
		}
	}
}

func TestEachPieceIsStoredOnceHoweverManyPages(t *testing.T) {
	s := scrambled(core.Square(3), 400)
	for cell := range 8 {
		s.Pieces = append(s.Pieces, imaging.New(30, 20, color.Gray{Y: uint8(30 * cell)}))
	}
	s.Pieces = append(s.Pieces, nil) // the gap's
	pdf, texts := printed(t, s)
	if images := bytes.Count(pdf, []byte("/Subtype /Image")); images != 8 || !strings.Contains(texts, "Page 3") {
		t.Errorf("got %d images on %d pages", images, strings.Count(texts, "Page "))
	}
}

func TestWriteRefusesWhatDoesNotFit(t *testing.T) {
	s := scrambled(core.Square(2), 0)
	s.Route = core.Route{core.Up}
	if _, ok := errors.AsType[*core.IllegalMoveError](Write(io.Discard, s)); !ok {
		t.Error("printed an illegal move")
	}
	s.Route, s.Pieces = nil, slices.Repeat([]image.Image{image.Black}, 3)
	if Write(io.Discard, s) == nil {
		t.Error("printed a 2x2 board with three pieces")
	}
}
