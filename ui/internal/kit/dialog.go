package kit

import (
	"slices"
	"strings"
	"unicode/utf8"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"slidewise/ui/internal/look"
)

// Dialog is a panel over the page. Its View builds its controls.
type Dialog struct {
	*View
	Width   float32
	Dismiss *Action // closes the dialog, by Esc too
	OnClose func()
	Keyed   []*Action // those of the content whose keys should work

	title   string
	actions []*Action
	overlay fyne.CanvasObject
}

// NewDialog starts a dialog. Show completes it.
func (w *Window) NewDialog(title string) *Dialog {
	d := &Dialog{View: w.NewView(), Width: 440, title: title}
	d.Dismiss = &Action{Label: "Cancel", Keys: Press(fyne.KeyEscape), Do: d.Close}
	return d
}

// Show opens the dialog with a button for Dismiss and for each choice. The
// last is the primary one, and takes Enter.
func (d *Dialog) Show(content fyne.CanvasObject, choices ...*Action) {
	if len(choices) == 0 {
		d.Dismiss.Label = "Close"
	}
	d.actions = append([]*Action{d.Dismiss}, choices...)
	buttons := []fyne.CanvasObject{Spacer()}
	for _, action := range d.actions[:len(choices)] {
		buttons = append(buttons, d.Button(action))
	}
	primary := *d.actions[len(choices)]
	primary.Keys = slices.Concat(primary.Keys, Enter())
	d.actions = append(d.actions, &primary)
	buttons = append(buttons, d.PrimaryButton(&primary))
	d.open(content, buttons)
}

// ShowWaiting opens the dialog with Dismiss alone, which Enter does not press:
// it may be meant for what comes after the wait.
func (d *Dialog) ShowWaiting(content fyne.CanvasObject) {
	d.actions = []*Action{d.Dismiss}
	d.open(content, []fyne.CanvasObject{Spacer(), d.Button(d.Dismiss)})
}

func (d *Dialog) open(content fyne.CanvasObject, buttons []fyne.CanvasObject) {
	body := Column(look.Margin, NewText(Heading, d.title), content, Row(look.Gap, buttons...))
	w := d.Window
	width := d.Width
	if room := w.Canvas().Size().Width; room > 0 {
		width = min(width, room-look.Margin)
	}
	panel := Backed(NewPlate(look.Surface, look.Line, look.Radius), Width(width, Padded(look.Margin, look.Margin, body)))
	panel.Resize(fyne.NewSize(width, 0)) // text wraps, which gives the height
	d.overlay = d.Root(Backed(NewPlate(look.Backdrop, look.Clear, 0), container.NewCenter(panel)))
	d.overlay.Resize(w.Canvas().Size())
	w.HideTip()
	w.Canvas().Overlays().Add(d.overlay)
	w.dialogs = append(w.dialogs, d)
}

// Close takes the dialog away.
func (d *Dialog) Close() {
	w := d.Window
	index := slices.Index(w.dialogs, d)
	if index < 0 {
		return
	}
	// Fyne removes every overlay above a hidden one, so those come back after.
	above := slices.Clone(w.dialogs[index+1:])
	w.dialogs = slices.Delete(w.dialogs, index, index+1)
	w.Canvas().Overlays().Remove(d.overlay)
	for _, other := range above {
		w.Canvas().Overlays().Add(other.overlay)
	}
	if d.OnClose != nil {
		d.OnClose()
	}
}

// Closing returns an action that closes the dialog and then calls do.
func (d *Dialog) Closing(label string, do func()) *Action {
	return &Action{Label: label, Do: func() {
		d.Close()
		do()
	}}
}

func (w *Window) closeDialogs() {
	if w.closePicker != nil {
		w.closePicker()
	}
	for len(w.dialogs) > 0 {
		w.dialogs[len(w.dialogs)-1].Close()
	}
}

// Confirm asks before doing something.
func (w *Window) Confirm(title, message, label string, do func()) {
	d := w.NewDialog(title)
	d.Show(Paragraph(Body, message), d.Closing(label, do))
}

// Fail tells the user what went wrong, and why.
func (w *Window) Fail(title string, cause error) {
	w.NewDialog(title).Show(Paragraph(Body, Sentence(cause.Error())))
}

// Sentence gives an error's text its capital and its full stop.
func Sentence(text string) string {
	if text != "" && !strings.ContainsAny(text[len(text)-1:], ".?!") {
		text += "."
	}
	return Capital(text)
}

// Capital starts a text with a capital letter.
func Capital(text string) string {
	_, width := utf8.DecodeRuneInString(text)
	return strings.ToUpper(text[:width]) + text[width:]
}
