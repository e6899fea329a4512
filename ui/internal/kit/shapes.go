package kit

import (
	"image"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"slidewise/ui/internal/look"
)

// Plate is a rounded rectangle in theme colours.
type Plate struct {
	widget.BaseWidget
	radius, edgeWidth float32
	fill, edge        look.Colour
}

// NewPlate returns a plate with a thin edge.
func NewPlate(fill, edge look.Colour, radius float32) *Plate {
	p := &Plate{fill: fill, edge: edge, radius: radius, edgeWidth: 1}
	p.ExtendBaseWidget(p)
	return p
}

// Set changes the colours.
func (p *Plate) Set(fill, edge look.Colour) {
	if fill != p.fill || edge != p.edge {
		p.fill, p.edge = fill, edge
		p.Refresh()
	}
}

// CreateRenderer implements fyne.Widget.
func (p *Plate) CreateRenderer() fyne.WidgetRenderer {
	r := &plateRenderer{plate: p}
	r.slab.EdgeWidth, r.objects = p.edgeWidth, r.slab.Objects()
	r.Layout(p.Size())
	return r
}

type plateRenderer struct {
	plate   *Plate
	slab    Slab
	objects []fyne.CanvasObject
}

func (*plateRenderer) Destroy()                       {}
func (*plateRenderer) MinSize() fyne.Size             { return fyne.NewSquareSize(1) }
func (r *plateRenderer) Objects() []fyne.CanvasObject { return r.objects }

func (r *plateRenderer) Layout(size fyne.Size) {
	p := r.plate
	edge := p.edge
	if edge == look.Clear {
		edge = p.fill
	}
	r.slab.Draw(fyne.Position{}, size, p.radius, theme.Color(p.fill), theme.Color(edge))
}

func (r *plateRenderer) Refresh() {
	r.Layout(r.plate.Size())
	canvas.Refresh(r.plate)
}

// Icon is a square icon in a theme colour.
type Icon struct {
	widget.BaseWidget
	image  canvas.Image
	icon   fyne.Resource
	colour look.Colour
}

// NewIcon returns an icon that is at least side wide and tall.
func NewIcon(icon fyne.Resource, colour look.Colour, side float32) *Icon {
	i := &Icon{icon: icon, colour: colour}
	i.image.FillMode = canvas.ImageFillContain
	i.image.SetMinSize(fyne.NewSquareSize(side))
	i.ExtendBaseWidget(i)
	return i
}

// Set changes the icon and its colour.
func (i *Icon) Set(icon fyne.Resource, colour look.Colour) {
	if icon != i.icon || colour != i.colour {
		i.icon, i.colour = icon, colour
		i.Refresh()
	}
}

// CreateRenderer implements fyne.Widget.
func (i *Icon) CreateRenderer() fyne.WidgetRenderer {
	return newPainter(&i.image, func() {
		if i.image.Resource, i.image.Image = nil, nil; i.icon != nil {
			i.image.Resource = look.Tint(i.icon, i.colour)
		}
	})
}

// painter draws one object, which paint brings up to date with the theme.
type painter struct {
	fyne.WidgetRenderer
	paint func()
}

func newPainter(object fyne.CanvasObject, paint func()) painter {
	paint()
	return painter{widget.NewSimpleRenderer(object), paint}
}

func (p painter) Refresh() {
	p.paint()
	p.WidgetRenderer.Refresh()
}

// Picture shows an image, whole, that follows the app's state. It takes no
// room while the image is nil.
func (v *View) Picture(minSize fyne.Size, source func() image.Image) fyne.CanvasObject {
	picture := &canvas.Image{FillMode: canvas.ImageFillContain, CornerRadius: 6}
	picture.SetMinSize(minSize)
	v.Bind(func() {
		if shown := source(); shown != picture.Image {
			picture.Image = shown
			picture.Refresh()
		}
		SetVisible(picture, picture.Image != nil)
	})
	return picture
}

// Backed puts a plate behind an object.
func Backed(plate *Plate, object fyne.CanvasObject) *fyne.Container {
	return container.NewStack(plate, object)
}

// Card stacks objects on a white panel.
func Card(objects ...fyne.CanvasObject) *fyne.Container {
	return card(NewPlate(look.Surface, look.Line, look.Radius), objects)
}

// TintedCard stacks objects on a coloured panel.
func TintedCard(fill look.Colour, objects ...fyne.CanvasObject) *fyne.Container {
	return card(NewPlate(fill, look.Clear, look.Radius), objects)
}

func card(plate *Plate, objects []fyne.CanvasObject) *fyne.Container {
	return Backed(plate, Padded(look.Margin, 12, Column(look.Gap, objects...)))
}

// Pill is a word or two on a coloured lozenge.
func Pill(text string, ink, fill look.Colour) *fyne.Container {
	label := NewText(Style{Size: 12, Colour: ink, Bold: true}, text)
	return container.NewCenter(Backed(NewPlate(fill, look.Clear, 12), Padded(10, 4, label)))
}

// Badge is a number, or another short mark, on a small plate.
func Badge(mark string) *fyne.Container {
	label := NewText(Style{Size: 12, Colour: look.Ink, Bold: true, Align: fyne.TextAlignCenter}, mark)
	return container.NewCenter(Backed(NewPlate(look.Well, look.Clear, 6), Width(22, Height(22, label))))
}

// Bar is the strip along the top of a page.
func Bar(objects ...fyne.CanvasObject) *fyne.Container {
	strip := Backed(NewPlate(look.Surface, look.Clear, 0), Padded(look.Margin, 9, Row(look.Gap, objects...)))
	return Column(0, strip, NewPlate(look.Line, look.Clear, 0))
}

// Notice is a short text on a coloured strip, with its buttons beside it.
func Notice(fill look.Colour, text *Text, buttons ...fyne.CanvasObject) *fyne.Container {
	return Backed(NewPlate(fill, look.Clear, look.Radius),
		Padded(12, look.Gap, Row(look.Gap, Grow(text), container.NewCenter(Row(4, buttons...)))))
}

// Headline is a line of text after an icon of the same colour.
func Headline(icon fyne.Resource, style Style, text string) *fyne.Container {
	return Row(look.Gap, NewIcon(icon, style.Colour, style.Size+2), NewText(style, text))
}
