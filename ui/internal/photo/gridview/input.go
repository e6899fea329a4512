package gridview

import (
	"image/color"
	"math"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"slidewise/app/mapping"
	"slidewise/core"
	"slidewise/imagemap"
	"slidewise/ui/internal/boardview"
	"slidewise/ui/internal/kit"
	"slidewise/ui/internal/look"
)

const (
	knobSide    = 20
	cornerReach = 22
	edgeReach   = 10
	slip        = 4 // a drag shorter than this, inside the grid, was meant as a click

	noHandle mapping.Handle = -1
)

// pointer is the state of the mouse.
type pointer struct {
	cursor   desktop.StandardCursor
	dragging bool
	held     mapping.Handle
	start    fyne.Position
	pulled   fyne.Position
}

func (v *View) handleAt(p fyne.Position) mapping.Handle {
	o := v.lens.outline(v.scene.Corners)
	nearest, reach := noHandle, float64(cornerReach)
	for i, corner := range o {
		if d := length(p.Subtract(v.confine(corner))); d < reach {
			nearest, reach = mapping.Handle(i), d
		}
	}
	if nearest != noHandle {
		return nearest
	}
	for i := range o {
		along, to := o[(i+1)%4].Subtract(o[i]), p.Subtract(o[i])
		share := max(0, min(1, (along.X*to.X+along.Y*to.Y)/(along.X*along.X+along.Y*along.Y)))
		if length(to.SubtractXY(along.X*share, along.Y*share)) < edgeReach {
			return mapping.Top + mapping.Handle(i)
		}
	}
	if o.holds(p) {
		return mapping.Inside
	}
	return noHandle
}

func length(p fyne.Position) float64 { return math.Hypot(float64(p.X), float64(p.Y)) }

// pull moves a handle from where the app has it, by a distance in the widget.
func (v *View) pull(handle mapping.Handle, by fyne.Position) {
	drag := mapping.Drag{
		Handle: handle, Within: v.scene.Image.Rect.Size(), Free: v.scene.Free,
		By: imagemap.Point{X: float64(by.X) / v.lens.scale, Y: float64(by.Y) / v.lens.scale},
	}
	if corners, ok := drag.Apply(v.given.Corners); ok {
		v.scene.Corners = corners
		v.draw()
	}
}

func (v *View) release() {
	if v.scene.Corners != v.given.Corners {
		v.OnDrag(v.scene.Corners)
	}
}

// Dragged implements fyne.Draggable.
func (v *View) Dragged(event *fyne.DragEvent) {
	if !v.dragging {
		v.dragging, v.start, v.pulled = true, event.Position.Subtract(event.Dragged), fyne.Position{}
		v.held = v.handleAt(v.start)
	}
	v.pulled = v.pulled.Add(event.Dragged)
	if v.held != noHandle {
		v.pull(v.held, v.pulled)
	}
}

// DragEnd implements fyne.Draggable.
func (v *View) DragEnd() {
	v.dragging = false
	if v.held == mapping.Inside && length(v.pulled) < slip {
		v.pull(v.held, fyne.Position{})
		v.Tapped(&fyne.PointEvent{Position: v.start})
		return
	}
	v.release()
}

// Tapped implements fyne.Tappable.
func (v *View) Tapped(event *fyne.PointEvent) {
	for cell := range v.scene.Size.Cells() {
		if v.OnTap != nil && v.lens.outline(v.scene.Cell(cell)).holds(event.Position) {
			v.OnTap(cell)
			return
		}
	}
}

// MouseIn implements desktop.Hoverable.
func (v *View) MouseIn(event *desktop.MouseEvent) { v.MouseMoved(event) }

// MouseMoved picks the cursor that tells what a drag would do.
func (v *View) MouseMoved(event *desktop.MouseEvent) {
	switch handle := v.handleAt(event.Position); handle {
	case noHandle, mapping.Inside:
		v.cursor = desktop.DefaultCursor
	case mapping.Top, mapping.Bottom:
		v.cursor = desktop.VResizeCursor
	case mapping.Left, mapping.Right:
		v.cursor = desktop.HResizeCursor
	default:
		v.cursor = desktop.CrosshairCursor
	}
}

// MouseOut implements desktop.Hoverable.
func (v *View) MouseOut() {}

// Cursor implements desktop.Cursorable.
func (v *View) Cursor() desktop.Cursor { return v.cursor }

// knob is a corner for the keyboard: Tab reaches it, and the arrow keys move it,
// faster while one is held.
type knob struct {
	widget.BaseWidget
	view   *View
	handle mapping.Handle
	disc   canvas.Circle

	lastPress time.Time
	stride    float32
}

func newKnob(view *View, handle mapping.Handle) *knob {
	k := &knob{view: view, handle: handle}
	k.ExtendBaseWidget(k)
	k.disc.StrokeColor, k.disc.StrokeWidth = color.White, 3
	k.paint(look.Accent)
	return k
}

func (k *knob) paint(fill look.Colour) {
	k.disc.FillColor = theme.Color(fill)
	k.disc.Refresh()
}

func (k *knob) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(&k.disc) }

func (k *knob) FocusGained() {
	k.paint(look.Highlight)
	k.view.window.ShowTip("The arrow keys move this corner", k)
}

func (k *knob) FocusLost() {
	k.paint(look.Accent)
	k.view.window.HideTip()
}

func (k *knob) TypedRune(rune) {}

func (k *knob) TypedKey(event *fyne.KeyEvent) {
	const repeatGap, longestStride = 120 * time.Millisecond, 12
	window := k.view.window
	for _, way := range core.Moves() {
		if event.Name != boardview.ArrowKey(way) {
			continue
		}
		window.HideTip()
		now := window.Loop.Now()
		if k.stride = min(k.stride+0.5, longestStride); now.Sub(k.lastPress) > repeatGap {
			k.stride = 1
		}
		k.lastPress = now
		down, right := way.Offset()
		k.view.pull(k.handle, fyne.NewPos(float32(right)*k.stride, float32(down)*k.stride))
		k.view.release()
		return
	}
	window.Press(kit.Key{Name: event.Name})
}
