package cli_test

import (
	"image"
	"image/color"
	"image/draw"
	"math"
	"path/filepath"
	"slices"
	"testing"

	"github.com/disintegration/imaging"

	"slidewise/assets"
	"slidewise/core"
	"slidewise/imagemap"
)

// A screenshot has a 3x3 board of side pixels, with a margin round it.
const (
	side, margin = 300, 40
	roughCorners = "42,38,338,41,341,342,39,338"
)

func samplePicture(t *testing.T, index int) *image.NRGBA {
	t.Helper()
	picture, err := imagemap.Decode(assets.Pictures()[index].Data)
	if err != nil {
		t.Fatal(err)
	}
	return imaging.Fill(picture, side, side, imaging.Center, imaging.Linear)
}

func screenshot(t *testing.T, picture image.Image, text string) image.Image {
	t.Helper()
	board, err := core.ParseBoard(text)
	if err != nil {
		t.Fatal(err)
	}
	shot, pieces := imaging.New(side+2*margin, side+2*margin, color.Gray{30}), imagemap.Slice(picture, board.Size())
	for cell, label := range board.Labels() {
		if row, col := board.Size().RowCol(cell); label != core.Gap {
			shot = imaging.Paste(shot, pieces[label-1], image.Pt(margin+col*side/3, margin+row*side/3))
		}
	}
	return shot
}

// readArgs saves both images and returns the arguments that read them.
func readArgs(t *testing.T, picture, capture image.Image) []string {
	t.Helper()
	paths := []string{filepath.Join(t.TempDir(), "picture.png"), filepath.Join(t.TempDir(), "capture.png")}
	for i, img := range []image.Image{picture, capture} {
		if err := imaging.Save(img, paths[i]); err != nil {
			t.Fatal(err)
		}
	}
	return []string{"read", "--size", "3", "--corners", roughCorners, "--picture", paths[0], paths[1]}
}

func TestWhatIsReadCanBeSolved(t *testing.T) {
	const board, goal = "4 2 3/7 5 6/8 0 9", "0 2 3/4 5 6/7 8 9"
	picture := samplePicture(t, 0)
	args := readArgs(t, picture, screenshot(t, picture, board))
	expectText(t, run(t, "", args...).expect(t, 0), "Board: "+board, "Goal:  "+goal)
	inJSON := run(t, "", append(args, "--json")...).expect(t, 0)
	read := decode[answer](t, inJSON)
	if read.Size != "3x3" || !read.Solvable || read.Doubtful == nil || len(read.Corners) != 8 || math.Abs(read.Corners[4]-margin-side) > 3 {
		t.Errorf("got %s", inJSON)
	}
	solved := decode[answer](t, run(t, inJSON, "solve", "--json").expect(t, 0))
	if solved.verify(t); solved.Board.String() != board || solved.Goal.String() != goal {
		t.Errorf("got %+v", solved)
	}
}

func TestAnImpossibleReadingAndAnotherPicture(t *testing.T) {
	picture := samplePicture(t, 0)
	capture := screenshot(t, picture, impossible)
	expectText(t, run(t, "", readArgs(t, picture, capture)...).expect(t, 1), "Board: "+impossible, "likeliest mix-up")
	refused := run(t, "", append(readArgs(t, samplePicture(t, 2), capture), "--json")...).expect(t, 2)
	expectText(t, decode[answer](t, refused).Error, "does not show")
}

func TestPiecesThatLookTheSameCanBeInterchangeable(t *testing.T) {
	picture := samplePicture(t, 1)
	draw.Draw(picture, image.Rect(0, 0, 2*side/3, side/3), image.NewUniform(color.NRGBA{120, 170, 230, 255}), image.Point{}, draw.Src)
	args := readArgs(t, picture, screenshot(t, picture, "4 1 3/2 0 6/7 5 8"))
	expectText(t, run(t, "", args...).stdout, "look the same: 1 2", "add --interchangeable")
	inJSON := run(t, "", append(args, "--interchangeable", "--json")...).expect(t, 0)
	if read := decode[answer](t, inJSON); len(read.Same) != 1 || !slices.Equal(read.Same[0], []int{1, 2}) || len(read.Doubtful) != 0 {
		t.Errorf("got %s", inJSON)
	}
	solved := decode[answer](t, run(t, inJSON, "solve", "--json").expect(t, 0))
	if solved.verify(t); solved.Board.String() != "4 1 3/1 0 6/7 5 8" || solved.Goal.String() != "1 1 3/4 5 6/7 8 0" {
		t.Errorf("got %+v", solved)
	}
}
