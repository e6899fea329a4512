// Package follow is the compact view for copying a route into a toy or another
// program.
package follow

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"slidewise/app"
	"slidewise/app/settings"
	"slidewise/app/workspace"
	"slidewise/core"
	"slidewise/core/notation"
	"slidewise/ui/internal/boardview"
	"slidewise/ui/internal/help"
	"slidewise/ui/internal/kit"
	"slidewise/ui/internal/look"
	"slidewise/ui/internal/routeview"
)

const (
	inset         = 12
	upcomingSteps = 4
)

var (
	compact = fyne.NewSize(360, 520)
	paces   = []float64{0.5, 0.75, 1, 1.5, 2, 3, 5}
)

// Page is the view. It takes the whole window, and shrinks it while it shows.
type Page struct {
	view  *kit.View
	app   *app.App
	work  *workspace.Workspace
	page  *kit.Page
	board *boardview.Board
	lost  *lost
	roomy fyne.Size // the window's size before

	leave, next, back, auto, pace, turn, help, keys *kit.Action
}

// New builds the view.
func New(w *kit.Window, a *app.App, camera Camera) *Page {
	p := &Page{view: w.NewView(), app: a, work: a.Workspace}
	p.lost = newLost(p.view, a.Workspace, camera)
	p.makeActions()
	p.page = &kit.Page{Content: p.view.Root(p.content()), Actions: p.actions, Drop: p.lost.takeFile}
	a.Workspace.Changed.Listen(func() {
		if a.Workspace.Playback.Following() {
			p.view.Update()
		}
	})
	return p
}

// Show starts following the workspace's route.
func (p *Page) Show() {
	w := p.view.Window
	p.roomy = w.Canvas().Size()
	p.work.Playback.SetFollowing(true)
	w.Push(p.page)
	w.Shrink(compact)
}

// Hide goes back to the full window.
func (p *Page) Hide() {
	if !p.work.Playback.Following() {
		return
	}
	p.work.Edit.SetMode(workspace.Sliding)
	p.work.Playback.SetFollowing(false)
	p.view.Window.Pop(p.page)
	p.view.Window.Resize(p.roomy)
}

func (p *Page) makeActions() {
	playback, stored := p.work.Playback, p.app.Settings
	paceName := func(seconds float64) string { return fmt.Sprintf("%g s", seconds) }
	p.leave = &kit.Action{Label: "Solver", Icon: look.StepBack, Tip: "Back to the full window", Keys: kit.Press(fyne.KeyEscape), Do: p.Hide}
	p.next = &kit.Action{
		Label: "Next", Keys: slices.Concat(kit.Press(fyne.KeySpace, fyne.KeyRight, fyne.KeyDown), kit.Enter()),
		Enabled: func() bool { return !playback.AtEnd() }, Do: playback.Forward,
	}
	p.back = &kit.Action{
		Label: "Step back", Icon: look.StepBack, Keys: kit.Press(fyne.KeyLeft, fyne.KeyUp, fyne.KeyBackspace),
		Enabled: func() bool { return !playback.AtStart() }, Do: playback.Back,
	}
	p.auto = &kit.Action{
		Label: "Advance at the set pace", Icon: theme.MediaPlayIcon(), Keys: kit.Press(fyne.KeyP),
		Enabled: p.next.Enabled, Checked: playback.Playing, Do: playback.Toggle,
	}
	p.pace = &kit.Action{
		Label: "Pace", Tip: "The time for each step", Title: func() string { return paceName(stored.Pace) },
		Menu: func() []*kit.Action {
			return kit.Setting(stored, paces, paceName, func(v *settings.Values) *float64 { return &v.Pace })
		},
	}
	p.help = &kit.Action{Label: "Help", Keys: kit.Press(fyne.KeyF1), Do: func() { p.showHelp(help.Routes) }}
	p.keys = &kit.Action{Label: "Keys", Keys: kit.Ctrl(fyne.KeyK), Do: func() { p.showHelp(help.Keys) }}
	p.turn = &kit.Action{Label: "Arrows for the tile or the gap", Keys: kit.Press(fyne.KeyT), Do: func() {
		options := p.directions()
		options[slices.IndexFunc(options, func(a *kit.Action) bool { return !a.Checked() })].Do()
	}}
}

func (p *Page) actions() []*kit.Action {
	if p.lost.active() {
		return slices.Concat(p.lost.actions(), p.board.CursorActions())
	}
	return []*kit.Action{p.next, p.back, p.auto, p.turn, p.lost.begin, p.lost.paste, p.leave, p.help, p.keys}
}

func (p *Page) direction() notation.Direction { return p.app.Settings.Arrows }

func (p *Page) directions() []*kit.Action {
	return routeview.Directions(p.app.Settings, func(v *settings.Values) *notation.Direction { return &v.Arrows })
}

// showHelp lends the help the room that it needs.
func (p *Page) showHelp(topic help.Topic) {
	w := p.view.Window
	size := w.Canvas().Size()
	p.work.Playback.Pause()
	w.Resize(p.roomy)
	help.Show(w, topic, p.actions()).OnClose = func() { w.Shrink(size) }
}

func (p *Page) scene() boardview.Scene {
	if !p.lost.active() {
		return routeview.Scene(p.app, p.direction())
	}
	scene := routeview.Standing(p.app, p.work.Edit.Board())
	scene.Editing = true
	scene.Select(p.work.Edit.Picked())
	return scene
}

// tap takes a click anywhere on the board for "done that": the user's eyes and
// aim belong to their own puzzle.
func (p *Page) tap(cell int) {
	if p.lost.active() {
		p.work.Edit.Click(cell)
	} else {
		p.view.Window.Run(p.next)
	}
}

func (p *Page) content() fyne.CanvasObject {
	v := p.view
	p.board = boardview.New(v, p.scene)
	p.board.OnTap, p.board.OnSwap = p.tap, p.work.Edit.Swap
	v.Bind(func() {
		if p.auto.Icon = theme.MediaPlayIcon(); p.auto.Checked() {
			p.auto.Icon = theme.MediaPauseIcon()
		}
		if !p.lost.active() {
			p.board.HideCursor()
		}
	})
	top := kit.Row(look.Gap, v.QuietButton(p.leave), kit.Spacer(),
		kit.NewText(kit.Caption, "Arrows move"), v.Switch(p.directions()...))
	onRoute := func() bool { return !p.lost.active() }
	return kit.Padded(inset, look.Gap, kit.Column(look.Gap,
		top, kit.Grow(p.board), v.When(onRoute, p.controls()), v.When(p.lost.active, p.lost.panel())))
}

func (p *Page) controls() fyne.CanvasObject {
	v, search := p.view, p.work.Search
	status := v.Text(kit.Caption, func() string {
		if search.Running() {
			return "Searching…"
		}
		route, _ := p.work.Playback.Route()
		return core.Tiles.Count(len(route.Route)) + " in all"
	})
	hasMore := func() bool { return p.work.Playback.Index()+1 < len(p.work.Playback.Steps()) }
	return kit.Column(6,
		routeview.Offer(v, p.app),
		routeview.Card(v, p.app, p.direction),
		kit.Row(look.Gap, v.When(hasMore, kit.NewText(kit.Caption, "Then")), kit.Grow(routeview.Upcoming(v, p.app, upcomingSteps, p.direction))),
		kit.Row(6, v.IconButton(p.back), kit.Grow(v.PrimaryButton(p.next)), v.IconButton(p.auto), v.Button(p.pace)),
		kit.Row(look.Gap, status, kit.Spacer(), v.QuietButton(p.lost.begin), v.QuietButton(p.help)),
	)
}
