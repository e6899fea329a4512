package sheet

import (
	"bytes"

	"codeberg.org/go-pdf/fpdf"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/goregular"

	"slidewise/core"
)

type colour struct{ r, g, b int }

// The window's light colours, with a pale frame to spare the printer's ink.
var (
	white     = colour{255, 255, 255}
	ink       = colour{34, 38, 46}
	muted     = colour{104, 110, 120}
	frame     = colour{196, 199, 205}
	sand      = colour{236, 233, 224}
	blue      = colour{37, 99, 235}
	green     = colour{26, 107, 62}
	paleGreen = colour{220, 239, 226}
)

type font struct {
	size   float64 // in points
	bold   bool
	colour colour
}

var heading = font{size: 10, bold: true, colour: ink}

type box struct{ x, y, w, h float64 }

func (b box) inset(by float64) box { return box{b.x + by, b.y + by, b.w - 2*by, b.h - 2*by} }

// fit returns the largest extent of a shape, width over height, within a square.
func fit(shape, side float64) (width, height float64) {
	return side * min(shape, 1), side * min(1/shape, 1)
}

// pen draws the sheet's few shapes.
type pen struct{ pdf *fpdf.Fpdf }

const typeface = "go" // fpdf cannot embed the window's Inter, whose outlines are not TrueType

func newPen() pen {
	pdf := fpdf.New("P", "mm", "A4", "")
	pdf.SetCreator("Slidewise", true)
	pdf.SetAutoPageBreak(false, 0)
	pdf.SetCellMargin(0)
	// fpdf pads tables in place when it cuts a font down, so it gets copies.
	pdf.AddUTF8FontFromBytes(typeface, "", bytes.Clone(goregular.TTF))
	pdf.AddUTF8FontFromBytes(typeface, "B", bytes.Clone(gobold.TTF))
	return pen{pdf}
}

// text writes one line, aligned "L", "C" or "R", and smaller if it would not fit.
func (p pen) text(at box, align string, f font, text string) {
	style := ""
	if f.bold {
		style = "B"
	}
	p.pdf.SetFont(typeface, style, f.size)
	if width := p.pdf.GetStringWidth(text); width > at.w {
		p.pdf.SetFontSize(f.size * at.w / width)
	}
	p.pdf.SetTextColor(f.colour.r, f.colour.g, f.colour.b)
	p.pdf.SetXY(at.x, at.y+f.size*0.025) // fpdf centres lower-case letters, and digits are taller
	p.pdf.CellFormat(at.w, at.h, text, "", 0, align+"M", false, 0, "")
}

func (p pen) fill(at box, radius float64, c colour) {
	p.pdf.SetFillColor(c.r, c.g, c.b)
	if radius < 0.6 { // too slight to see, and thousands of curves make a heavy file
		p.pdf.Rect(at.x, at.y, at.w, at.h, "F")
		return
	}
	p.pdf.RoundedRect(at.x, at.y, at.w, at.h, radius, "1234", "F")
}

func (p pen) outline(at box, radius float64) {
	p.pdf.SetDrawColor(frame.r, frame.g, frame.b)
	p.pdf.RoundedRect(at.x, at.y, at.w, at.h, radius, "1234", "D")
}

// arrow draws an arrow of a length, centred on a point.
func (p pen) arrow(x, y, length float64, way core.Move, c colour) {
	outline := [][2]float64{{-.5, -.11}, {0, -.11}, {0, -.38}, {.5, 0}, {0, .38}, {0, .11}, {-.5, .11}}
	down, right := way.Offset()
	dx, dy := float64(right)*length, float64(down)*length
	points := make([]fpdf.PointType, len(outline))
	for i, point := range outline {
		along, across := point[0], point[1]
		points[i] = fpdf.PointType{X: x + along*dx - across*dy, Y: y + along*dy + across*dx}
	}
	p.pdf.SetFillColor(c.r, c.g, c.b)
	p.pdf.Polygon(points, "F")
}
