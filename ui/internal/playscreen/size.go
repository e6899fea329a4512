package playscreen

import (
	"slices"
	"strconv"

	"fyne.io/fyne/v2"

	"slidewise/core"
	"slidewise/ui/internal/kit"
)

// sizeActions offer the usual sizes, and a menu of the others.
func (s *screen) sizeActions() []*kit.Action {
	usual := []core.Size{core.Square(3), core.Square(4), core.Square(5)}
	now := func() core.Size { return s.game.Puzzle().Size() }
	unusual := func() bool { return !slices.Contains(usual, now()) }
	other := &kit.Action{
		Label: "Other", Checked: unusual,
		Title: func() string {
			if unusual() {
				return kit.SizeName(now())
			}
			return "Other"
		},
		Menu: func() []*kit.Action {
			squares := []core.Size{core.Square(2), core.Square(6), core.Square(7), core.Square(8)}
			return append(kit.Options(squares, kit.SizeName, now, s.game.Deal), nil,
				kit.SizePicker{Current: now, Choose: s.game.Deal}.Other(s.Window))
		},
	}
	actions := kit.Options(usual, kit.SizeName, now, s.game.Deal)
	for i, size := range usual {
		actions[i].Tip, actions[i].Keys = "A new game of this size", kit.Press(fyne.KeyName(strconv.Itoa(size.Cols)))
	}
	return append(actions, other)
}
