package stage

import (
	"image"
	"math/rand/v2"

	"github.com/disintegration/imaging"

	"slidewise/core"
	"slidewise/imagemap/internal/geom"
)

// Kind is a sort of capture.
type Kind string

// The kinds of Trial.
const (
	Screen   Kind = "screen"   // a whole window or a phone's screen
	Tight    Kind = "tight"    // cropped to the board
	Camera   Kind = "camera"   // a photo
	Marked   Kind = "marked"   // a photo, with the size and rough corners given
	Solved   Kind = "solved"   // the completed picture is a screenshot of the solved board
	Large    Kind = "large"    // 9 to 16 tiles on a side
	Mismatch Kind = "mismatch" // the capture shows another picture
)

// Kinds lists them all.
var Kinds = []Kind{Screen, Tight, Camera, Marked, Solved, Large, Mismatch}

// Trial is a pair of images, and the puzzle that they show.
type Trial struct {
	Picture, Capture *image.NRGBA
	Puzzle           core.Puzzle
	Scene            Scene
	Rough            geom.Quad // set if the kind is Marked
}

// NewTrial makes up a game, a picture and a scramble. About half of the
// pictures are taken from the photos, if there are any.
func NewTrial(kind Kind, seed uint64, photos []*image.NRGBA) Trial {
	rng := rand.New(rand.NewPCG(seed, uint64(kind[0])<<8|uint64(kind[1])))
	size, canvas := anySize(rng), []image.Point{{1100, 760}, {900, 900}, {620, 1200}}[rng.IntN(3)]
	if kind == Large {
		size.Cols = 9 + rng.IntN(8)
		size.Rows, canvas = max(9, size.Cols-rng.IntN(3)), image.Pt(1500, 1200)
	}
	t := Trial{Picture: anyPicture(rng, size, photos), Puzzle: anyPuzzle(rng, size)}
	shown := t.Picture
	if rng.IntN(5) == 0 && shown.Rect.Dx()*size.Rows != shown.Rect.Dy()*size.Cols {
		shown = imaging.Fill(shown, 64*size.Cols, 64*size.Rows, imaging.Center, imaging.Linear)
	}
	if kind == Camera || kind == Marked {
		t.Scene = Photo(rng, shown, t.Puzzle.Start(), canvas)
	} else {
		t.Scene = Screenshot(rng, shown, t.Puzzle.Start(), canvas)
		t.Scene.Quality = []int{0, 90, 70}[rng.IntN(3)]
	}
	t.Scene.Preview = kind != Tight && rng.IntN(4) == 0
	window := rng.Uint64()
	t.Capture = t.Scene.Draw(rand.New(rand.NewPCG(window, 0)))
	switch kind {
	case Tight:
		board := geom.Bounds(t.Scene.Corners).Inset(-rng.IntN(2) * rng.IntN(12))
		t.Capture, t.Scene.Corners = imaging.Crop(t.Capture, board), geom.Rect(geom.Bounds(t.Scene.Corners).Sub(board.Min))
	case Marked:
		t.Rough = Roughly(rng, t.Scene.Corners, 0.03)
	case Solved:
		solved := t.Scene
		solved.Board = t.Puzzle.Goal()
		part := geom.Bounds(solved.Corners).Inset(-rng.IntN(300)).Intersect(image.Rectangle{Max: canvas})
		t.Picture = imaging.Crop(solved.Draw(rand.New(rand.NewPCG(window, 0))), part)
	case Mismatch:
		t.Picture = []*image.NRGBA{imaging.FlipV(t.Picture), Cartoon(rng, 400, 400), Painting(rng, 400, 400, 0)}[rng.IntN(3)]
	}
	return t
}

func anySize(rng *rand.Rand) core.Size {
	size := core.Square([]int{3, 3, 4, 4, 4, 5, 5, 6, 7, 8}[rng.IntN(10)])
	if rng.IntN(3) == 0 {
		size.Rows = max(2, size.Rows+rng.IntN(5)-2)
	}
	return size
}

func anyPicture(rng *rand.Rand, size core.Size, photos []*image.NRGBA) *image.NRGBA {
	width, height := 480, []int{480, 480, 360, 600}[rng.IntN(4)]
	if choice := rng.IntN(1 << 20); len(photos) > 0 && choice%2 == 0 {
		return imaging.Fill(photos[choice/2%len(photos)], width, height, imaging.Center, imaging.Linear)
	}
	switch rng.IntN(7) {
	case 0:
		return Numerals(rng, size)
	case 1, 2, 3:
		return Cartoon(rng, width, height)
	case 4:
		return Painting(rng, width, height, 0.3)
	}
	return Painting(rng, width, height, 0)
}

// anyPuzzle is sometimes nearly solved, which leaves few seams to go by.
func anyPuzzle(rng *rand.Rand, size core.Size) core.Puzzle {
	last := size.Cells() - 1
	goal := core.GoalWithout(size, []int{last, last, last, 0, rng.IntN(last)}[rng.IntN(5)])
	if rng.IntN(8) == 0 {
		return core.Walk(goal, 12, rng)
	}
	return core.Shuffle(goal, rng)
}
