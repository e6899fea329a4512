package photo

import (
	"image"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"slidewise/app/loop"
	"slidewise/app/mapping"
	"slidewise/ui/internal/kit"
	"slidewise/ui/internal/look"
)

// patience is how long a job may take before it is worth a dialog.
const patience = 300 * time.Millisecond

// progress is the dialog that follows the Mapper's jobs.
type progress struct {
	window *kit.Window
	mapper *mapping.Mapper
	wait   *loop.Task
	dialog *kit.Dialog
}

func (p *progress) update() {
	_, busy := p.mapper.Job()
	switch d := p.dialog; {
	case !busy:
		p.wait.Cancel()
		if p.dialog = nil; d != nil {
			d.OnClose = nil
			d.Close()
		}
	case d != nil:
		d.Update()
	case p.wait.Running():
	case p.mapper.Step == mapping.Closed: // the screen behind would take keys meant for the new board
		p.wait = p.window.Loop.After(0, p.show)
	default:
		p.wait = p.window.Loop.After(patience, p.show)
	}
}

func (p *progress) show() {
	job := func() mapping.Job {
		job, _ := p.mapper.Job()
		return job
	}
	d := p.window.NewDialog("One moment")
	d.Width, d.OnClose = min(400, p.window.Canvas().Size().Width-3*look.Margin), p.mapper.Cancel
	skip := &kit.Action{Label: "Skip: it is a new completed picture", Do: func() { job().Skip() }, Enabled: func() bool { return job().Skip != nil }}
	sought := d.Picture(fyne.NewSquareSize(56), func() image.Image { return job().Picture })
	words := kit.Column(6,
		d.Text(kit.Body, func() string { return job().Label + "…" }),
		d.Progress(func() float64 { return job().Done }),
		d.Text(kit.Caption, func() string { return job().Detail }))
	p.dialog = d
	d.ShowWaiting(kit.Column(look.Gap,
		kit.Height(60, kit.Row(12, sought, kit.Grow(container.NewVBox(kit.Padded(0, 6, words))))),
		d.When(skip.Enabled, kit.Row(0, d.QuietButton(skip)))))
}
