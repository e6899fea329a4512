package cli_test

import (
	"image"
	"math"
	"slices"
	"testing"

	"slidewise/app/picture/picturetest"
	"slidewise/core"
)

const roughCorners = "22,19,199,21,201,201,19,198"

// readArgs returns the arguments that read a 3x3 board from its screenshot.
func readArgs(t *testing.T, completed, shown *image.NRGBA, board string) []string {
	t.Helper()
	capture := picturetest.Capture(shown, picturetest.Board(t, board))
	return []string{
		"read", "--size", "3", "--corners", roughCorners,
		"--picture", picturetest.File(t, "picture.png", picturetest.PNG(t, completed)),
		picturetest.File(t, "capture.png", picturetest.PNG(t, capture)),
	}
}

func TestWhatIsReadCanBeSolved(t *testing.T) {
	const board, goal = "4 2 3/7 5 6/8 0 9", "0 2 3/4 5 6/7 8 9"
	picture := picturetest.Completed(t, 0)
	args := readArgs(t, picture, picture, board)
	expectText(t, run(t, "", args...).expect(t, 0), "Board: "+board, "Goal:  "+goal)
	inJSON := run(t, "", append(args, "--json")...).expect(t, 0)
	read := decode[answer](t, inJSON)
	if read.Size != "3x3" || !read.Solvable || read.Doubtful == nil || len(read.Corners) != 8 || math.Abs(read.Corners[4]-picturetest.Margin-picturetest.Side) > 3 {
		t.Errorf("got %s", inJSON)
	}
	solved := decode[answer](t, run(t, inJSON, "solve", "--json").expect(t, 0))
	if solved.verify(t); solved.Board.String() != board || solved.Goal.String() != goal {
		t.Errorf("got %+v", solved)
	}
}

func TestAnImpossibleReadingAndAnotherPicture(t *testing.T) {
	picture := picturetest.Completed(t, 0)
	expectText(t, run(t, "", readArgs(t, picture, picture, impossible)...).expect(t, 1), "Board: "+impossible, "likeliest mix-up")
	refused := run(t, "", append(readArgs(t, picturetest.Completed(t, 2), picture, impossible), "--json")...).expect(t, 2)
	expectText(t, decode[answer](t, refused).Error, "does not show")
}

func TestPiecesThatLookTheSameCanBeInterchangeable(t *testing.T) {
	picture := picturetest.WithSky(picturetest.Completed(t, 1), core.Square(3))
	args := readArgs(t, picture, picture, "4 1 3/2 0 6/7 5 8")
	expectText(t, run(t, "", args...).stdout, "look the same: 1 2 3", "add --interchangeable")
	inJSON := run(t, "", append(args, "--interchangeable", "--json")...).expect(t, 0)
	if read := decode[answer](t, inJSON); len(read.Same) != 1 || !slices.Equal(read.Same[0], []int{1, 2, 3}) || len(read.Doubtful) != 0 {
		t.Errorf("got %s", inJSON)
	}
	solved := decode[answer](t, run(t, inJSON, "solve", "--json").expect(t, 0))
	if solved.verify(t); solved.Board.String() != "4 1 1/1 0 6/7 5 8" || solved.Goal.String() != "1 1 1/4 5 6/7 8 0" {
		t.Errorf("got %+v", solved)
	}
}
