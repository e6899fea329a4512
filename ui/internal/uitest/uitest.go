// Package uitest drives the whole window through Fyne's test driver, by what a
// user sees and does, on a clock that the test controls.
package uitest

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"slidewise/app"
	"slidewise/app/loop/looptest"
	"slidewise/core"
	"slidewise/ui/internal/boardview"
	"slidewise/ui/internal/kit"
	"slidewise/ui/internal/shell"
)

// User sits at the window. Each thing they do returns once the background work
// that it started has ended.
type User struct {
	*shell.Shell
	Loop    *looptest.Loop
	DataDir string
	t       *testing.T
}

// Start opens the window at 900x600, with nothing stored.
func Start(t *testing.T) *User {
	test.NewTempApp(t)
	return start(t, t.TempDir())
}

// Restart opens the window again on what was stored, as after a kill.
func (u *User) Restart() *User {
	u.Loop.Settle()
	return start(u.t, u.DataDir)
}

func start(t *testing.T, dataDir string) *User {
	u := &User{Loop: looptest.New(), DataDir: dataDir, t: t}
	window := fyne.CurrentApp().NewWindow("Slidewise")
	u.Shell = shell.New(window, "1.0.0", app.Config{DataDir: dataDir, Loop: u.Loop, Rand: rand.New(rand.NewPCG(1, 2))})
	window.Resize(fyne.NewSize(900, 600))
	u.Loop.Settle()
	t.Cleanup(func() {
		u.App.Close()
		u.Loop.Settle()
	})
	return u
}

// Click presses the button with a label.
func (u *User) Click(label string) {
	u.t.Helper()
	test.Tap(u.button(label))
	u.Loop.Settle()
}

// Choose opens the menu of a button, and follows a path of labels through it.
func (u *User) Choose(button string, path ...string) {
	u.t.Helper()
	action := u.button(button).Action()
	for _, label := range path {
		items := action.Menu()
		index := slices.IndexFunc(items, func(a *kit.Action) bool { return a != nil && a.Text() == label })
		if index < 0 {
			u.t.Fatalf("the menu %q has no %q", action.Label, label)
		}
		action = items[index]
	}
	u.Window.Run(action)
	u.Loop.Settle()
}

// Press presses keys, one after the other.
func (u *User) Press(keys ...fyne.KeyName) {
	for _, key := range keys {
		if event, canvas := (&fyne.KeyEvent{Name: key}), u.Window.Canvas(); canvas.Focused() != nil {
			canvas.Focused().TypedKey(event)
		} else {
			canvas.OnTypedKey()(event)
		}
		u.Loop.Settle()
	}
}

// PressCtrl presses a key with Ctrl.
func (u *User) PressCtrl(key fyne.KeyName) {
	u.Window.Press(kit.Ctrl(key)[0])
	u.Loop.Settle()
}

// Type types a text.
func (u *User) Type(text string) {
	for _, r := range text {
		if canvas := u.Window.Canvas(); canvas.Focused() != nil {
			canvas.Focused().TypedRune(r)
		} else {
			canvas.OnTypedRune()(r)
		}
	}
	u.Loop.Settle()
}

// Paste pastes a text, outside any field.
func (u *User) Paste(text string) {
	fyne.CurrentApp().Clipboard().SetContent(text)
	u.PressCtrl(fyne.KeyV)
}

// PasteImage pastes an encoded picture.
func (u *User) PasteImage(data []byte) {
	u.Window.PastedImage = func() []byte { return data }
	u.Paste("")
}

// Drop drops a file on the window.
func (u *User) Drop(path string) {
	u.Window.Drop(path)
	u.Loop.Settle()
}

// Wait lets time pass.
func (u *User) Wait(d time.Duration) {
	u.Loop.Advance(d)
	u.Loop.Settle()
}

// Board returns the first board in view.
func (u *User) Board() *boardview.Board {
	u.t.Helper()
	boards := Visible[*boardview.Board](u)
	if len(boards) == 0 {
		u.t.Fatalf("no board is in view:\n%s", u.Text())
	}
	return boards[0]
}

// Tap clicks cells of the first board in view.
func (u *User) Tap(cells ...int) {
	u.t.Helper()
	for _, cell := range cells {
		board := u.Board()
		test.TapAt(board, board.Centre(cell))
		u.Loop.Settle()
	}
}

// Sees fails the test unless each text is part of one in view.
func (u *User) Sees(texts ...string) {
	u.t.Helper()
	for _, text := range texts {
		if !strings.Contains(u.Text(), text) {
			u.t.Fatalf("%q is not in view:\n%s", text, u.Text())
		}
	}
}

// SeesBoard fails the test unless the first board in view is the one written.
func (u *User) SeesBoard(want string) {
	u.t.Helper()
	scene := u.Board().Scene()
	var labels []int
	for _, tile := range scene.Tiles {
		labels = append(labels, tile.Label)
	}
	if got, err := core.NewBoard(scene.Size, labels); err != nil || got.String() != want {
		u.t.Fatalf("the board in view is %v, want %s", labels, want)
	}
}

// SeesNo fails the test if a text is part of one in view.
func (u *User) SeesNo(text string) {
	u.t.Helper()
	if strings.Contains(u.Text(), text) {
		u.t.Fatalf("%q is in view:\n%s", text, u.Text())
	}
}

// Fits fails the test if what is in view needs more room than the window has.
func (u *User) Fits(width, height float32) {
	u.t.Helper()
	if size := u.top().MinSize(); size.Width > width || size.Height > height {
		u.t.Fatalf("the window needs %v:\n%s", size, u.Text())
	}
}

// Text returns the texts in view, a line for each.
func (u *User) Text() string {
	var lines []string
	for _, text := range Visible[*kit.Text](u) {
		lines = append(lines, text.String())
	}
	return strings.Join(lines, "\n")
}

func (u *User) button(label string) *kit.Button {
	u.t.Helper()
	for _, button := range Visible[*kit.Button](u) {
		if button.Action().Text() == label && !button.Disabled() {
			return button
		}
	}
	u.t.Fatalf("no button %q can be pressed:\n%s", label, u.Text())
	return nil
}

func (u *User) top() fyne.CanvasObject {
	if overlay := u.Window.Canvas().Overlays().Top(); overlay != nil {
		return overlay
	}
	return u.Window.Content()
}

// Visible returns the objects of a type in the top dialog, or else in the page.
func Visible[T fyne.CanvasObject](u *User) []T { return within[T](u.top()) }

func within[T fyne.CanvasObject](object fyne.CanvasObject) (found []T) {
	if !object.Visible() {
		return nil
	}
	if match, ok := object.(T); ok {
		found = append(found, match)
	}
	var children []fyne.CanvasObject
	switch parent := object.(type) {
	case *fyne.Container:
		children = parent.Objects
	case fyne.Widget:
		children = test.WidgetRenderer(parent).Objects()
	}
	for _, child := range children {
		found = append(found, within[T](child)...)
	}
	return found
}
