package help

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"slidewise/ui/internal/kit"
	"slidewise/ui/internal/look"
)

const keyColumns = 3

// keyList lists the keys of some actions.
func keyList(actions []*kit.Action) fyne.CanvasObject {
	var rows []fyne.CanvasObject
	for _, action := range actions {
		if action != nil && action.Label != "" && len(action.Keys) > 0 {
			rows = append(rows, keyRow(action))
		}
	}
	var columns []fyne.CanvasObject
	for column := range slices.Chunk(rows, max(1, (len(rows)+keyColumns-1)/keyColumns)) {
		columns = append(columns, spaced(kit.Column(0, column...)))
	}
	return kit.Column(look.Gap,
		kit.Paragraph(kit.Body.In(look.Muted), "These work on the screen you are on. Tab goes from button to button, and Space or Enter presses one."),
		container.NewGridWithColumns(keyColumns, columns...),
	)
}

// keyRow has a line above it, which leads the eye from the label to its keys.
func keyRow(action *kit.Action) fyne.CanvasObject {
	row := kit.Row(4, kit.Grow(kit.Paragraph(kit.Caption.In(look.Ink), strings.TrimSuffix(action.Label, "…"))))
	for name := range strings.SplitSeq(action.KeyNames(), " or ") {
		label := kit.NewText(kit.Style{Size: 12, Colour: look.Ink, Bold: true, Align: fyne.TextAlignCenter}, name)
		row.Add(container.NewCenter(kit.Backed(kit.NewPlate(look.Well, look.Clear, 5), kit.Width(22, kit.Padded(6, 1, label)))))
	}
	return kit.Column(0, kit.NewPlate(look.Well, look.Clear, 0), kit.Padded(0, 2.5, row))
}
