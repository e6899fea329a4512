package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"slidewise/ui/internal/look"
)

type buttonStyle int

const (
	outlined buttonStyle = iota
	filled
	quiet
	segment
	tickBox
	listRow
)

// listRowInset leaves room for the mark before a list row's label.
const listRowInset = 38

// Button shows an action. A click does not take the focus, so Space and the
// arrow keys keep their meaning; Tab does.
type Button struct {
	widget.BaseWidget
	window           *Window
	action           *Action
	style            buttonStyle
	labelled         bool
	hovered, focused bool

	plate, glow *Plate
	icon, caret *Icon
	label       *Text
	content     *fyne.Container
}

func newButton(w *Window, action *Action, style buttonStyle, labelled bool) *Button {
	b := &Button{window: w, action: action, style: style, labelled: labelled}
	b.ExtendBaseWidget(b)
	b.plate, b.glow = NewPlate(look.Clear, look.Clear, 8), NewPlate(look.Clear, look.Clear, 8)
	b.glow.edgeWidth = 2
	b.icon, b.caret = NewIcon(nil, look.Ink, 20), NewIcon(nil, look.Ink, 18)
	b.label = NewText(Body, "")
	SetVisible(b.label, labelled)
	SetVisible(b.caret, action.Menu != nil && labelled)
	SetVisible(b.icon, action.Icon != nil || style == tickBox)

	var padX, padY float32 = 12, 8
	switch {
	case !labelled:
		padX = 8
	case style == segment:
		padX, padY = 8, 5
	case style == quiet || style == tickBox:
		padX, padY = 4, 3
	case style == listRow:
		padX, padY = listRowInset, 4
	}
	words := Row(0, b.label, b.caret)
	SetVisible(words, labelled)
	face := Row(5, b.icon, words)
	if style != tickBox && style != listRow {
		face = container.NewCenter(face)
	}
	b.content = container.NewStack(b.plate, b.glow, Padded(padX, padY, Height(20, face)))
	action.buttons = append(action.buttons, b)
	b.update()
	return b
}

// CreateRenderer implements fyne.Widget.
func (b *Button) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(b.content) }

// Action returns what the button stands for.
func (b *Button) Action() *Action { return b.action }

func (b *Button) update() {
	fill, edge, ink := b.colours()
	b.plate.Set(fill, edge)
	glow, ring := look.Clear, look.Clear
	if b.hovered && !b.Disabled() {
		glow = theme.ColorNameHover
	}
	if b.focused {
		ring = look.Highlight
	}

	b.glow.Set(glow, ring)

	icon, iconInk := b.action.Icon, ink
	if b.style == tickBox {
		if icon = theme.CheckButtonIcon(); b.action.checked() {
			icon, iconInk = theme.CheckButtonCheckedIcon(), look.Link
		}
	}
	b.icon.Set(icon, iconInk)
	b.caret.Set(theme.MenuDropDownIcon(), ink)
	bold := b.style == filled || b.style == segment || b.style == listRow && b.action.checked()
	b.label.SetStyle(Style{Size: Body.Size, Colour: ink, Bold: bold})
	b.label.SetText(b.action.Text())
	relayout(b.content)
}

func (b *Button) colours() (fill, edge, ink look.Colour) {
	fill, edge, ink = look.Clear, look.Clear, look.Ink
	switch checked := b.action.checked(); {
	case b.style == filled && b.Disabled():
		fill = look.Well
	case b.style == filled:
		fill, ink = look.Accent, look.OnAccent
	case b.style == outlined && checked:
		fill, edge, ink = look.AccentSoft, look.Link, look.Link
	case b.style == outlined:
		fill, edge = look.Surface, look.Line
	case b.style == segment && checked:
		fill, ink = look.Surface, look.Link
	case b.style == listRow && checked:
		fill, ink = look.AccentSoft, look.Link
	case b.style == segment:
		ink = look.Muted
	case b.style == quiet:
		ink = look.Link
	}
	if b.Disabled() {
		ink = look.Faint
	}
	return fill, edge, ink
}

func (b *Button) tip() string {
	tip, keys := b.action.Tip, b.action.KeyNames()
	if tip == "" && (!b.labelled || keys != "") {
		tip = b.action.Label
	}
	if keys != "" {
		tip += "  (" + keys + ")"
	}
	return tip
}

// Tapped implements fyne.Tappable.
func (b *Button) Tapped(*fyne.PointEvent) {
	if b.focused {
		b.window.Canvas().Unfocus()
	}
	b.window.Run(b.action)
}

// MouseIn implements desktop.Hoverable.
func (b *Button) MouseIn(*desktop.MouseEvent) {
	b.hovered = true
	b.window.Repaint()
	b.update()
	b.window.ShowTip(b.tip(), b)
}

// MouseMoved implements desktop.Hoverable.
func (b *Button) MouseMoved(*desktop.MouseEvent) {}

// MouseOut implements desktop.Hoverable.
func (b *Button) MouseOut() {
	b.hovered = false
	b.update()
	b.window.HideTip()
}

// FocusGained implements fyne.Focusable.
func (b *Button) FocusGained() {
	b.focused = true
	b.update()
}

// FocusLost implements fyne.Focusable.
func (b *Button) FocusLost() {
	b.focused = false
	b.update()
}

// TypedRune implements fyne.Focusable.
func (b *Button) TypedRune(r rune) { b.window.typeRune(r) }

// TypedKey presses the button on Space or Enter, and passes other keys on.
func (b *Button) TypedKey(event *fyne.KeyEvent) {
	pressed := event.Name == fyne.KeySpace || event.Name == fyne.KeyReturn || event.Name == fyne.KeyEnter
	if pressed && !b.Disabled() && inView(b) {
		b.window.Run(b.action)
		return
	}
	b.window.Press(Key{Name: event.Name})
}

// Disabled implements fyne.Disableable, so that Tab skips the button.
func (b *Button) Disabled() bool { return !b.action.enabled() }

// Enable implements fyne.Disableable. The action alone decides.
func (b *Button) Enable() {}

// Disable implements fyne.Disableable. The action alone decides.
func (b *Button) Disable() {}
