package solver

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"slidewise/ui/internal/kit"
	"slidewise/ui/internal/look"
)

const howToSwap = "Click two cells, or drag one onto another, to swap them. The arrow keys and Space do it too."

func editorCard(title, advice string, rest ...fyne.CanvasObject) fyne.CanvasObject {
	head := []fyne.CanvasObject{kit.NewText(kit.Title, title), kit.Paragraph(kit.Body.In(look.Muted), advice)}
	return kit.Card(append(head, rest...)...)
}

func startEditor(b base, do *editActions) fyne.CanvasObject {
	typeNumbers := *do.typeStart
	typeNumbers.Label = "Type numbers"
	return editorCard("Edit start", howToSwap,
		do.sizes.Switch(b.View),
		kit.Padded(0, 4, verdict(b.View, b.solvable)),
		kit.Row(look.Gap, kit.Grow(b.PrimaryButton(do.done)), b.Button(&typeNumbers), b.Button(do.reset)),
	)
}

func goalEditor(b base, do *editActions) fyne.CanvasObject {
	return editorCard("Edit goal", "The board now shows the finished puzzle. "+howToSwap,
		presets(b),
		b.Paragraph(kit.Caption, func() string { return "Goal: " + b.work.Setup().GoalName() }),
		kit.Padded(0, 4, verdict(b.View, b.solvable)),
		container.NewGridWithColumns(2, b.PrimaryButton(do.done), b.Button(do.typeGoal)),
	)
}

func alikeEditor(b base, do *editActions) fyne.CanvasObject {
	edit := b.work.Edit
	mark := &kit.Action{Label: "Mark as alike", Enabled: func() bool { return len(edit.Picked()) > 1 }, Do: edit.MarkPicked}
	unmark := &kit.Action{Label: "Clear all marks", Enabled: func() bool { return len(b.work.Setup().Alike) > 0 }, Do: edit.ClearAlike}
	return editorCard("Mark alike tiles",
		"Pick tiles that look the same, such as plain sky. They may then end in each other's places, which can shorten "+
			"the route. Leave them unmarked if your game tells them apart.",
		container.NewGridWithColumns(2, b.Button(mark), b.Button(unmark)),
		b.PrimaryButton(do.done),
	)
}
