package gridview

import (
	"image"
	"image/color"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"

	"slidewise/ui/internal/look"
)

// The grid lies on a picture, so these do not follow the theme.
var (
	chalk    = color.NRGBA{R: 255, G: 255, B: 255, A: 235}
	charcoal = color.NRGBA{A: 90}
)

const (
	shadeAlpha = 150
	shadeStep  = 2 // units to a pixel of the shade; the lines hide its steps
)

func (v *View) draw() {
	v.objects = nil
	v.add(&canvas.Rectangle{FillColor: theme.Color(look.Frame), CornerRadius: look.Radius},
		v.lens.origin.SubtractXY(rim, rim), v.lens.size.AddWidthHeight(2*rim, 2*rim))
	v.add(&v.photo, v.lens.origin, v.lens.size)
	v.drawShade()
	v.drawLines(charcoal, 2)
	v.drawLines(chalk, 0)
	v.drawCells()
	v.drawHandles()
	canvas.Refresh(v)
}

func (v *View) add(object fyne.CanvasObject, at fyne.Position, size fyne.Size) {
	object.Move(at)
	object.Resize(size)
	v.objects = append(v.objects, object)
}

// drawShade darkens what is left out: all around the grid, and a missing piece.
func (v *View) drawShade() {
	mask := image.NewRGBA(image.Rect(0, 0, max(1, int(v.lens.size.Width/shadeStep)), max(1, int(v.lens.size.Height/shadeStep))))
	stepX, stepY := v.lens.size.Width/float32(mask.Rect.Dx()), v.lens.size.Height/float32(mask.Rect.Dy())
	paint := func(o outline, inside bool, alpha uint8) {
		for y := range mask.Rect.Dy() {
			left, right := o.span(v.lens.origin.Y + (float32(y)+0.5)*stepY)
			for x := range mask.Rect.Dx() {
				if at := v.lens.origin.X + (float32(x)+0.5)*stepX; inside == (left <= at && at <= right) {
					mask.Pix[mask.PixOffset(x, y)+3] = alpha
				}
			}
		}
	}
	paint(v.lens.outline(v.scene.Corners), false, shadeAlpha)
	for cell, mark := range v.scene.Marks {
		if mark == Missing {
			paint(v.lens.outline(v.scene.Cell(cell)), true, shadeAlpha+40)
		}
	}
	v.shade.Image = mask
	v.shade.Refresh()
	v.add(&v.shade, v.lens.origin, v.lens.size)
}

func (v *View) drawLines(ink color.Color, wider float32) {
	corners, size := v.scene.Corners, v.scene.Size
	for col := 1; col < size.Cols; col++ {
		share := float64(col) / float64(size.Cols)
		v.line(v.Place(corners.At(share, 0)), v.Place(corners.At(share, 1)), ink, 1+wider)
	}
	for row := 1; row < size.Rows; row++ {
		share := float64(row) / float64(size.Rows)
		v.line(v.Place(corners.At(0, share)), v.Place(corners.At(1, share)), ink, 1+wider)
	}
	v.trace(v.lens.outline(corners), ink, 2+wider)
}

func (v *View) line(from, to fyne.Position, ink color.Color, width float32) {
	v.objects = append(v.objects, &canvas.Line{Position1: v.confine(from), Position2: v.confine(to), StrokeColor: ink, StrokeWidth: width})
}

// confine keeps a point in the widget when a board reaches past its image.
func (v *View) confine(p fyne.Position) fyne.Position {
	from, size := v.lens.origin, v.lens.size
	return fyne.NewPos(max(from.X-rim/2, min(p.X, from.X+size.Width+rim/2)), max(from.Y-rim/2, min(p.Y, from.Y+size.Height+rim/2)))
}

func (v *View) trace(o outline, ink color.Color, width float32) {
	for i := range o {
		v.line(o[i], o[(i+1)%4], ink, width)
	}
}

func (v *View) drawCells() {
	width, height := v.scene.Corners.Sides()
	side := float32(v.lens.scale * min(width/float64(v.scene.Size.Cols), height/float64(v.scene.Size.Rows)))
	tag := whole(float64(max(13, min(24, side*0.24))))
	for cell := range v.scene.Size.Cells() {
		corners := v.scene.Cell(cell)
		o, centre := v.lens.outline(corners), v.Place(corners.At(0.5, 0.5))
		switch mark := v.scene.Marks[cell]; {
		case mark == Missing && side >= 60:
			v.label("Missing", centre, 22, look.OnAccent, look.Accent)
		case mark == Missing:
			v.label("×", centre, max(12, min(22, side*0.7)), look.OnAccent, look.Accent)
		case mark != 0:
			v.drawDoubt(o, mark, tag)
		case v.scene.Numbers && side >= 36:
			v.label(strconv.Itoa(cell+1), o[0].AddXY(tag*0.5+9, tag*0.5+6), tag, look.OnAccent, look.Veil)
		}
	}
}

func (v *View) drawDoubt(o outline, mark Mark, tag float32) {
	var width float32 = 2
	if mark == Current {
		width = 5
	}
	v.trace(o, chalk, width+3)
	v.trace(o, theme.Color(look.Highlight), width)
	v.label("?", o[1].AddXY(-tag*0.5-4, tag*0.5+4), tag, look.Warn, look.WarnSoft)
}

func (v *View) label(text string, centre fyne.Position, height float32, ink, fill look.Colour) {
	style, textSize := fyne.TextStyle{Bold: true}, whole(float64(height*0.62))
	size := fyne.NewSize(max(height, fyne.MeasureText(text, textSize, style).Width+height*0.45), height)
	at := centre.SubtractXY(size.Width/2, size.Height/2)
	v.add(&canvas.Rectangle{FillColor: theme.Color(fill), CornerRadius: height / 4}, at, size)
	v.add(&canvas.Text{Text: text, Color: theme.Color(ink), TextSize: textSize, TextStyle: style, Alignment: fyne.TextAlignCenter}, at, size)
}

func (v *View) drawHandles() {
	o := v.lens.outline(v.scene.Corners)
	for i, from := range o {
		to := o[(i+1)%4]
		size := fyne.NewSize(26, 7)
		if steep(from, to) {
			size = fyne.NewSize(7, 26)
		}
		middle := v.confine(fyne.NewPos((from.X+to.X)/2, (from.Y+to.Y)/2))
		grip := &canvas.Rectangle{FillColor: color.White, StrokeColor: charcoal, StrokeWidth: 1, CornerRadius: 3.5}
		v.add(grip, middle.SubtractXY(size.Width/2, size.Height/2), size)
	}
	for i, knob := range v.knobs {
		v.add(knob, v.confine(o[i]).SubtractXY(knobSide/2, knobSide/2), fyne.NewSquareSize(knobSide))
	}
}

func steep(from, to fyne.Position) bool {
	return max(to.Y-from.Y, from.Y-to.Y) > max(to.X-from.X, from.X-to.X)
}
