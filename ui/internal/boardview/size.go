package boardview

import (
	"fmt"

	"fyne.io/fyne/v2"

	"slidewise/core"
	"slidewise/core/notation"
	"slidewise/ui/internal/kit"
	"slidewise/ui/internal/look"
)

// SizeName writes a size for the window, such as "4 × 3".
func SizeName(size core.Size) string { return fmt.Sprintf("%d × %d", size.Cols, size.Rows) }

// ChooseSize asks for any supported size. Label names the button that takes it.
func ChooseSize(w *kit.Window, now core.Size, label string, chosen func(core.Size)) {
	d := w.NewDialog("Board size")
	field := w.NewEntry(1, "Columns x rows")
	field.SetText(now.String())
	field.OnChanged = func(string) { d.Update() }
	read := func() (core.Size, error) { return notation.ParseSize(field.Text) }
	accept := d.Closing(label, func() {
		size, _ := read()
		chosen(size)
	})
	accept.Enabled = func() bool {
		_, err := read()
		return err == nil
	}
	d.Show(kit.Column(look.Gap,
		kit.Paragraph(kit.Body, fmt.Sprintf("Columns x rows, each from %d to %d.", core.MinSide, core.MaxSide)),
		field,
		kit.Height(38, kit.Column(0, d.Paragraph(kit.Caption.In(look.Bad), func() string {
			if _, err := read(); err != nil && field.Text != "" {
				return kit.Sentence(err.Error())
			}
			return ""
		}))),
	), accept)
	w.Canvas().Focus(field)
	field.TypedShortcut(&fyne.ShortcutSelectAll{})
}
