package routeview

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"slidewise/app"
	"slidewise/core"
	"slidewise/ui/internal/kit"
	"slidewise/ui/internal/look"
)

const rowHeight = 32

// line is a step of the route, or the name of the stage that begins with it.
type line struct {
	step  int
	stage string
}

// list lays out only the lines in view: a route can have thousands. Fyne's own
// list would take the focus, and with it the playback's keys.
type list struct {
	window *kit.Window
	app    *app.App
	scroll *container.Scroll
	sheet  *fyne.Container
	rows   []*row // line i is shown by row i modulo their number

	steps   []core.Step
	lines   []line
	current int // the step last scrolled to
}

// List shows every step, follows the playback, and goes to a step on a click.
func List(v *kit.View, a *app.App) fyne.CanvasObject {
	l := &list{window: v.Window, app: a}
	l.sheet = container.New(l)
	l.scroll = container.NewVScroll(l.sheet)
	l.scroll.OnScrolled = func(fyne.Position) { l.fill() }
	v.Bind(l.update)
	return kit.Backed(kit.NewPlate(look.Surface, look.Line, look.Radius), kit.Padded(6, 6, container.New(viewport{l}, l.scroll)))
}

func (l *list) update() {
	playback := l.app.Workspace.Playback
	if steps := playback.Steps(); len(steps) != len(l.steps) || len(steps) > 0 && &steps[0] != &l.steps[0] {
		l.steps, l.lines, l.current = steps, nil, -1
		previous := ""
		for i, step := range steps {
			if stage := playback.StageAt(step.First); stage != previous {
				l.lines, previous = append(l.lines, line{i, stage}), stage
			}
			l.lines = append(l.lines, line{step: i})
		}
		l.scroll.Refresh()
	}
	if index := playback.Index(); index != l.current {
		l.current = index
		l.follow()
	}
	l.fill()
}

// follow scrolls no more than it takes to keep the present step in view, with a
// little of what comes before and after.
func (l *list) follow() {
	at := slices.Index(l.lines, line{step: l.current})
	if at < 0 {
		at = len(l.lines)
	}
	height, top := l.scroll.Size().Height, float32(at)*rowHeight
	around := max(0, min(2*rowHeight, (height-rowHeight)/2))
	offset := min(max(l.scroll.Offset.Y, top+rowHeight+around-height), top-min(around, rowHeight))
	l.scroll.ScrollToOffset(fyne.NewPos(0, max(0, min(offset, l.MinSize(nil).Height-height))))
}

func (l *list) fill() {
	for len(l.rows) < int(l.scroll.Size().Height/rowHeight)+2 {
		l.rows = append(l.rows, newRow(l.window, l.app))
		l.sheet.Objects = append(l.sheet.Objects, l.rows[len(l.rows)-1])
	}
	first := int(l.scroll.Offset.Y / rowHeight)
	for i := first; i < first+len(l.rows); i++ {
		row := l.rows[i%len(l.rows)]
		if kit.SetVisible(row, i < len(l.lines)); i < len(l.lines) {
			row.Move(fyne.NewPos(0, float32(i)*rowHeight))
			row.Resize(fyne.NewSize(l.scroll.Size().Width, rowHeight))
			row.show(l.lines[i], l.steps[l.lines[i].step])
		}
	}
}

// MinSize and Layout make the list the layout of its sheet, which fill places.
func (l *list) MinSize([]fyne.CanvasObject) fyne.Size {
	return fyne.NewSize(0, float32(len(l.lines))*rowHeight)
}

func (*list) Layout([]fyne.CanvasObject, fyne.Size) {}

// viewport fills the list again when its room changes.
type viewport struct{ list *list }

func (viewport) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.NewSize(0, rowHeight) }

func (v viewport) Layout(_ []fyne.CanvasObject, size fyne.Size) {
	if l := v.list; size != l.scroll.Size() {
		l.scroll.Resize(size)
		l.follow()
		l.fill()
	}
}
