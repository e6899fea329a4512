package shell

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"

	"slidewise/app/settings"
	"slidewise/assets"
	"slidewise/ui/internal/help"
	"slidewise/ui/internal/kit"
	"slidewise/ui/internal/look"
)

// menu holds the actions that every screen has.
type menu struct {
	more, help, keys, quit *kit.Action
}

func newMenu(s *Shell, version string) *menu {
	m := &menu{
		help: &kit.Action{Label: "Help", Keys: kit.Press(fyne.KeyF1), Do: func() { s.showHelp(s.helpTopic()) }},
		keys: &kit.Action{Label: "Keys", Keys: kit.Ctrl(fyne.KeyK), Do: func() { s.showHelp(help.Keys) }},
		quit: &kit.Action{Label: "Quit", Keys: kit.Ctrl(fyne.KeyQ), Do: s.quit},
	}
	about := &kit.Action{Label: "About", Do: func() { showAbout(s.Window, version) }}
	common := []*kit.Action{themeAction(s.App.Settings), m.help, m.keys, about, m.quit}
	m.more = &kit.Action{Label: "More", Keys: kit.Press(fyne.KeyF10), Menu: func() []*kit.Action {
		if own := listed(s.current.Menu); len(own) > 0 {
			return slices.Concat(own, []*kit.Action{nil}, common)
		}
		return common
	}}
	return m
}

func (m *menu) keyed() []*kit.Action { return []*kit.Action{m.more, m.help, m.keys} }

// showHelp covers the board, so it stops whatever would run on unseen.
func (s *Shell) showHelp(topic help.Topic) {
	s.App.Game.Pause()
	s.App.Course.Playback.Pause()
	help.Show(s.Window, topic, s.actions())
}

// helpTopic guesses what the user wants help with.
func (s *Shell) helpTopic() help.Topic {
	switch {
	case s.current != s.screens.solver:
		return help.Keys
	case s.App.Workspace.Playback.HasRoute():
		return help.Routes
	}
	return help.Pictures
}

func themeAction(s *settings.Settings) *kit.Action {
	names := map[settings.Theme]string{settings.System: "As the desktop", settings.Light: "Light", settings.Dark: "Dark"}
	return &kit.Action{Label: "Theme", Menu: func() []*kit.Action {
		return kit.Setting(s, []settings.Theme{settings.System, settings.Light, settings.Dark},
			func(t settings.Theme) string { return names[t] },
			func(v *settings.Values) *settings.Theme { return &v.Theme })
	}}
}

func showAbout(w *kit.Window, version string) {
	credits := "Set in Inter, by the Inter Project Authors (SIL Open Font License)."
	for _, picture := range assets.Pictures() {
		credits += fmt.Sprintf("\n%s picture: %s.", picture.Name, picture.Credit)
	}
	w.NewDialog("Slidewise " + version).Show(kit.Column(look.Gap,
		kit.Paragraph(kit.Body, "Solves sliding puzzles, and teaches you to. Your puzzles, pictures and records stay on this computer."),
		kit.Paragraph(kit.Caption, credits),
	))
}
