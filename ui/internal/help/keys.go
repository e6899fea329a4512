package help

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"slidewise/ui/internal/kit"
	"slidewise/ui/internal/look"
)

// keyList lists the keys of some actions, in two columns.
func keyList(actions []*kit.Action) fyne.CanvasObject {
	var rows []fyne.CanvasObject
	for _, action := range actions {
		if action != nil && action.Label != "" && len(action.Keys) > 0 {
			label := strings.TrimSuffix(action.Label, "…")
			rows = append(rows, kit.Row(look.Gap,
				kit.NewText(kit.Caption.In(look.Ink), label), kit.Spacer(), kit.NewText(kit.Eyebrow, action.KeyNames())))
		}
	}
	var columns []fyne.CanvasObject
	for column := range slices.Chunk(rows, (len(rows)+1)/2) {
		columns = append(columns, kit.Padded(look.Gap, 0, kit.Column(4, column...)))
	}
	return kit.Column(12,
		kit.Paragraph(kit.Body.In(look.Muted), "These work on the screen you are on. Tab goes from button to button, and Space or Enter presses one."),
		container.NewGridWithColumns(2, columns...),
	)
}
