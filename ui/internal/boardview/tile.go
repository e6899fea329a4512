package boardview

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"slidewise/core"
	"slidewise/ui/internal/look"
)

// dress is how a tone looks.
type dress struct {
	fill, ink look.Colour
	mark      fyne.Resource
	arrow     bool
	veiled    bool // a piece is darkened
	outlined  bool // a piece gets a ring, since it cannot take the fill
}

var dresses = [...]dress{
	Plain:     {fill: look.Tile, ink: look.Ink},
	Home:      {fill: look.GoodSoft, ink: look.Good, mark: look.Check},
	Next:      {fill: look.Accent, ink: look.OnAccent, arrow: true, outlined: true},
	Focus:     {fill: look.Spotlight, ink: look.OnSpotlight, mark: look.Star, outlined: true},
	FocusNext: {fill: look.Spotlight, ink: look.OnSpotlight, mark: look.Star, arrow: true, outlined: true},
	Settled:   {fill: look.Settled, ink: look.Good, mark: look.Check, veiled: true},
	Doubtful:  {fill: look.WarnSoft, ink: look.Warn, mark: look.Question, outlined: true},
	Wrong:     {fill: look.BadSoft, ink: look.Bad, mark: look.Exclamation, outlined: true},
	Used:      {fill: look.Socket, ink: look.Faint, veiled: true},
	Placed:    {fill: look.Well, ink: look.Muted, mark: look.Check, veiled: true},
	Vacant:    {fill: look.Well, ink: look.Link},
	Hole:      {fill: look.Frame, ink: look.OnAccent},
}

// tileView draws one tile. Sliding it only moves its box.
type tileView struct {
	box      *fyne.Container
	piece    *canvas.Image     // outlives redrawing, as uploading it again is slow
	target   *canvas.Rectangle // the Target ring, which stays on its cell while tiles slide
	from, to fyne.Position     // the ends of its slide

	tile   Tile
	cursor bool
	side   float32 // the shorter one
	radius float32
}

func newTileView() *tileView {
	return &tileView{box: container.NewWithoutLayout(), piece: &canvas.Image{}}
}

// show draws a tile, unless it looks that way already.
func (v *tileView) show(tile Tile, cursor bool, g geometry, force bool) {
	if !force && tile == v.tile && cursor == v.cursor && g.tile == v.box.Size() {
		return
	}
	v.tile, v.cursor, v.side, v.radius = tile, cursor, min(g.tile.Width, g.tile.Height), g.radius
	v.box.Objects = nil
	v.box.Resize(g.tile)
	if d := dresses[tile.Tone]; tile.Piece != nil {
		v.drawPiece(d)
	} else {
		v.drawNumber(d)
	}
	v.drawRings()
}

func (v *tileView) drawNumber(d dress) {
	size := v.box.Size()
	if v.tile.Label == core.Gap && d.arrow {
		v.plate(look.Socket, fyne.Position{}, size, v.radius)
		v.icon(look.Arrow(v.tile.Arrow), look.Highlight, v.centre(), v.side*0.6)
		return
	}
	if v.tile.Label == core.Gap && v.tile.Tone == Plain {
		d = dress{fill: look.Socket, ink: look.Faint}
	}
	v.plate(d.fill, fyne.Position{}, size, v.radius)

	textSize := v.side * 0.4
	if v.side < 48 { // small tiles give their number all the room
		textSize = v.side * 0.46
	}
	textSize = min(textSize, size.Width*1.3/float32(max(2, len(v.tile.Text))))
	textAt, noteSize := fyne.Position{}, whole(max(8, min(16, v.side*0.14)))
	switch {
	case d.arrow:
		down, right := v.tile.Arrow.Offset()
		lead := fyne.NewPos(float32(right)*v.side, float32(down)*v.side)
		v.icon(look.Arrow(v.tile.Arrow), d.ink, v.centre().AddXY(lead.X*0.31, lead.Y*0.29), v.side*0.3)
		textAt, textSize = fyne.NewPos(-lead.X*0.13, -lead.Y*0.11), textSize*0.88
	case v.noteFits(noteSize):
		v.text(v.tile.Note, d.ink, noteSize, fyne.NewPos(0, size.Height*0.3), size).TextStyle.Bold = false
		textAt.Y, textSize = -size.Height*0.07, min(textSize, v.side*0.4)
	}
	v.text(v.tile.Text, d.ink, textSize, textAt, size)
	if side := max(7, v.side*0.15); d.mark != nil {
		v.icon(d.mark, d.ink, fyne.NewPos(size.Width-side*0.5-v.side*0.06, side*0.5+v.side*0.06), side)
	}
}

func (v *tileView) noteFits(textSize float32) bool {
	return v.tile.Note != "" && v.side >= 3*textSize &&
		fyne.MeasureText(v.tile.Note, textSize, fyne.TextStyle{}).Width <= v.box.Size().Width-2
}

func (v *tileView) drawPiece(d dress) {
	size := v.box.Size()
	v.updatePiece()
	v.add(v.piece, fyne.Position{}, size)
	if d.veiled {
		v.plate(look.Veil, fyne.Position{}, size, v.radius)
	}
	if d.outlined {
		edge := d.fill
		if edge != look.Accent {
			edge = look.Highlight
		}
		v.ring(edge, 0)
		if v.tile.Tone == Doubtful { // amber alone is lost on a warm picture
			v.ring(look.OnAccent, 1)
		}
	}
	badge, inset := whole(max(11, min(26, v.side*0.24))), whole(max(1, v.side*0.04))
	v.tag(v.tile.Text, fyne.NewPos(inset, inset), badge)
	if height := max(11, whole(badge*0.85)); v.noteFits(height * 0.8) {
		v.tag(v.tile.Note, fyne.NewPos(inset, size.Height-inset-height), height)
	}
	if d.arrow {
		v.badge(look.Arrow(v.tile.Arrow), d, v.centre(), max(v.side*0.46, min(v.side*0.8, 24)))
	} else if badge *= 0.85; d.mark != nil {
		v.badge(d.mark, d, fyne.NewPos(size.Width-inset-badge/2, inset+badge/2), badge)
	}
}

func (v *tileView) updatePiece() {
	// The graphics card scales for nothing, but sparkles when it shrinks a lot.
	scaling := canvas.ImageScaleFastest
	if float32(v.tile.Piece.Bounds().Dx()) > 2.5*v.box.Size().Width {
		scaling = canvas.ImageScaleSmooth
	}
	v.piece.CornerRadius = v.radius
	if v.piece.Image != v.tile.Piece || v.piece.ScaleMode != scaling {
		v.piece.Image, v.piece.ScaleMode = v.tile.Piece, scaling
		v.piece.Refresh()
	}
}

func (v *tileView) drawRings() {
	switch v.tile.Ring {
	case Selected:
		v.ring(look.Accent, 0)
	case Target:
		v.target = outline(look.Highlight, v.ringWidth(), v.radius)
		v.target.Resize(v.box.Size())
	}
	if v.cursor {
		v.ring(look.Ink, 1)
		v.ring(look.Page, 1.7)
	}
}

func (v *tileView) centre() fyne.Position {
	return fyne.NewPos(v.box.Size().Width/2, v.box.Size().Height/2)
}

func (v *tileView) add(object fyne.CanvasObject, at fyne.Position, size fyne.Size) {
	object.Move(at)
	object.Resize(size)
	v.box.Objects = append(v.box.Objects, object)
}

func (v *tileView) plate(fill look.Colour, at fyne.Position, size fyne.Size, radius float32) {
	v.add(&canvas.Rectangle{FillColor: theme.Color(fill), CornerRadius: radius}, at, size)
}

func (v *tileView) ringWidth() float32 { return whole(max(2, min(5, v.side*0.055))) }

// ring outlines the tile, depth ring widths in from its edge.
func (v *tileView) ring(colour look.Colour, depth float32) {
	width := v.ringWidth()
	inset := whole(depth * width)
	if depth > 0 {
		width = max(1, width*0.7)
	}
	ring := outline(colour, width, max(1, v.radius-inset))
	v.add(ring, fyne.NewSquareOffsetPos(inset), v.box.Size().Subtract(fyne.NewSquareSize(2*inset)))
}

// outline has a trace of its colour as its fill: Fyne blends the edge of an
// empty one toward black.
func outline(colour look.Colour, width, radius float32) *canvas.Rectangle {
	stroke := theme.Color(colour)
	fill := color.NRGBAModel.Convert(stroke).(color.NRGBA)
	fill.A = 1
	return &canvas.Rectangle{FillColor: fill, StrokeColor: stroke, StrokeWidth: width, CornerRadius: radius}
}

// text centres a text in a box.
func (v *tileView) text(text string, ink look.Colour, textSize float32, at fyne.Position, box fyne.Size) *canvas.Text {
	line := &canvas.Text{
		Text: text, Color: theme.Color(ink), TextSize: max(5, whole(textSize)),
		TextStyle: fyne.TextStyle{Bold: true}, Alignment: fyne.TextAlignCenter,
	}
	v.add(line, at, box)
	return line
}

func (v *tileView) icon(icon fyne.Resource, ink look.Colour, centre fyne.Position, side float32) {
	side = whole(side)
	corner := fyne.NewPos(whole(centre.X-side/2), whole(centre.Y-side/2))
	v.add(&canvas.Image{Resource: look.Tint(icon, ink)}, corner, fyne.NewSquareSize(side))
}

// badge is an icon on a disc, to show against any picture.
func (v *tileView) badge(icon fyne.Resource, d dress, centre fyne.Position, side float32) {
	v.plate(d.fill, centre.SubtractXY(side/2, side/2), fyne.NewSquareSize(side), side/2)
	v.icon(icon, d.ink, centre, side*0.7)
}

// tag is a text on a dark plate, to show against any picture.
func (v *tileView) tag(text string, at fyne.Position, height float32) {
	if text == "" {
		return
	}
	textSize := whole(height * 0.68)
	width := fyne.MeasureText(text, textSize, fyne.TextStyle{Bold: true}).Width
	size := fyne.NewSize(max(height, width+height*0.4), height)
	v.plate(look.Veil, at, size, height/4)
	v.text(text, look.OnAccent, textSize, at, size)
}
