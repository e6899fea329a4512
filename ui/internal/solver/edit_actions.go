package solver

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"slidewise/app/settings"
	"slidewise/app/workspace"
	"slidewise/core"
	"slidewise/ui/internal/kit"
)

// editActions change the puzzle.
type editActions struct {
	undo, redo, shuffle, reset      *kit.Action
	typeStart, typeGoal, photo      *kit.Action
	start, goal, alike, done        *kit.Action
	numbers, removePicture, example *kit.Action
	picture                         *kit.Action
	sizes                           kit.SizePicker
}

func newEditActions(b base, photo Photo) *editActions {
	work, edit := b.work, b.work.Edit
	hasPicture := func() bool { return work.Setup().Picture != nil }
	mode := func(label, tip string, mode workspace.Mode, keys []kit.Key) *kit.Action {
		return &kit.Action{Label: label, Tip: tip, Keys: keys, Checked: b.in(mode), Do: func() { edit.ToggleMode(mode) }}
	}
	a := &editActions{
		undo: &kit.Action{Label: "Undo", Icon: theme.ContentUndoIcon(), Keys: kit.Ctrl(fyne.KeyZ), Enabled: work.CanUndo, Do: work.Undo},
		redo: &kit.Action{
			Label: "Redo", Icon: theme.ContentRedoIcon(), Keys: slices.Concat(kit.Ctrl(fyne.KeyY), kit.CtrlShift(fyne.KeyZ)),
			Enabled: work.CanRedo, Do: work.Redo,
		},
		shuffle: &kit.Action{Label: "Shuffle", Tip: "Deal a board that can be solved", Keys: kit.Ctrl(fyne.KeyN), Do: edit.Shuffle},
		reset: &kit.Action{
			Label: "Reset", Tip: "Put every tile where the goal has it",
			Enabled: kit.Not(func() bool { return work.Setup().Puzzle.Solved() }), Do: edit.Reset,
		},
		typeStart: &kit.Action{Label: "Type", Tip: "Type the numbers of your board", Keys: kit.Ctrl(fyne.KeyT), Do: func() { typeStart(b, "") }},
		typeGoal:  &kit.Action{Label: "Type the goal", Do: func() { typeGoal(b, "") }},
		photo:     &kit.Action{Label: "Photo", Tip: "Work from a picture of the completed puzzle", Keys: kit.Press(fyne.KeyP), Do: photo.Start},
		start:     mode("Edit start", "Swap cells to match your board", workspace.EditingStart, kit.Press(fyne.KeyE)),
		goal:      mode("Edit goal", "Say how the finished puzzle looks", workspace.EditingGoal, kit.Press(fyne.KeyG)),
		alike:     mode("Mark alike tiles", "", workspace.MarkingAlike, nil),
		done: &kit.Action{
			Label: "Done", Keys: slices.Concat(kit.Enter(), kit.Press(fyne.KeyEscape)),
			Do: edit.Finish,
		},
		numbers: &kit.Action{
			Label: "Numbers on the pieces", Keys: kit.Press(fyne.KeyN), Enabled: hasPicture,
			Checked: func() bool { return b.app.Settings.Numbers },
			Do:      func() { b.app.Settings.Set(func(v *settings.Values) { v.Numbers = !v.Numbers }) },
		},
		removePicture: &kit.Action{Label: "Remove the picture", Enabled: hasPicture, Do: edit.RemovePicture},
		example:       &kit.Action{Label: "Examples", Menu: func() []*kit.Action { return examples(work) }},
		sizes:         kit.SizePicker{Current: func() core.Size { return work.Setup().Puzzle.Size() }, Choose: edit.Resize},
	}
	a.picture = &kit.Action{Label: "Picture", Menu: func() []*kit.Action { return []*kit.Action{a.numbers, a.alike, a.removePicture} }}
	return a
}

func examples(work *workspace.Workspace) (actions []*kit.Action) {
	for _, example := range workspace.Examples() {
		actions = append(actions, &kit.Action{Label: example.Name, Do: func() { work.Set(example.Setup) }})
	}
	return actions
}

func (a *editActions) keyed() []*kit.Action {
	return []*kit.Action{a.typeStart, a.start, a.goal, a.photo, a.shuffle, a.numbers, a.undo, a.redo}
}

func (a *editActions) menu() []*kit.Action {
	if a.removePicture.Enabled() {
		return []*kit.Action{a.goal, a.example, a.picture}
	}
	return []*kit.Action{a.goal, a.example, a.alike}
}
