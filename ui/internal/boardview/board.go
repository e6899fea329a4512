package boardview

import (
	"slices"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"slidewise/core"
	"slidewise/ui/internal/kit"
	"slidewise/ui/internal/look"
)

// none stands for no cell.
const none = -1

// Board shows a Scene, as large as it has room for.
type Board struct {
	widget.BaseWidget
	// OnTap gets the cell that is clicked, or whose tile a swipe pushes.
	OnTap func(cell int)
	// OnSwap gets the two cells of a drag, while the scene is Editing.
	OnSwap func(from, to int)
	// SlideTime is how long the next slides take.
	SlideTime time.Duration

	window   *kit.Window
	scene    Scene
	geometry geometry
	frame    kit.Slab
	views    []*tileView // by cell
	objects  []fyne.CanvasObject
	slide    *fyne.Animation
	pointer
}

// New returns a board that shows the scene a function describes, each time the
// view is updated.
func New(view *kit.View, scene func() Scene) *Board {
	b := &Board{window: view.Window, SlideTime: 130 * time.Millisecond}
	b.pointer = pointer{hovered: none, held: none, cursor: none}
	b.ExtendBaseWidget(b)
	view.Bind(func() { b.show(scene()) })
	return b
}

// Scene returns what the board shows, or is sliding to.
func (b *Board) Scene() Scene { return b.scene }

// Centre returns the middle of a cell, within the widget.
func (b *Board) Centre(cell int) fyne.Position {
	return b.geometry.position(cell).AddXY(b.geometry.tile.Width/2, b.geometry.tile.Height/2)
}

func (b *Board) show(scene Scene) {
	if scene.Size == b.scene.Size && scene.Editing == b.scene.Editing && scene.Sample == b.scene.Sample && slices.Equal(scene.Tiles, b.scene.Tiles) {
		return
	}
	animate := false
	if scene.Size == b.scene.Size {
		var from []int
		from, animate = origins(b.scene, scene)
		previous := slices.Clone(b.views)
		for cell, origin := range from {
			b.views[cell] = previous[origin]
		}
	} else {
		b.pointer = pointer{hovered: none, held: none, cursor: none}
		b.views = make([]*tileView, len(scene.Tiles))
		for cell := range b.views {
			b.views[cell] = newTileView()
		}
	}
	b.scene = scene
	b.draw(animate, false)
}

// draw brings every tile to its cell, by sliding or at once. Force draws even
// the tiles that have not changed, for a new theme.
func (b *Board) draw(animate, force bool) {
	if len(b.views) == 0 || b.Size().IsZero() {
		return
	}
	g := newGeometry(b.scene, b.Size())
	animate = animate && g == b.geometry
	b.geometry = g
	b.drawFrame()
	moved := false
	for cell, view := range b.views {
		view.show(b.scene.Tiles[cell], cell == b.cursor, g, force)
		moved = moved || view.to != g.position(cell)
		view.to = g.position(cell)
	}
	if moved {
		b.settle(animate)
	}
	b.stack()
}

func (b *Board) drawFrame() {
	colour := look.Frame
	if b.scene.Editing {
		colour = look.EditFrame
	}
	g, fill := b.geometry, theme.Color(colour)
	b.frame.Draw(g.origin, g.frame, g.radius+g.border*0.7, fill, fill)
}

// settle sends the tiles on from wherever they are, so that fast input never
// waits for a slide, and no slide is left unfinished.
func (b *Board) settle(animate bool) {
	if b.slide != nil {
		b.slide.Stop()
	}
	var sliding []*tileView
	for _, view := range b.views {
		if !animate || view.tile.Label == core.Gap {
			view.box.Move(view.to)
		}
		if view.from = view.box.Position(); view.from != view.to {
			sliding = append(sliding, view)
		}
	}
	if len(sliding) == 0 {
		return
	}
	b.slide = fyne.NewAnimation(b.SlideTime, func(done float32) {
		for _, view := range sliding {
			left := view.from.Subtract(view.to)
			view.box.Move(view.to.AddXY(left.X*(1-done), left.Y*(1-done)))
		}
		b.window.Repaint()
	})
	b.slide.Curve = fyne.AnimationEaseOut
	b.slide.Start()
}

// stack orders the drawing: empty cells, resting tiles, moving ones, then rings.
func (b *Board) stack() {
	var empty, resting, moving, rings []fyne.CanvasObject
	for _, view := range b.views {
		if view.tile.Ring == Target {
			view.target.Move(view.to)
			rings = append(rings, view.target)
		}
		switch {
		case view.box.Position() != view.to:
			moving = append(moving, view.box)
		case view.tile.Label == core.Gap:
			empty = append(empty, view.box)
		default:
			resting = append(resting, view.box)
		}
	}
	b.objects = slices.Concat(b.frame.Objects(), empty, resting, moving, rings)
	b.window.Repaint()
}

// CreateRenderer implements fyne.Widget.
func (b *Board) CreateRenderer() fyne.WidgetRenderer { return renderer{b} }

type renderer struct{ board *Board }

func (renderer) Destroy()                       {}
func (renderer) MinSize() fyne.Size             { return fyne.NewSquareSize(80) }
func (r renderer) Layout(fyne.Size)             { r.board.draw(false, false) }
func (r renderer) Refresh()                     { r.board.draw(false, true) }
func (r renderer) Objects() []fyne.CanvasObject { return r.board.objects }
