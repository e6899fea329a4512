package stage

import (
	"image"
	"image/color"
	"image/draw"
	"math"
	"math/rand/v2"

	"github.com/disintegration/imaging"

	"slidewise/core"
)

// Painting makes up a picture: round shapes on clouds of colour, below a plain
// sky that takes the given share of the height.
func Painting(rng *rand.Rand, width, height int, sky float64) *image.NRGBA {
	clouds := image.NewNRGBA(image.Rect(0, 0, 7, 7))
	for i := range 49 {
		clouds.SetNRGBA(i%7, i/7, anyColour(rng))
	}
	img := imaging.Resize(clouds, width, height, imaging.Linear)
	for range 150 {
		radius := between(rng, 0.01, 0.06) * float64(width)
		cx, cy, colour := rng.IntN(width), rng.IntN(height), anyColour(rng)
		reach := image.Rect(cx, cy, cx, cy).Inset(-int(radius) - 1)
		paint(img, reach, func(x, y int, old color.NRGBA) color.NRGBA {
			if float64((x-cx)*(x-cx)+(y-cy)*(y-cy)) > radius*radius {
				return old
			}
			return mix(old, colour, 0.7)
		})
	}
	fill(img, image.Rect(0, 0, width, int(sky*float64(height))), color.NRGBA{R: 120, G: 170, B: 230, A: 255})
	return img
}

// Cartoon makes up a landscape in few colours: a banded sky, plain hills and
// some blocks. Many of its pieces differ little, or not at all.
func Cartoon(rng *rand.Rand, width, height int) *image.NRGBA {
	img := image.NewNRGBA(image.Rect(0, 0, width, height))
	zenith, horizon := anyColour(rng), anyColour(rng)
	paint(img, img.Rect, func(_, y int, _ color.NRGBA) color.NRGBA { return mix(zenith, horizon, float64(12*y/height)/11) })
	for hill := range 4 {
		colour, phase, waves := anyColour(rng), between(rng, 0, 7), between(rng, 3, 9)
		paint(img, img.Rect, func(x, y int, old color.NRGBA) color.NRGBA {
			if float64(y)/float64(height) < 0.4+0.16*float64(hill)+0.1*math.Sin(phase+waves*float64(x)/float64(width)) {
				return old
			}
			return colour
		})
		for range 5 {
			block := image.Rect(0, 0, 4+rng.IntN(width/6), 4+rng.IntN(height/4))
			fill(img, block.Add(image.Pt(rng.IntN(width), rng.IntN(height))), anyColour(rng))
		}
	}
	return img
}

// Numerals draws the classic toy: tiles that differ only in their numbers.
func Numerals(rng *rand.Rand, size core.Size) *image.NRGBA {
	const side = 80
	img := image.NewNRGBA(image.Rect(0, 0, side*size.Cols, side*size.Rows))
	paper := mix(anyColour(rng), white, 0.6)
	paint(img, img.Rect, func(x, y int, _ color.NRGBA) color.NRGBA {
		if inked(1+size.Cell(y/side, x/side), 2*float64(x%side)/side-1, 2*float64(y%side)/side-1) {
			return black
		}
		return paper
	})
	return img
}

func paint(img *image.NRGBA, area image.Rectangle, colourAt func(x, y int, old color.NRGBA) color.NRGBA) {
	area = area.Intersect(img.Rect)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			img.SetNRGBA(x, y, colourAt(x, y, img.NRGBAAt(x, y)))
		}
	}
}

func fill(img *image.NRGBA, area image.Rectangle, colour color.NRGBA) {
	paint(img, area, func(int, int, color.NRGBA) color.NRGBA { return colour })
}

func paste(img *image.NRGBA, area image.Rectangle, source image.Image) {
	draw.Draw(img, area, imaging.Resize(source, area.Dx(), area.Dy(), imaging.Linear), image.Point{}, draw.Over)
}

func mix(a, b color.NRGBA, share float64) color.NRGBA {
	blend := func(a, b uint8) uint8 { return level(float64(a) + share*(float64(b)-float64(a))) }
	return color.NRGBA{R: blend(a.R, b.R), G: blend(a.G, b.G), B: blend(a.B, b.B), A: 255}
}

func level(value float64) uint8 { return uint8(min(max(value+0.5, 0), 255)) }

func anyColour(rng *rand.Rand) color.NRGBA {
	return color.NRGBA{R: uint8(rng.IntN(256)), G: uint8(rng.IntN(256)), B: uint8(rng.IntN(256)), A: 255}
}

func between(rng *rand.Rand, low, high float64) float64 { return low + (high-low)*rng.Float64() }
