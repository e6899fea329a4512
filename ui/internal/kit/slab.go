package kit

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
)

// Slab is a rounded rectangle that is cheap to draw. Without a graphics card,
// each pixel of Fyne's own costs several of a square one, so a large Slab is
// round only at its two ends.
type Slab struct {
	EdgeWidth float32

	top, bottom, middle, left, right canvas.Rectangle
}

// Objects returns the parts, in the order of drawing.
func (s *Slab) Objects() []fyne.CanvasObject {
	return []fyne.CanvasObject{&s.top, &s.bottom, &s.middle, &s.left, &s.right}
}

// Draw places and colours the parts.
func (s *Slab) Draw(at fyne.Position, size fyne.Size, radius float32, fill, edge color.Color) {
	place := func(part *canvas.Rectangle, x, y, width, height float32, colour color.Color) {
		part.FillColor = colour
		part.Move(at.AddXY(x, y))
		part.Resize(fyne.NewSize(width, height))
	}
	for _, end := range []*canvas.Rectangle{&s.top, &s.bottom} {
		end.CornerRadius, end.StrokeColor, end.StrokeWidth = radius, edge, s.EdgeWidth
	}
	inset := float32(int(radius) + 2)
	_, _, _, alpha := fill.RGBA()
	whole := radius == 0 || size.Height < 8*inset || alpha != 0xFFFF // the parts overlap
	s.bottom.Hidden, s.middle.Hidden, s.left.Hidden, s.right.Hidden = whole, whole, whole, whole
	if whole {
		place(&s.top, 0, 0, size.Width, size.Height, fill)
	} else {
		between := size.Height - 2*inset
		place(&s.top, 0, 0, size.Width, 2*inset, fill)
		place(&s.bottom, 0, between, size.Width, 2*inset, fill)
		place(&s.middle, 0, inset, size.Width, between, fill)
		place(&s.left, 0, inset, s.EdgeWidth, between, edge)
		place(&s.right, size.Width-s.EdgeWidth, inset, s.EdgeWidth, between, edge)
	}
}
