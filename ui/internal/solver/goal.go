package solver

import (
	"fyne.io/fyne/v2"

	"slidewise/app/workspace"
	"slidewise/core"
	"slidewise/ui/internal/boardview"
	"slidewise/ui/internal/kit"
	"slidewise/ui/internal/look"
)

// goalLine names the goal. Where a name does not say enough, it shows it too.
func goalLine(b base) fyne.CanvasObject {
	unusual := func() bool { return b.work.Setup().OwnGoal() }
	name := b.Paragraph(kit.Caption, func() string { return "Goal: " + b.work.Setup().GoalName() })
	return kit.Row(look.Gap, kit.Grow(kit.Column(0, name)), b.When(unusual, goalBoard(b)))
}

// goalCard shows the goal as large as there is room for.
func goalCard(b base, edit *kit.Action) fyne.CanvasObject {
	return kit.Card(
		kit.Row(look.Gap,
			kit.Grow(b.Paragraph(kit.Caption, func() string { return "Goal: " + b.work.Setup().GoalName() })),
			b.QuietButton(edit)),
		kit.Grow(kit.AtMost(240, goalBoard(b))),
	)
}

func goalBoard(b base) fyne.CanvasObject {
	board := boardview.New(b.View, func() boardview.Scene { return b.face().Scene(b.work.Setup().Puzzle.Goal()) })
	board.OnTap = func(int) { b.work.Edit.SetMode(workspace.EditingGoal) }
	return board
}

// presets offers the usual goals.
func presets(b base) fyne.CanvasObject {
	current := func() core.Preset {
		preset, _ := b.work.Setup().Preset()
		return preset
	}
	name := func(preset core.Preset) string { return kit.Capital(workspace.PresetName(preset)) }
	return b.Switch(kit.Options(core.Presets(), name, current, b.work.Edit.SetPreset)...)
}
