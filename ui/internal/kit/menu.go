package kit

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"
)

// showMenu opens an action's menu below its button, or above it if there is no
// room below.
func (w *Window) showMenu(action *Action) {
	menu := widget.NewPopUpMenu(w.menuOf(action), w.Canvas())
	const offset = 4
	size, room := menu.MinSize(), w.Canvas().Size()
	at := fyne.NewPos((room.Width-size.Width)/2, (room.Height-size.Height)/2)
	if index := slices.IndexFunc(action.buttons, inView); index >= 0 {
		button := action.buttons[index]
		at = positionOf(button).AddXY(0, button.Size().Height+offset)
		if at.X+size.Width > room.Width {
			at.X += button.Size().Width - size.Width
		}
		if above := at.Y - button.Size().Height - 2*offset - size.Height; at.Y+size.Height > room.Height && above >= 0 {
			at.Y = above
		}
	}
	menu.ShowAtPosition(at)
}

func (w *Window) menuOf(parent *Action) *fyne.Menu {
	menu := fyne.NewMenu("")
	for _, action := range parent.Menu() {
		if action == nil {
			menu.Items = append(menu.Items, fyne.NewMenuItemSeparator())
			continue
		}
		item := &fyne.MenuItem{Label: action.Text(), Disabled: !action.enabled(), Checked: action.checked()}
		if action.Menu != nil {
			item.ChildMenu = w.menuOf(action)
		} else {
			item.Action = func() { w.Run(action) }
		}
		if len(action.Keys) > 0 {
			item.Shortcut = action.Keys[0].shortcut()
		}
		menu.Items = append(menu.Items, item)
	}
	return menu
}
