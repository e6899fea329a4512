package kit

import (
	"time"

	"fyne.io/fyne/v2"

	"slidewise/app/loop"
	"slidewise/ui/internal/look"
)

const tipDelay = 500 * time.Millisecond

// bubble is a short text that floats over the page and takes no clicks.
type bubble struct {
	box   *fyne.Container
	text  *Text
	timer *loop.Task
}

func newBubble() *bubble {
	text := Paragraph(Style{Size: 13, Colour: look.Page}, "")
	b := &bubble{text: text, box: Backed(NewPlate(look.Ink, look.Clear, 8), Padded(12, 7, text))}
	b.box.Hide()
	return b
}

// fit sets the text and returns the size that it needs, at most so wide.
func (b *bubble) fit(text string, width float32) fyne.Size {
	b.text.SetText(text)
	width = min(width, b.text.style.measure(text).Width+26)
	b.box.Resize(fyne.NewSize(width, 0))
	b.box.Resize(fyne.NewSize(width, b.box.MinSize().Height))
	return b.box.Size()
}

func (b *bubble) showAt(position fyne.Position) {
	b.box.Move(position)
	b.box.Show()
	b.box.Refresh()
}

func (b *bubble) hide() {
	b.timer.Cancel()
	if b.box.Visible() {
		b.box.Hide()
	}
}

// Say shows a message for as long as it takes to read.
func (w *Window) Say(message string) {
	w.toast.hide()
	room := w.Canvas().Size()
	size := w.toast.fit(message, min(520, room.Width-2*look.Margin))
	w.toast.showAt(fyne.NewPos((room.Width-size.Width)/2, look.Gap+2)) // over the bar, not the board
	w.Repaint()
	w.toast.timer = w.Loop.After(2*time.Second+time.Duration(len(message))*50*time.Millisecond, func() {
		w.toast.hide()
		w.Repaint()
	})
}

// ShowTip shows a text beside an object, once the pointer has rested there.
func (w *Window) ShowTip(text string, object fyne.CanvasObject) {
	w.tip.hide()
	if text == "" || w.Canvas().Overlays().Top() != nil {
		return
	}
	w.Repaint()
	w.tip.timer = w.Loop.After(tipDelay, func() {
		const offset = 6
		room, size := w.Canvas().Size(), w.tip.fit(text, 300)
		at := positionOf(object).AddXY((object.Size().Width-size.Width)/2, object.Size().Height+offset)
		if at.Y+size.Height > room.Height {
			at.Y -= object.Size().Height + size.Height + 2*offset
		}
		at.X = max(offset, min(at.X, room.Width-size.Width-offset))
		w.tip.showAt(at)
	})
}

// HideTip takes back ShowTip.
func (w *Window) HideTip() { w.tip.hide() }
