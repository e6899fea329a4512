package shell

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"slidewise/ui/internal/kit"
	"slidewise/ui/internal/look"
)

// showKeys lists the keys of some actions, in two columns.
func showKeys(w *kit.Window, screen string, actions []*kit.Action) {
	var rows []fyne.CanvasObject
	for _, action := range actions {
		if action != nil && len(action.Keys) > 0 {
			label := strings.TrimSuffix(action.Label, "…")
			rows = append(rows, kit.Row(look.Gap,
				kit.NewText(kit.Caption.In(look.Ink), label), kit.Spacer(), kit.NewText(kit.Eyebrow, action.KeyNames())))
		}
	}
	var columns []fyne.CanvasObject
	for column := range slices.Chunk(rows, (len(rows)+1)/2) {
		columns = append(columns, kit.Padded(look.Gap, 0, kit.Column(4, column...)))
	}
	d := w.NewDialog("Keys: " + screen)
	d.Width = 720
	d.Show(kit.Column(look.Margin,
		container.NewGridWithColumns(2, columns...),
		kit.Paragraph(kit.Caption, "Tab goes from button to button, and Space or Enter presses the one it is on."),
	))
}
