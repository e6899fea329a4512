// Package kit is what the screens are built from: actions, the controls that
// show them, layouts, and the window's dialogs and messages.
package kit

import (
	"runtime"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"slidewise/app/settings"
)

// Action is something the user can do. Buttons, menus, keys and the list of
// keys are all made from actions. Only Label and Do are required.
type Action struct {
	Label   string
	Icon    fyne.Resource
	Keys    []Key
	Tip     string        // says more than Label, on hover
	Title   func() string // replaces Label on controls, for a text that changes
	Enabled func() bool
	Checked func() bool
	Do      func()
	Menu    func() []*Action // opens in place of Do; a nil action draws a line

	buttons []fyne.CanvasObject // Menu opens from the one that is in view
}

// Text returns what a control for the action says now.
func (a *Action) Text() string {
	if a.Title != nil {
		return a.Title()
	}
	return a.Label
}

func (a *Action) enabled() bool { return a.Enabled == nil || a.Enabled() }

func (a *Action) checked() bool { return a.Checked != nil && a.Checked() }

// KeyNames writes the action's keys, such as "Ctrl+Y or Ctrl+Shift+Z".
func (a *Action) KeyNames() string {
	names := make([]string, len(a.Keys))
	for i, key := range a.Keys {
		names[i] = key.String()
	}
	return strings.Join(slices.Compact(names), " or ")
}

// Options returns an action for each of several values, checked while it is
// the current one.
func Options[T comparable](values []T, label func(T) string, current func() T, choose func(T)) []*Action {
	actions := make([]*Action, len(values))
	for i, value := range values {
		actions[i] = &Action{
			Label:   label(value),
			Checked: func() bool { return current() == value },
			Do:      func() { choose(value) },
		}
	}
	return actions
}

// Setting is Options for a field of the settings.
func Setting[T comparable](stored *settings.Settings, values []T, label func(T) string, field func(*settings.Values) *T) []*Action {
	return Options(values, label,
		func() T { return *field(&stored.Values) },
		func(value T) { stored.Set(func(v *settings.Values) { *field(v) = value }) })
}

// Key is a key press. Fyne reports Shift only together with Ctrl.
type Key struct {
	Name     fyne.KeyName
	Modifier fyne.KeyModifier
}

// Press returns keys that are pressed alone.
func Press(names ...fyne.KeyName) []Key {
	keys := make([]Key, len(names))
	for i, name := range names {
		keys[i].Name = name
	}
	return keys
}

// Enter returns both Enter keys.
func Enter() []Key { return Press(fyne.KeyReturn, fyne.KeyEnter) }

// Ctrl returns a key pressed with Ctrl, or with Command on macOS.
func Ctrl(name fyne.KeyName) []Key { return []Key{{name, fyne.KeyModifierShortcutDefault}} }

// CtrlShift is Ctrl with Shift held too.
func CtrlShift(name fyne.KeyName) []Key {
	return []Key{{name, fyne.KeyModifierShortcutDefault | fyne.KeyModifierShift}}
}

var keyNames = map[fyne.KeyName]string{
	fyne.KeyReturn: "Enter", fyne.KeyEnter: "Enter", fyne.KeyEscape: "Esc", fyne.KeyBackspace: "Backspace",
	fyne.KeyPageUp: "Page Up", fyne.KeyPageDown: "Page Down",
	fyne.KeyUp: "↑", fyne.KeyDown: "↓", fyne.KeyLeft: "←", fyne.KeyRight: "→",
}

func (k Key) String() string {
	name, ok := keyNames[k.Name]
	if !ok {
		name = string(k.Name)
	}
	if k.Modifier&fyne.KeyModifierShift != 0 {
		name = "Shift+" + name
	}
	switch {
	case k.Modifier == 0:
		return name
	case runtime.GOOS == "darwin":
		return "Cmd+" + name
	}
	return "Ctrl+" + name
}

// shortcut returns what Fyne reports for the key. Its editing keys have types
// of their own, and never arrive as custom shortcuts.
func (k Key) shortcut() fyne.Shortcut {
	editing := map[fyne.KeyName]fyne.Shortcut{
		fyne.KeyZ: &fyne.ShortcutUndo{}, fyne.KeyY: &fyne.ShortcutRedo{}, fyne.KeyX: &fyne.ShortcutCut{},
		fyne.KeyC: &fyne.ShortcutCopy{}, fyne.KeyV: &fyne.ShortcutPaste{}, fyne.KeyA: &fyne.ShortcutSelectAll{},
	}
	if shortcut, ok := editing[k.Name]; ok && k.Modifier == fyne.KeyModifierShortcutDefault {
		return shortcut
	}
	return &desktop.CustomShortcut{KeyName: k.Name, Modifier: k.Modifier}
}
