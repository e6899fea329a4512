package photo

import (
	"fmt"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"slidewise/app/mapping"
	"slidewise/app/settings"
	"slidewise/core"
	"slidewise/ui/internal/help"
	"slidewise/ui/internal/kit"
)

// common holds the actions that several steps have.
type common struct {
	leave, help, keys, paste, numbers, undo, redo *kit.Action
}

func newCommon(f *Flow) common {
	m := f.mapper
	return common{
		leave: &kit.Action{Label: "Close", Icon: theme.CancelIcon(), Keys: kit.Press(fyne.KeyEscape), Do: m.Close},
		help:  &kit.Action{Label: "Help", Icon: theme.HelpIcon(), Keys: kit.Press(fyne.KeyF1), Do: func() { help.Show(f.window, help.Pictures, f.actions()) }},
		keys:  &kit.Action{Label: "Keys", Keys: kit.Ctrl(fyne.KeyK), Do: func() { help.Show(f.window, help.Keys, f.actions()) }},
		paste: &kit.Action{Label: "Paste", Icon: theme.ContentPasteIcon(), Keys: kit.Ctrl(fyne.KeyV), Do: func() {
			f.window.Paste(func(string) { f.window.Say("There is no picture on the clipboard. Copy one, or take a screenshot.") }, f.TakeImage)
		}},
		numbers: &kit.Action{
			Label: "Numbers", Tip: "Show each piece's number", Keys: kit.Press(fyne.KeyN),
			Checked: func() bool { return f.settings.Numbers },
			Do:      func() { f.settings.Set(func(v *settings.Values) { v.Numbers = !v.Numbers }) },
		},
		undo: &kit.Action{
			Label: "Undo", Icon: theme.ContentUndoIcon(), Keys: append(kit.Ctrl(fyne.KeyZ), kit.Press(fyne.KeyBackspace)...),
			Enabled: func() bool { return m.Board.CanUndo() }, Do: func() { m.Board.Undo() },
		},
		redo: &kit.Action{
			Label: "Redo", Icon: theme.ContentRedoIcon(), Keys: append(kit.Ctrl(fyne.KeyY), kit.CtrlShift(fyne.KeyZ)...),
			Enabled: func() bool { return m.Board.CanRedo() }, Do: func() { m.Board.Redo() },
		},
	}
}

// chooseCapture returns an action that asks for a capture's file.
func (f *Flow) chooseCapture(label string) *kit.Action {
	return &kit.Action{Label: label, Icon: theme.FolderOpenIcon(), Keys: kit.Ctrl(fyne.KeyO), Do: func() {
		f.window.ChooseFile("Choose a capture", func(path string) { f.mapper.TakeCapture(mapping.File(path)) })
	}}
}

// finish returns the action that hands over a complete board.
func (f *Flow) finish(enabled func() bool) *kit.Action {
	return &kit.Action{
		Label: "Use this board", Keys: kit.Enter(), Do: f.mapper.Finish,
		Enabled: func() bool { return f.mapper.Board.Complete() && enabled() },
	}
}

// unpick returns the action that keeps Esc from closing the page in mid-swap.
func (f *Flow) unpick() *kit.Action {
	m := f.mapper
	return &kit.Action{
		Label: "Let go of the picked piece", Keys: kit.Press(fyne.KeyEscape), Do: func() { m.Board.Unpick() },
		Enabled: func() bool { return m.Board.Picked() != mapping.NoCell || m.Board.Typed() != "" },
	}
}

// pieceName is such as "7", or "the gap".
func pieceName(label int) string {
	if label == core.Gap {
		return "the gap"
	}
	return strconv.Itoa(label)
}

// listed writes "a, b and c", and only counts those past a limit.
func listed(names []string, limit int) string {
	if len(names) > limit {
		names = append(names[:limit-1:limit-1], fmt.Sprintf("%d more", len(names)-limit+1))
	}
	last := len(names) - 1
	if last < 1 {
		return strings.Join(names, "")
	}
	return strings.Join(names[:last], ", ") + " and " + names[last]
}

// either returns a text that depends on a condition.
func either(holds func() bool, yes, no string) func() string {
	return func() string {
		if holds() {
			return yes
		}
		return no
	}
}
