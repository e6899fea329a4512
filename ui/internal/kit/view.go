package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"slidewise/ui/internal/look"
)

// View builds controls that follow the app's state: each is given a function
// to read it with, and Update runs them all.
type View struct {
	Window *Window

	updates []func()
	root    fyne.CanvasObject
}

// NewView starts a view in the window.
func (w *Window) NewView() *View { return &View{Window: w} }

// Root names the object that holds the view's controls, and updates them.
func (v *View) Root(root fyne.CanvasObject) fyne.CanvasObject {
	v.root = root
	v.Update()
	return root
}

// Bind adds a function for Update to run.
func (v *View) Bind(update func()) { v.updates = append(v.updates, update) }

// Update brings the controls up to date. Those with nothing new cost little.
func (v *View) Update() {
	for _, update := range v.updates {
		update()
	}
	relayout(v.root)
	v.Window.Repaint()
}

// relayout places everything again without the redrawing that Refresh causes.
func relayout(object fyne.CanvasObject) {
	switch parent := object.(type) {
	case *container.Scroll:
		relayout(parent.Content)
	case *fyne.Container:
		if parent.Hidden {
			return
		}
		// Children go first, as their heights may change; those that this
		// layout resizes then place their own children again.
		for _, child := range parent.Objects {
			relayout(child)
		}
		if parent.Layout != nil {
			parent.Layout.Layout(parent.Objects, parent.Size())
		}
	}
}

// When shows an object only while a condition holds.
func (v *View) When(holds func() bool, object fyne.CanvasObject) fyne.CanvasObject {
	v.Bind(func() { SetVisible(object, holds()) })
	return object
}

// Not turns a condition round.
func Not(holds func() bool) func() bool { return func() bool { return !holds() } }

// SetVisible shows or hides an object, and redraws only on a change.
func SetVisible(object fyne.CanvasObject, visible bool) {
	switch {
	case visible == object.Visible():
	case visible:
		object.Show()
		object.Refresh() // a container's Show alone draws nothing
	default:
		object.Hide()
	}
}

// Text is one line of text. It takes no room while it is empty.
func (v *View) Text(style Style, text func() string) *Text { return v.follow(NewText(style, ""), text) }

// Paragraph is Text that wraps.
func (v *View) Paragraph(style Style, text func() string) *Text {
	return v.follow(Paragraph(style, ""), text)
}

func (v *View) follow(widget *Text, text func() string) *Text {
	v.Bind(func() {
		widget.SetText(text())
		SetVisible(widget, widget.text != "")
	})
	return widget
}

// Button is an outlined button.
func (v *View) Button(action *Action) *Button { return v.button(action, outlined, true) }

// PrimaryButton is the filled button of a screen's main action.
func (v *View) PrimaryButton(action *Action) *Button { return v.button(action, filled, true) }

// QuietButton is a button that looks like a link.
func (v *View) QuietButton(action *Action) *Button { return v.button(action, quiet, true) }

// IconButton shows only the action's icon, and its label on hover.
func (v *View) IconButton(action *Action) *Button { return v.button(action, outlined, false) }

// PrimaryIconButton is a filled IconButton.
func (v *View) PrimaryIconButton(action *Action) *Button { return v.button(action, filled, false) }

// Toggle is a tick box for an action that has Checked.
func (v *View) Toggle(action *Action) *Button { return v.button(action, tickBox, true) }

// ListButton is a row of a list, after a mark such as its number. It stands out
// while the action is Checked.
func (v *View) ListButton(mark string, action *Action) *fyne.Container {
	return container.NewStack(v.button(action, listRow, true), Padded(7, 0, Row(0, Badge(mark))))
}

// Switch shows actions side by side, of which one is Checked.
func (v *View) Switch(actions ...*Action) *fyne.Container {
	segments := make([]fyne.CanvasObject, len(actions))
	for i, action := range actions {
		segments[i] = Grow(v.button(action, segment, true))
	}
	return Backed(NewPlate(look.Well, look.Clear, 10), Padded(3, 3, Row(2, segments...)))
}

func (v *View) button(action *Action, style buttonStyle, labelled bool) *Button {
	button := newButton(v.Window, action, style, labelled)
	v.Bind(button.update)
	return button
}
