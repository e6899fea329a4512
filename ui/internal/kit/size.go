package kit

import (
	"fmt"

	"fyne.io/fyne/v2"

	"slidewise/core"
	"slidewise/core/notation"
	"slidewise/ui/internal/look"
)

// SizeName writes columns by rows, such as "4 × 3".
func SizeName(size core.Size) string { return fmt.Sprintf("%d × %d", size.Cols, size.Rows) }

// SizePicker offers the sizes of board.
type SizePicker struct {
	Current func() core.Size
	Choose  func(core.Size)
}

var usualSizes = []core.Size{core.Square(3), core.Square(4), core.Square(5), core.Square(6), core.Square(7), core.Square(8)}

// Menu names the present size, and lists the usual ones and Other.
func (p SizePicker) Menu(w *Window) *Action {
	return &Action{
		Label: "Size", Title: func() string { return SizeName(p.Current()) },
		Menu: func() []*Action { return append(Options(usualSizes, SizeName, p.Current, p.Choose), nil, p.Other(w)) },
	}
}

// Usual returns an action for each usual size, with a compact label such as "4×4".
func (p SizePicker) Usual() []*Action {
	return Options(usualSizes, func(size core.Size) string { return fmt.Sprintf("%d×%d", size.Cols, size.Rows) }, p.Current, p.Choose)
}

// Switch puts each usual size one click away.
func (p SizePicker) Switch(v *View) fyne.CanvasObject {
	return Column(2,
		Row(0, v.Text(Caption, func() string { return "Size: " + SizeName(p.Current()) }), Spacer(), v.QuietButton(p.Other(v.Window))),
		v.Switch(p.Usual()...),
	)
}

// Other asks for any size.
func (p SizePicker) Other(w *Window) *Action {
	return &Action{Label: "Other size…", Do: func() {
		d := w.NewDialog("Other size")
		d.Width = 380
		field := w.NewEntry(1, "4x3")
		var size core.Size
		var err error
		field.OnChanged = func(text string) {
			size, err = notation.ParseSize(text)
			d.Update()
		}
		use := d.Closing("Use this size", func() { p.Choose(size) })
		use.Enabled = func() bool { return field.Text != "" && err == nil }
		d.Show(Column(look.Gap,
			Paragraph(Body, fmt.Sprintf("Columns by rows, each from %d to %d.", core.MinSide, core.MaxSide)),
			field,
			Height(40, Column(0, d.Paragraph(Caption.In(look.Bad), func() string {
				if err == nil || field.Text == "" {
					return ""
				}
				return Sentence(err.Error())
			}))),
		), use)
		w.Canvas().Focus(field)
	}}
}
