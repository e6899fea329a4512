// Package shell puts the screens in a window, under one bar.
package shell

import (
	"slices"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"slidewise/app"
	"slidewise/app/settings"
	"slidewise/ui/internal/kit"
	"slidewise/ui/internal/look"
)

// smallest is the size down to which nothing is clipped.
var smallest = fyne.NewSize(900, 600)

// Shell is the app in its window.
type Shell struct {
	App    *app.App
	Window *kit.Window

	view    *kit.View
	page    *kit.Page
	screens screens
	current *kit.Screen
	tabs    []*kit.Action
	menu    *menu
	theme   settings.Theme
}

// New opens the app in a window. It sets the Report of config.
func New(window fyne.Window, version string, config app.Config) *Shell {
	fyne.CurrentApp().Settings().SetTheme(look.System()) // Fyne keeps the first typeface that it measures
	w := kit.NewWindow(window, config.Loop)
	config.Report = func(err error) { w.Loop.Post(func() { w.Fail("Something needs your attention", err) }) }
	s := &Shell{App: app.Open(config), Window: w, view: w.NewView()}
	s.applyTheme()
	s.App.Settings.Changed.Listen(s.applyTheme)
	s.screens, s.menu = newScreens(s), newMenu(s, version)
	w.Always = []*kit.Action{s.menu.quit}
	s.page = &kit.Page{Content: s.content(), Actions: s.actions}
	w.Push(s.page)

	last := s.App.Settings.Values
	all := s.screens.all()
	s.show(all[max(0, slices.IndexFunc(all, func(screen *kit.Screen) bool { return screen.Name == last.Screen }))])
	w.Resize(fyne.NewSize(float32(last.Width), float32(last.Height)).Max(smallest))
	if s.App.Workspace.Playback.Following() {
		s.screens.follow.Show()
	}
	s.screens.photo.Resume()
	w.SetCloseIntercept(s.quit)
	return s
}

// Open gives the solver a saved puzzle, a board file or a picture.
func (s *Shell) Open(path string) {
	s.screens.follow.Hide()
	s.show(s.screens.solver)
	s.App.Workspace.Files.IsImage(path, func(isImage bool) { // Drop tells of any error
		if !isImage {
			s.App.Mapper.Close() // it may have reopened on top of the solver
		}
		s.screens.solver.Drop(path)
	})
}

func (s *Shell) content() fyne.CanvasObject {
	toolbars, contents := container.NewStack(), container.NewStack()
	for i, screen := range s.screens.all() {
		inView := func() bool { return s.current == screen }
		s.tabs = append(s.tabs, &kit.Action{
			Label: screen.Name, Keys: kit.Ctrl(fyne.KeyName(strconv.Itoa(i + 1))),
			Checked: inView, Do: func() { s.show(screen) },
		})
		toolbars.Add(s.view.When(inView, kit.Row(look.Gap, screen.Toolbar...)))
		contents.Add(s.view.When(inView, screen.Content))
	}
	bar := kit.Bar(kit.Width(214, s.view.Switch(s.tabs...)), kit.Spacer(), toolbars, s.view.Button(s.menu.more))
	return s.view.Root(container.New(&sizeKeeper{shell: s}, kit.Column(0, bar, kit.Grow(contents))))
}

func (s *Shell) show(screen *kit.Screen) {
	if screen == s.current {
		return
	}
	if s.current != nil && s.current.OnHide != nil {
		s.current.OnHide()
	}
	s.current, s.page.Drop, s.page.Type = screen, screen.Drop, screen.Type
	if screen.Drop == nil {
		s.page.Drop = s.Open
	}
	s.Window.Canvas().Unfocus()
	s.view.Update()
	s.App.Settings.Set(func(v *settings.Values) { v.Screen = screen.Name })
}

func (s *Shell) actions() []*kit.Action {
	return slices.Concat(listed(s.current.Actions), s.tabs, s.menu.keyed())
}

// listed returns the actions of a list that a screen may leave out.
func listed(actions func() []*kit.Action) []*kit.Action {
	if actions == nil {
		return nil
	}
	return actions()
}

func (s *Shell) applyTheme() {
	chosen := s.App.Settings.Theme
	if chosen == s.theme {
		return
	}
	s.theme = chosen
	theme := look.System()
	if chosen != settings.System {
		theme = look.Fixed(chosen == settings.Dark)
	}
	fyne.CurrentApp().Settings().SetTheme(theme)
}

func (s *Shell) quit() {
	if s.current.OnHide != nil {
		s.current.OnHide()
	}
	s.keepSize()
	s.Window.Close()
}
