package sheet

import (
	"bytes"
	"image"
	"image/color"
	"image/jpeg"
	"strconv"

	"codeberg.org/go-pdf/fpdf"
	"github.com/disintegration/imaging"

	"slidewise/core"
	"slidewise/core/notation"
)

// tileLook is the colours of a numbered tile.
type tileLook struct{ fill, number colour }

var (
	plainTile = tileLook{white, ink}
	homeTile  = tileLook{paleGreen, green}
	chipTile  = tileLook{sand, ink}
)

var asJPEG = fpdf.ImageOptions{ImageType: "jpg"}

// embedPieces stores each piece once, under its label, at about 300 dots an
// inch on the largest board.
func (p *printer) embedPieces() error {
	size := p.Puzzle.Size()
	pixels := 1000 / max(size.Cols, size.Rows)
	for cell, piece := range p.Pieces {
		label := p.Puzzle.Goal().At(cell)
		if label == core.Gap {
			continue
		}
		small := imaging.Fit(piece, pixels, pixels, imaging.Linear)
		width, height := small.Rect.Dx(), small.Rect.Dy()
		p.tileShape = min(max(float64(width)/float64(height), 0.5), 2)
		opaque := imaging.Overlay(imaging.New(width, height, color.White), small, image.Point{}, 1)
		var file bytes.Buffer
		if err := jpeg.Encode(&file, opaque, &jpeg.Options{Quality: 88}); err != nil {
			return err
		}
		p.pdf.RegisterImageOptionsReader(strconv.Itoa(label), asJPEG, &file)
	}
	return p.pdf.Error()
}

// boardExtent returns the width and height of a board that fits a square.
func (p *printer) boardExtent(side float64) (width, height float64) {
	size := p.Puzzle.Size()
	return fit(p.tileShape*float64(size.Cols)/float64(size.Rows), side)
}

func (p *printer) board(at box, b core.Board) {
	size := b.Size()
	gutter := min(at.w/float64(size.Cols), at.h/float64(size.Rows)) * 0.035
	p.fill(at, 5*gutter, frame)
	inner := at.inset(gutter)
	width, height := inner.w/float64(size.Cols), inner.h/float64(size.Rows)
	for cell, label := range b.Labels() {
		row, col := size.RowCol(cell)
		place := box{inner.x + float64(col)*width, inner.y + float64(row)*height, width, height}.inset(gutter)
		switch label {
		case core.Gap:
			p.fill(place, 3*gutter, ink)
		case p.Puzzle.Goal().At(cell):
			p.tile(place, label, homeTile)
		default:
			p.tile(place, label, plainTile)
		}
	}
}

// tile draws a number, or a piece with its number in the corner.
func (p *printer) tile(at box, label int, look tileLook) {
	number := strconv.Itoa(notation.Number(label, p.Style.FromZero))
	side := min(at.w, at.h)
	if p.Pieces == nil {
		p.fill(at, side*0.12, look.fill)
		p.text(at.inset(side*0.05), "C", font{size: side * 1.45, bold: true, colour: look.number}, number)
		return
	}
	p.pdf.ImageOptions(strconv.Itoa(label), at.x, at.y, at.w, at.h, false, asJPEG, 0, "")
	if side < 3.5 {
		return // a number would hide the piece
	}
	height := min(max(side*0.27, 1.8), 3.6)
	badge := box{at.x, at.y, height * (0.35 + 0.48*float64(len(number))), height}
	p.fill(badge, 0, look.fill)
	p.text(badge, "C", font{size: height * 2.3, bold: true, colour: look.number}, number)
}
