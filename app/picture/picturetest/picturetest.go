// Package picturetest draws completed pictures, and captures of their boards.
package picturetest

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"os"
	"path/filepath"
	"testing"

	"github.com/disintegration/imaging"

	"slidewise/assets"
	"slidewise/core"
	"slidewise/imagemap"
)

// The side of a completed picture, and the room around a board in its capture.
const (
	Side   = 180
	Margin = 20
)

// Completed returns the square middle of one of the bundled pictures.
func Completed(t *testing.T, index int) *image.NRGBA {
	t.Helper()
	img, err := imagemap.Decode(assets.Pictures()[index].Data)
	if err != nil {
		t.Fatal(err)
	}
	return imaging.Fill(img, Side, Side, imaging.Center, imaging.Box)
}

// WithSky returns a picture whose top row of pieces is one plain colour.
func WithSky(picture *image.NRGBA, size core.Size) *image.NRGBA {
	sky := imaging.New(picture.Rect.Dx(), picture.Rect.Dy()/size.Rows, color.NRGBA{R: 120, G: 180, B: 240, A: 255})
	return imaging.Paste(picture, sky, image.Point{})
}

// Capture returns a screenshot of a game that shows a board of a picture.
func Capture(picture *image.NRGBA, board core.Board) *image.NRGBA {
	screen := imaging.New(picture.Rect.Dx()+2*Margin, picture.Rect.Dy()+2*Margin, color.Gray{Y: 235})
	draw.Draw(screen, screen.Rect.Inset(Margin-1), image.NewUniform(color.Gray{Y: 20}), image.Point{}, draw.Src)
	pieces := imagemap.Slice(picture, board.Size())
	for cell, label := range board.Labels() {
		if label == core.Gap {
			continue
		}
		row, col := board.Size().RowCol(cell)
		at := image.Pt(Margin+col*picture.Rect.Dx()/board.Size().Cols, Margin+row*picture.Rect.Dy()/board.Size().Rows)
		draw.Draw(screen, pieces[label-1].Rect.Add(at).Inset(1), pieces[label-1], image.Pt(1, 1), draw.Src)
	}
	return screen
}

// Board parses a board such as "1 2/3 0".
func Board(t *testing.T, text string) core.Board {
	t.Helper()
	board, err := core.ParseBoard(text)
	if err != nil {
		t.Fatal(err)
	}
	return board
}

// PNG encodes an image.
func PNG(t *testing.T, img image.Image) []byte {
	t.Helper()
	var file bytes.Buffer
	if err := png.Encode(&file, img); err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

// File writes data to a temporary file with a name, and returns its path.
func File(t *testing.T, name string, data []byte) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, data, 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}
