// Package stage draws seeded screenshots and photos of picture puzzles, whose
// right reading is therefore known. Only tests use it.
package stage

import (
	"bytes"
	"image"
	"image/color"
	"image/jpeg"
	"math"
	"math/rand/v2"

	"github.com/disintegration/imaging"

	"slidewise/core"
	"slidewise/imagemap/internal/geom"
)

// Scene is a board somewhere in a cluttered window.
type Scene struct {
	Picture *image.NRGBA
	Board   core.Board // labelled by place in Picture
	Style   Style
	Canvas  image.Point
	Corners geom.Quad
	Preview bool // the completed picture is shown too
	Camera  bool // uneven light, a colour cast, blur and noise
	Quality int  // of JPEG compression; 0 for none
}

// Screenshot makes up a game, and a place for its board on the canvas.
func Screenshot(rng *rand.Rand, picture *image.NRGBA, board core.Board, canvas image.Point) Scene {
	aspect := float64(picture.Rect.Dx()) / float64(picture.Rect.Dy())
	width := min(float64(canvas.X), float64(canvas.Y)*aspect) * between(rng, 0.4, 0.75)
	place := image.Rect(0, 0, int(width), int(width/aspect))
	room := canvas.Sub(place.Max)
	offset := image.Pt(room.X/4+rng.IntN(room.X/2), room.Y/4+rng.IntN(room.Y/2))
	return Scene{Picture: picture, Board: board, Style: AnyStyle(rng), Canvas: canvas, Corners: geom.Rect(place.Add(offset))}
}

// Photo is like Screenshot, but taken askew with a camera.
func Photo(rng *rand.Rand, picture *image.NRGBA, board core.Board, canvas image.Point) Scene {
	scene := Screenshot(rng, picture, board, canvas)
	scene.Camera, scene.Quality = true, 55+rng.IntN(35)
	centre := scene.Corners.At(0.5, 0.5)
	sin, cos := math.Sincos(between(rng, -0.2, 0.2))
	for i, p := range Roughly(rng, scene.Corners, 0.07) {
		x, y := p.X-centre.X, p.Y-centre.Y
		scene.Corners[i] = geom.Point{X: centre.X + x*cos - y*sin, Y: centre.Y + x*sin + y*cos}
	}
	return scene
}

// Roughly moves each corner by up to a share of the width and the height.
func Roughly(rng *rand.Rand, corners geom.Quad, share float64) geom.Quad {
	width, height := corners.Sides()
	for i := range corners {
		corners[i].X += between(rng, -share, share) * width
		corners[i].Y += between(rng, -share, share) * height
	}
	return corners
}

// Draw returns the capture.
func (s Scene) Draw(rng *rand.Rand) *image.NRGBA {
	canvas := image.NewNRGBA(image.Rectangle{Max: s.Canvas})
	drawClutter(canvas, rng)
	if s.Preview {
		s.drawPreview(canvas)
	}
	s.drawBoard(canvas)
	if s.Camera {
		canvas = photograph(canvas, rng)
	}
	if s.Quality == 0 {
		return canvas
	}
	var file bytes.Buffer
	if err := jpeg.Encode(&file, canvas, &jpeg.Options{Quality: s.Quality}); err != nil {
		panic(err)
	}
	compressed, err := jpeg.Decode(&file)
	if err != nil {
		panic(err)
	}
	return imaging.Clone(compressed)
}

// drawPreview uses the top corner that is further from the board.
func (s Scene) drawPreview(canvas *image.NRGBA) {
	board := geom.Bounds(s.Corners)
	width := min(max(board.Min.X, s.Canvas.X-board.Max.X)*3/4, board.Dx()*2/3)
	place := image.Rect(8, 8, 8+width, 8+width*s.Picture.Rect.Dy()/s.Picture.Rect.Dx())
	if board.Min.X < s.Canvas.X-board.Max.X {
		place = place.Add(image.Pt(s.Canvas.X-width-16, 0))
	}
	paste(canvas, place, s.Picture)
}

func photograph(scene *image.NRGBA, rng *rand.Rand) *image.NRGBA {
	photo := imaging.Blur(scene, between(rng, 0.5, 1.5))
	var response [3][256]float64
	gamma, haze := between(rng, 0.8, 1.25), between(rng, 0, 20)
	for c := range response {
		cast := between(rng, 0.8, 1.1)
		for value := range response[c] {
			response[c][value] = haze + cast*255*math.Pow(float64(value)/255, gamma)
		}
	}
	lampX, lampY, falloff := rng.Float64(), rng.Float64(), between(rng, 0.2, 1.2)
	glareX, glareY, glare := rng.Float64(), rng.Float64(), max(0, between(rng, -0.7, 0.35))
	noise, greying := between(rng, 2, 10), between(rng, 0, 0.25)
	paint(photo, photo.Rect, func(x, y int, old color.NRGBA) color.NRGBA {
		dx, dy := float64(x)/float64(photo.Rect.Dx())-lampX, float64(y)/float64(photo.Rect.Dy())-lampY
		light := 1 / (1 + falloff*(dx*dx+dy*dy))
		old = mix(old, color.NRGBA{R: old.G, G: old.G, B: old.G}, greying)
		dx, dy = float64(x)/float64(photo.Rect.Dx())-glareX, float64(y)/float64(photo.Rect.Dy())-glareY
		old = mix(old, white, glare/(1+40*(dx*dx+dy*dy)))
		sense := func(c int, value uint8) uint8 { return level(response[c][value]*light + between(rng, -noise, noise)) }
		return color.NRGBA{R: sense(0, old.R), G: sense(1, old.G), B: sense(2, old.B), A: 255}
	})
	return photo
}
