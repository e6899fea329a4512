// Package photo shows the way from a picture to a board: a page for each step
// of a mapping.Mapper.
package photo

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"slidewise/app/mapping"
	"slidewise/app/settings"
	"slidewise/core"
	"slidewise/ui/internal/boardview"
	"slidewise/ui/internal/kit"
	"slidewise/ui/internal/look"
)

// roomy is the window that every step but Asking needs.
var roomy = fyne.NewSize(900, 600)

// Flow covers the window for as long as the Mapper is open.
type Flow struct {
	window   *kit.Window
	mapper   *mapping.Mapper
	settings *settings.Settings
	common   common
	progress progress

	page     *kit.Page
	stage    *fyne.Container
	steps    map[mapping.Step]*step // each is built when it is first shown
	current  *step                  // nil while the Mapper is closed
	restored fyne.Size              // the window's size before it had to grow
}

// step is the page of a mapping.Step. Its view is updated only during that step.
type step struct {
	view    *kit.View
	content fyne.CanvasObject
	actions func() []*kit.Action
}

// New returns a Flow.
func New(window *kit.Window, mapper *mapping.Mapper, settings *settings.Settings) *Flow {
	f := &Flow{window: window, mapper: mapper, settings: settings, stage: container.NewStack(), steps: map[mapping.Step]*step{}}
	f.common, f.progress = newCommon(f), progress{window: window, mapper: mapper}
	f.page = &kit.Page{Content: f.stage, Actions: f.actions, Drop: f.TakeFile}
	mapper.Say = window.Say
	mapper.Fail = func(err error) { window.Fail("That picture cannot be used", err) }
	mapper.Changed.Listen(f.update)
	settings.Changed.Listen(func() {
		if f.current != nil {
			f.update()
		}
	})
	return f
}

// Resume covers the window's first page if the Mapper was left open.
func (f *Flow) Resume() { f.update() }

// Start asks for a completed picture, or goes on with the present one.
func (f *Flow) Start() { f.mapper.Start() }

// TakeFile takes an image file: a capture of a known picture, or a new picture.
func (f *Flow) TakeFile(path string) { f.mapper.Take(mapping.File(path)) }

// TakeImage is TakeFile for an encoded image.
func (f *Flow) TakeImage(data []byte) { f.mapper.Take(mapping.Data(data)) }

// Recapture asks for a new capture of the workspace's picture, and hands its
// board to found. Pieces marked as alike may come in either order.
func (f *Flow) Recapture(found func(core.Board)) { f.mapper.Recapture(found) }

// RecaptureFile is Recapture with the capture in hand, as a file.
func (f *Flow) RecaptureFile(path string, found func(core.Board)) {
	f.Recapture(found)
	f.TakeFile(path)
}

// RecaptureImage is RecaptureFile for an encoded image.
func (f *Flow) RecaptureImage(data []byte, found func(core.Board)) {
	f.Recapture(found)
	f.TakeImage(data)
}

func (f *Flow) actions() []*kit.Action {
	if _, busy := f.mapper.Job(); busy {
		return []*kit.Action{{Label: "Cancel", Keys: kit.Press(fyne.KeyEscape), Do: f.mapper.Cancel}}
	}
	return slices.Concat(f.current.actions(), []*kit.Action{f.common.paste, f.common.leave, f.common.help, f.common.keys})
}

func (f *Flow) update() {
	if next := f.step(); next != f.current {
		f.turnTo(next)
	} else if next != nil {
		next.view.Update()
	}
	f.progress.update()
}

func (f *Flow) step() *step {
	builders := map[mapping.Step]func(*Flow, *kit.View) (fyne.CanvasObject, func() []*kit.Action){
		mapping.Choosing: choosePage, mapping.Cropping: cropPage, mapping.Arranging: arrangePage,
		mapping.Reviewing: reviewPage, mapping.Asking: askPage,
	}
	now := f.mapper.Step
	if build := builders[now]; build != nil && f.steps[now] == nil {
		s := &step{view: f.window.NewView()}
		s.content, s.actions = build(f, s.view)
		s.view.Root(s.content)
		f.steps[now] = s
	}
	return f.steps[now]
}

func (f *Flow) turnTo(next *step) {
	previous := f.current
	if f.current = next; next == nil {
		f.window.Pop(f.page)
		if !f.restored.IsZero() {
			f.window.Shrink(f.restored)
			f.restored = fyne.Size{}
		}
		return
	}
	next.view.Update()
	f.stage.Objects = []fyne.CanvasObject{next.content}
	if previous == nil {
		f.window.Push(f.page)
	} else {
		f.window.HideTip()
		f.window.Canvas().Unfocus()
		f.stage.Refresh()
	}
	if size := f.window.Canvas().Size(); f.mapper.Recapturing() && f.mapper.Step != mapping.Asking && size.Max(roomy) != size {
		f.restored = size
		f.window.Resize(size.Max(roomy))
	}
	next.view.Update() // text wraps only now that it has a width
}

// face draws the pieces of the picture in hand.
func (f *Flow) face() boardview.Face {
	return boardview.Face{Pieces: f.mapper.Picture.Pieces(f.mapper.Board.Size), Numbers: f.settings.Numbers}
}

// bar is the strip along the top: the way out, the steps, and what leads on.
func (f *Flow) bar(v *kit.View, onward ...fyne.CanvasObject) fyne.CanvasObject {
	m := f.mapper
	during := func(steps ...mapping.Step) func() bool {
		return func() bool { return slices.Contains(steps, m.Step) }
	}
	hasPicture := func() bool { return m.Picture != nil }
	steps := v.Switch(
		&kit.Action{Label: "1  Completed picture", Checked: during(mapping.Choosing), Do: m.ShowPictures},
		&kit.Action{Label: "2  Crop and size", Checked: during(mapping.Cropping), Enabled: hasPicture, Do: m.ShowCrop},
		&kit.Action{Label: "3  Your scramble", Checked: during(mapping.Arranging, mapping.Reviewing), Enabled: hasPicture, Do: m.ShowBoard},
	)
	return kit.Bar(
		v.Button(f.common.leave), v.When(kit.Not(m.Recapturing), kit.Row(look.Gap, steps, v.IconButton(f.common.help))),
		kit.Spacer(), kit.Row(look.Gap, onward...))
}

// framed puts a page's body under its bar.
func framed(bar, body fyne.CanvasObject) fyne.CanvasObject { return kit.Column(0, bar, kit.Grow(body)) }
