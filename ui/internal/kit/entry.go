package kit

import (
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"
)

// EntryLimit is the most bytes that a field lays out without a long pause.
const EntryLimit = 16 << 10

// Entry is a text field that leaves Esc, Enter and Tab to its dialog. With
// several lines, Enter starts a new one unless Submits says otherwise, and
// Ctrl+Enter always submits.
type Entry struct {
	widget.Entry
	Submits func() bool
	// TooLong takes a pasted text that is past EntryLimit. Without it, that is refused.
	TooLong func(text string)
	window  *Window
}

// NewEntry returns a field with room for so many lines.
func (w *Window) NewEntry(lines int, placeholder string) *Entry {
	e := &Entry{window: w}
	e.ExtendBaseWidget(e)
	e.PlaceHolder, e.MultiLine = placeholder, lines > 1
	e.Wrapping = fyne.TextWrap(fyne.TextTruncateClip)
	if e.MultiLine {
		e.Wrapping = fyne.TextWrapWord
		e.SetMinRowsVisible(lines)
	}
	return e
}

// Fill sets the text, and gives the field the focus with the cursor at its end.
func (e *Entry) Fill(text string) {
	e.SetText(text)
	e.window.Canvas().Focus(e)
	e.Entry.TypedKey(&fyne.KeyEvent{Name: fyne.KeyPageDown})
}

// selectBack moves the cursor back over skip characters, and selects count more.
func (e *Entry) selectBack(skip, count int) {
	left, shift := &fyne.KeyEvent{Name: fyne.KeyLeft}, &fyne.KeyEvent{Name: desktop.KeyShiftLeft}
	for range skip {
		e.Entry.TypedKey(left)
	}
	e.KeyDown(shift)
	for range count {
		e.Entry.TypedKey(left)
	}
	e.KeyUp(shift)
}

// AcceptsTab implements fyne.Tabbable.
func (e *Entry) AcceptsTab() bool { return false }

// TypedKey implements fyne.Focusable.
func (e *Entry) TypedKey(event *fyne.KeyEvent) {
	enter := event.Name == fyne.KeyReturn || event.Name == fyne.KeyEnter
	if event.Name == fyne.KeyEscape || enter && (!e.MultiLine || e.Submits != nil && e.Submits()) {
		e.window.Press(Key{Name: event.Name})
		return
	}
	e.Entry.TypedKey(event)
}

// TypedShortcut implements fyne.Shortcutable.
func (e *Entry) TypedShortcut(shortcut fyne.Shortcut) {
	if key, ok := shortcut.(*desktop.CustomShortcut); ok && key.KeyName == fyne.KeyReturn {
		e.window.Press(Key{Name: key.KeyName})
		return
	}
	if paste, ok := shortcut.(*fyne.ShortcutPaste); ok && len(paste.Clipboard.Content()) > EntryLimit {
		if e.TooLong != nil {
			e.TooLong(paste.Clipboard.Content())
		} else {
			e.window.Fail("That text is too long", fmt.Errorf("this field takes up to %d KB", EntryLimit>>10))
		}
		return
	}
	e.Entry.TypedShortcut(shortcut)
}
