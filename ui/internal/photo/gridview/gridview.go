// Package gridview shows an image under a grid whose corners and edges can be
// dragged.
package gridview

import (
	"context"
	"image"
	"math"
	"reflect"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"
	"github.com/disintegration/imaging"

	"slidewise/app/loop"
	"slidewise/app/mapping"
	"slidewise/imagemap"
	"slidewise/ui/internal/kit"
)

// rim is the room around the image, into which the knobs reach.
const rim = 14

// Scene is what a View shows.
type Scene struct {
	Image *image.NRGBA
	mapping.Grid
	Free    bool // a corner is dragged alone
	Zoom    bool // only the grid's surroundings show
	Numbers bool
	Marks   map[int]Mark // by cell
}

// Mark singles out a cell.
type Mark int

// The marks.
const (
	Missing  Mark = iota + 1 // darkened and named
	Doubtful                 // outlined, with a question mark
	Current                  // the doubtful cell being looked at
)

// View shows a Scene, as large as it has room for.
type View struct {
	widget.BaseWidget
	// OnDrag gets the corners once a drag ends, or a key has moved one.
	OnDrag func(imagemap.Quad)
	// OnTap gets the cell that is clicked. It may be nil.
	OnTap func(cell int)

	window  *kit.Window
	given   Scene // as the app has it
	scene   Scene // with the corners where the pointer has them
	lens    lens
	photo   canvas.Image
	scaling *loop.Task
	shade   canvas.Image
	knobs   [4]*knob
	objects []fyne.CanvasObject
	pointer
}

// New returns a view of the scene that a function describes, each time the
// kit.View is updated.
func New(view *kit.View, scene func() Scene) *View {
	v := &View{window: view.Window}
	v.ExtendBaseWidget(v)
	v.photo.ScaleMode, v.shade.ScaleMode = canvas.ImageScaleFastest, canvas.ImageScaleFastest
	for i := range v.knobs {
		v.knobs[i] = newKnob(v, mapping.Handle(i))
	}
	view.Bind(func() { v.show(scene()) })
	return v
}

// Scene returns what the view shows.
func (v *View) Scene() Scene { return v.scene }

// Place returns where a point of the image is, within the widget.
func (v *View) Place(p imagemap.Point) fyne.Position { return v.lens.place(p) }

func (v *View) show(scene Scene) {
	if scene.Image == v.given.Image && reflect.DeepEqual(scene, v.given) {
		return
	}
	// The view holds still under the user's own drags, until one reaches its edge.
	part := v.lens.part
	if scene.Image != v.scene.Image || scene.Zoom != v.scene.Zoom || scene.Corners != v.scene.Corners ||
		!surroundings(scene, 0.01).In(part) {
		part = surroundings(scene, 0.08)
	}
	fresh := scene.Image != v.scene.Image
	v.given, v.scene = scene, scene
	v.aim(part, fresh)
}

// surroundings returns the part of the image to show, with a margin that is a
// share of the grid.
func surroundings(scene Scene, margin float64) image.Rectangle {
	if !scene.Zoom {
		return scene.Image.Rect
	}
	around := mapping.Around(scene.Corners)
	box := image.Rect(int(around[0].X), int(around[0].Y), int(around[2].X), int(around[2].Y))
	if part := box.Inset(-int(margin * max(around.Sides()))).Intersect(scene.Image.Rect); !part.Empty() {
		return part
	}
	return scene.Image.Rect
}

// aim fits a part of the image into the widget, and draws.
func (v *View) aim(part image.Rectangle, fresh bool) {
	before := v.lens
	v.lens = newLens(part, v.Size())
	if v.lens.size.IsZero() {
		return
	}
	if fresh || part != before.part {
		v.photo.Image = nil
		v.photo.Refresh()
	}
	if fresh || v.lens != before {
		v.rescale()
	}
	v.draw()
}

// rescale works in the background, as Fyne would scale a photo on the
// interface's thread. Meanwhile the last result is stretched.
func (v *View) rescale() {
	source, density := v.scene.Image.SubImage(v.lens.part), v.window.Canvas().Scale()
	width, height := int(v.lens.size.Width*density), int(v.lens.size.Height*density)
	if v.scaling.Running() { // it starts over if it turns out to be stale
		return
	}
	img, wanted := v.scene.Image, v.lens
	v.scaling = loop.Go(v.window.Loop, func(context.Context) (*image.NRGBA, error) {
		return imaging.Resize(source, max(1, width), max(1, height), imaging.Linear), nil
	}, func(scaled *image.NRGBA, _ error) {
		if img == v.scene.Image && wanted.part == v.lens.part {
			v.photo.Image = &image.RGBA{Pix: scaled.Pix, Stride: scaled.Stride, Rect: scaled.Rect} // it is opaque
			v.photo.Refresh()
		}
		if img != v.scene.Image || wanted != v.lens {
			v.rescale()
		}
	})
}

// lens takes a part of an image to the middle of the widget.
type lens struct {
	part   image.Rectangle
	origin fyne.Position
	size   fyne.Size
	scale  float64
}

func newLens(part image.Rectangle, room fyne.Size) lens {
	l := lens{part: part}
	if part.Empty() || min(room.Width, room.Height) <= 2*rim {
		return l
	}
	l.scale = min(float64(room.Width-2*rim)/float64(part.Dx()), float64(room.Height-2*rim)/float64(part.Dy()))
	l.size = fyne.NewSize(whole(l.scale*float64(part.Dx())), whole(l.scale*float64(part.Dy())))
	l.origin = fyne.NewPos(whole(float64(room.Width-l.size.Width)/2), whole(float64(room.Height-l.size.Height)/2))
	return l
}

func whole(length float64) float32 { return float32(math.Round(length)) }

func (l lens) place(p imagemap.Point) fyne.Position {
	return l.origin.AddXY(float32((p.X-float64(l.part.Min.X))*l.scale), float32((p.Y-float64(l.part.Min.Y))*l.scale))
}

// outline is a Quad in the widget.
type outline [4]fyne.Position

func (l lens) outline(q imagemap.Quad) outline {
	return outline{l.place(q[0]), l.place(q[1]), l.place(q[2]), l.place(q[3])}
}

// span returns where a horizontal line is inside the outline; left > right if nowhere.
func (o outline) span(y float32) (left, right float32) {
	left, right = math.MaxFloat32, -math.MaxFloat32
	for i, a := range o {
		if b := o[(i+1)%4]; (a.Y <= y) != (b.Y <= y) {
			x := a.X + (y-a.Y)*(b.X-a.X)/(b.Y-a.Y)
			left, right = min(left, x), max(right, x)
		}
	}
	return left, right
}

func (o outline) holds(p fyne.Position) bool {
	left, right := o.span(p.Y)
	return left <= p.X && p.X <= right
}

// CreateRenderer implements fyne.Widget.
func (v *View) CreateRenderer() fyne.WidgetRenderer { return renderer{v} }

type renderer struct{ view *View }

func (renderer) Destroy()                       {}
func (renderer) MinSize() fyne.Size             { return fyne.NewSquareSize(120) }
func (r renderer) Refresh()                     { r.view.aim(r.view.lens.part, false) }
func (r renderer) Objects() []fyne.CanvasObject { return r.view.objects }

// Layout draws only for a new size, as Fyne lays new objects out again.
func (r renderer) Layout(size fyne.Size) {
	if newLens(r.view.lens.part, size) != r.view.lens {
		r.Refresh()
	}
}
