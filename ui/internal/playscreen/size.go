package playscreen

import (
	"slices"

	"fyne.io/fyne/v2"

	"slidewise/core"
	"slidewise/ui/internal/boardview"
	"slidewise/ui/internal/kit"
)

// sizeSwitch offers the usual sizes, and a menu of the others.
func (s *screen) sizeSwitch() fyne.CanvasObject {
	usual := []core.Size{core.Square(3), core.Square(4), core.Square(5)}
	now := func() core.Size { return s.game.Puzzle().Size() }
	unusual := func() bool { return !slices.Contains(usual, now()) }
	other := &kit.Action{
		Label: "Other", Checked: unusual,
		Title: func() string {
			if unusual() {
				return boardview.SizeName(now())
			}
			return "Other"
		},
		Menu: func() []*kit.Action {
			squares := []core.Size{core.Square(2), core.Square(6), core.Square(7), core.Square(8)}
			return append(kit.Options(squares, boardview.SizeName, now, s.game.Deal), nil,
				&kit.Action{Label: "Any size…", Do: func() {
					s.game.Pause()
					boardview.ChooseSize(s.Window, now(), "New game", s.game.Deal)
				}})
		},
	}
	return s.Switch(append(kit.Options(usual, boardview.SizeName, now, s.game.Deal), other)...)
}
