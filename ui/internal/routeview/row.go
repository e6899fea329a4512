package routeview

import (
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"slidewise/app"
	"slidewise/core"
	"slidewise/ui/internal/kit"
	"slidewise/ui/internal/look"
)

// row shows one line of the list.
type row struct {
	widget.BaseWidget
	app     *app.App
	view    *kit.View
	content fyne.CanvasObject
	line    line
	step    core.Step
}

func newRow(w *kit.Window, a *app.App) *row {
	v := w.NewView()
	r := &row{app: a, view: v}
	r.ExtendBaseWidget(r)
	plate, arrow, way := kit.NewPlate(look.Clear, look.Clear, 8), kit.NewIcon(nil, look.Ink, 18), kit.NewText(kit.Body, "")
	v.Bind(func() {
		fill, style := look.Clear, kit.Body
		if r.line == (line{step: a.Workspace.Playback.Index()}) {
			fill, style = look.AccentSoft, kit.Strong
		}
		plate.Set(fill, look.Clear)
		arrow.Set(look.Arrow(r.step.Move), r.ink())
		way.SetStyle(style.In(r.ink()))
		way.SetText(r.words())
	})
	number := v.Text(kit.Caption.Aligned(fyne.TextAlignTrailing), func() string { return strconv.Itoa(r.line.step + 1) })
	move := kit.Row(12, kit.Width(32, number), chip(v, a, &r.step, r.ink), arrow, way)
	stage := v.Text(kit.Eyebrow, func() string { return r.line.stage })
	r.content = v.Root(kit.Backed(plate, kit.Padded(look.Gap, 0,
		container.NewStack(v.When(func() bool { return r.line.stage == "" }, move), stage))))
	return r
}

func (r *row) show(l line, step core.Step) {
	r.line, r.step = l, step
	r.view.Update()
}

// words name the piece too, where the chip shows it in place of its number.
func (r *row) words() string {
	words := r.step.Move.String() + " " + runLength(r.step)
	if face := Face(r.app, r.app.Workspace.Setup()); face.Pieces != nil && face.Numbers && r.step.Labels != nil {
		words = face.Name(r.step.Pushed()) + " " + words
	}
	return strings.TrimSpace(words)
}

func (r *row) ink() look.Colour {
	if r.line.step < r.app.Workspace.Playback.Index() {
		return look.Faint
	}
	return look.Ink
}

func (r *row) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(r.content) }
func (r *row) Tapped(*fyne.PointEvent)             { r.app.Workspace.Playback.Seek(r.line.step) }
