package stage

import (
	"image"
	"image/color"
	"math"
	"math/rand/v2"
	"strconv"

	"golang.org/x/image/font"
	"golang.org/x/image/font/basicfont"
	"golang.org/x/image/math/fixed"

	"slidewise/core"
	"slidewise/imagemap/internal/geom"
	"slidewise/imagemap/internal/raster"
)

// Style is how a game draws its board. Lengths are in cells.
type Style struct {
	Frame, Gutter float64
	Inserted      bool // the gutters part the pieces, and do not cover them
	Round, Bevel  float64
	Numbers       float64 // the height of the number on each tile; small ones sit in a corner
	Shadow        float64 // that the tiles cast into the gap
	Grain         float64 // of the gap's surface, in levels of colour
	Wood, Gap     color.NRGBA
}

var (
	black = color.NRGBA{A: 255}
	white = color.NRGBA{R: 255, G: 255, B: 255, A: 255}
)

// AnyStyle makes up a game.
func AnyStyle(rng *rand.Rand) Style {
	sometimes := func(chance, low, high float64) float64 {
		if rng.Float64() > chance {
			return 0
		}
		return between(rng, low, high)
	}
	style := Style{
		Frame: sometimes(0.85, 0.03, 0.5), Gutter: sometimes(0.75, 0.01, 0.14), Inserted: rng.IntN(2) == 0,
		Round: sometimes(0.3, 0.05, 0.2), Bevel: sometimes(0.25, 0.03, 0.1), Numbers: sometimes(0.2, 0.2, 0.45),
		Shadow: sometimes(0.3, 0.05, 0.25), Grain: sometimes(0.2, 3, 15),
		Wood: mix(anyColour(rng), []color.NRGBA{black, black, white}[rng.IntN(3)], 0.7),
	}
	style.Gap = []color.NRGBA{style.Wood, style.Wood, anyColour(rng), black}[rng.IntN(4)]
	return style
}

// drawBoard paints the scene's board and frame, with two samples to a pixel.
func (s Scene) drawBoard(canvas *image.NRGBA) {
	size, view := s.Board.Size(), geom.ViewOf(s.Corners)
	cols, rows := float64(size.Cols), float64(size.Rows)
	width, _ := s.Corners.Sides()
	picture := raster.New(s.Picture)
	grain := float64(s.Picture.Rect.Dx()) / width / 2
	frame := s.Style.Frame
	outline := view.Part(-frame/cols, -frame/rows, 1+frame/cols, 1+frame/rows)
	paint(canvas, geom.Bounds(outline), func(x, y int, old color.NRGBA) color.NRGBA {
		var mean color.NRGBA
		for i := range 2 {
			u, v := view.Locate(geom.Point{X: float64(x) + 0.25 + float64(i)/2, Y: float64(y) + 0.25 + float64(i)/2})
			u, v = u*cols, v*rows
			sample := old
			if outside := max(-u, -v, u-cols, v-rows); outside < 0 {
				sample = s.cellColour(picture, grain, u, v)
			} else if outside < frame {
				sample = s.Style.Wood
			}
			mean = mix(mean, sample, 1/float64(i+1))
		}
		return mean
	})
}

// cellColour returns the colour at a place on the board, measured in cells.
func (s Scene) cellColour(picture *raster.Raster, grain, u, v float64) color.NRGBA {
	size, style := s.Board.Size(), s.Style
	label := s.Board.At(size.Cell(int(v), int(u)))
	u, v = u-math.Floor(u)-0.5, v-math.Floor(v)-0.5
	straight := (1-style.Gutter)/2 - style.Round
	depth := style.Round - math.Hypot(max(math.Abs(u)-straight, 0), max(math.Abs(v)-straight, 0)) -
		min(max(math.Abs(u), math.Abs(v))-straight, 0)
	switch {
	case depth < 0:
		return style.Wood
	case label == core.Gap:
		floor := mix(style.Gap, white, style.Grain*math.Sin(40*v+4*math.Sin(9*u))/128)
		return mix(floor, black, max(0, 1-(0.5+min(u, v))/(style.Shadow+1e-9))/2)
	case style.Numbers > 0.3 && inked(label, u/style.Numbers, v/style.Numbers),
		style.Numbers > 0 && style.Numbers <= 0.3 && inked(label, (u+0.25)/style.Numbers, (v+0.28)/style.Numbers):
		return white
	}
	if style.Inserted {
		u, v = u/(1-style.Gutter), v/(1-style.Gutter)
	}
	row, col := size.RowCol(label - 1)
	c := picture.Mean(geom.Point{
		X: (float64(col) + 0.5 + u) / float64(size.Cols) * float64(s.Picture.Rect.Dx()),
		Y: (float64(row) + 0.5 + v) / float64(size.Rows) * float64(s.Picture.Rect.Dy()),
	}, grain, grain)
	colour := color.NRGBA{R: level(float64(c[0])), G: level(float64(c[1])), B: level(float64(c[2])), A: 255}
	switch {
	case depth >= style.Bevel:
		return colour
	case u+v < 0:
		return mix(colour, white, 0.4)
	}
	return mix(colour, black, 0.4)
}

// inked reports whether a number of height 1 covers a place, measured from its centre.
func inked(label int, u, v float64) bool {
	digits, face := strconv.Itoa(label), basicfont.Face7x13
	dots := float64(face.Height)
	x, y := int(math.Floor(u*dots))+len(digits)*face.Advance/2, int(math.Floor(v*dots))+face.Height/2
	if x < 0 || x >= len(digits)*face.Advance || y < 0 || y >= face.Height {
		return false
	}
	_, mask, corner, _, _ := face.Glyph(fixed.Point26_6{}, rune(digits[x/face.Advance]))
	_, _, _, ink := mask.At(corner.X+x%face.Advance, corner.Y+y).RGBA()
	return ink > 0
}

// drawClutter paints panels, some with lines of text.
func drawClutter(canvas *image.NRGBA, rng *rand.Rand) {
	width, height := canvas.Rect.Dx(), canvas.Rect.Dy()
	fill(canvas, canvas.Rect, anyColour(rng))
	for range 14 {
		panel := image.Rect(0, 0, 20+rng.IntN(width/2), 10+rng.IntN(height/3)).
			Add(image.Pt(rng.IntN(width)-width/8, rng.IntN(height)-height/8))
		fill(canvas, panel, anyColour(rng))
		switch rng.IntN(5) {
		case 0:
			paste(canvas, panel, Painting(rng, 160, 120, 0))
		case 1, 2:
			pen := font.Drawer{Dst: canvas, Src: image.Black, Face: basicfont.Face7x13}
			for y := panel.Min.Y + 16; y < panel.Max.Y; y += 18 {
				pen.Dot = fixed.P(panel.Min.X+4, y)
				pen.DrawString("Moves 128   Best 64   Time 03:12")
			}
		}
	}
}
