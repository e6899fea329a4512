package kit

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"

	"slidewise/app/loop"
)

// Page is something that fills the window and takes its keys.
type Page struct {
	Content fyne.CanvasObject
	Actions func() []*Action  // those whose keys work now; the first enabled one wins
	Drop    func(path string) // takes a file dropped on the window; may be nil
	Type    func(rune)        // takes a character typed outside any field; may be nil
}

// Screen is a part of the app that the switch in the window's bar leads to.
// Name and Content are required.
type Screen struct {
	Name    string
	Content fyne.CanvasObject
	Toolbar []fyne.CanvasObject // in the bar
	Menu    func() []*Action    // at the top of the More menu
	Actions func() []*Action    // as for a Page, like Drop and Type
	Drop    func(path string)
	Type    func(rune)
	OnHide  func()
}

// Window is a Fyne window with pages, dialogs, menus, messages and keys.
type Window struct {
	fyne.Window
	Loop loop.Loop
	// PastedImage returns the encoded picture on the clipboard, if there is
	// one. It may block, and is nil where pictures cannot be pasted.
	PastedImage func() []byte
	// Always holds the actions whose keys work on every page.
	Always []*Action

	pages   []*Page // the last one shows
	stage   *fyne.Container
	dialogs []*Dialog
	tip     *bubble
	toast   *bubble
	speck   canvas.Rectangle // never shown; see Repaint

	folder      string           // where the last file was opened or saved
	closePicker func()           // set while Fyne's file dialog is open
	typePath    func(first rune) // likewise, if that is for opening
}

// NewWindow takes over a window's content and keys.
func NewWindow(window fyne.Window, l loop.Loop) *Window {
	w := &Window{Window: window, Loop: l, stage: container.NewStack(), tip: newBubble(), toast: newBubble()}
	w.SetPadded(false)
	w.SetContent(container.NewStack(w.stage, container.NewWithoutLayout(w.toast.box, w.tip.box)))
	w.Canvas().SetOnTypedKey(func(event *fyne.KeyEvent) { w.Press(Key{Name: event.Name}) })
	w.Canvas().SetOnTypedRune(w.typeRune)
	w.SetOnDropped(func(_ fyne.Position, files []fyne.URI) {
		if len(files) > 0 {
			w.Drop(files[0].Path())
		}
	})
	w.listenForShortcuts()
	return w
}

// Push shows a page in place of the present one, until Pop.
func (w *Window) Push(page *Page) {
	w.pages = append(w.pages, page)
	w.showTopPage()
}

// Pop takes a page away.
func (w *Window) Pop(page *Page) {
	w.pages = slices.DeleteFunc(w.pages, func(p *Page) bool { return p == page })
	w.showTopPage()
}

// Shrink is Resize for a page that needs less room than the one before.
func (w *Window) Shrink(size fyne.Size) {
	w.SetFixedSize(false) // tells the desktop the new least size now, not at the next frame
	w.Resize(size)
}

// Showing reports whether a page is the one on top.
func (w *Window) Showing(page *Page) bool { return len(w.pages) > 0 && w.topPage() == page }

func (w *Window) topPage() *Page { return w.pages[len(w.pages)-1] }

func (w *Window) showTopPage() {
	w.HideTip()
	w.Canvas().Unfocus()
	w.stage.Objects = []fyne.CanvasObject{w.topPage().Content}
	w.stage.Refresh() // the theme may have changed while the page was away
	relayout(w.stage)
}

// Run does an action, if it is enabled.
func (w *Window) Run(action *Action) {
	w.HideTip()
	w.Repaint()
	switch {
	case !action.enabled():
	case action.Menu != nil:
		w.showMenu(action)
	default:
		action.Do()
	}
}

// Press does the action that a key stands for, if there is one.
func (w *Window) Press(key Key) {
	for _, action := range w.liveActions() {
		if action != nil && slices.Contains(action.Keys, key) && action.enabled() {
			w.Run(action)
			return
		}
	}
}

func (w *Window) liveActions() []*Action {
	overlay := w.Canvas().Overlays().Top()
	if overlay == nil {
		return slices.Concat(w.topPage().Actions(), w.Always)
	}
	for _, dialog := range w.dialogs {
		if overlay == dialog.overlay {
			return slices.Concat(dialog.actions, dialog.Keyed)
		}
	}
	if w.closePicker != nil {
		return []*Action{{Keys: Press(fyne.KeyEscape), Do: w.closePicker}}
	}
	return nil
}

// listenForShortcuts registers every Ctrl key once, since which of them mean
// something changes with the page.
func (w *Window) listenForShortcuts() {
	for _, letter := range "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789" {
		for _, key := range slices.Concat(Ctrl(fyne.KeyName(letter)), CtrlShift(fyne.KeyName(letter))) {
			w.Canvas().AddShortcut(key.shortcut(), func(fyne.Shortcut) { w.Press(key) })
		}
	}
}

func (w *Window) typeRune(r rune) {
	if w.typePath != nil && r != ' ' {
		w.typePath(r)
	} else if take := w.topPage().Type; take != nil && w.Canvas().Overlays().Top() == nil {
		take(r)
	}
}

// Drop hands a file to the page in view.
func (w *Window) Drop(path string) {
	if take := w.topPage().Drop; take != nil {
		w.closeDialogs()
		take(path)
	}
}

func positionOf(object fyne.CanvasObject) fyne.Position {
	return fyne.CurrentApp().Driver().AbsolutePositionForObject(object)
}

// inView tells by its position, which a hidden object lacks.
func inView(object fyne.CanvasObject) bool { return positionOf(object) != fyne.Position{} }

// Repaint asks for a frame. Fyne forgets which window an object is in when it
// has not changed for a minute. Until the next frame, such an object has no
// position and its changes are not drawn.
func (w *Window) Repaint() { w.Canvas().Refresh(&w.speck) }
