package boardview

import (
	"fyne.io/fyne/v2"

	"slidewise/core"
	"slidewise/ui/internal/kit"
)

// SlideActions play by the arrow keys and by W, A, S and D. moveFor turns the
// way a key points into the move it makes.
func SlideActions(moveFor func(key core.Move) core.Move, slide func(core.Route)) []*kit.Action {
	letters := [...]fyne.KeyName{core.Up: fyne.KeyW, core.Down: fyne.KeyS, core.Left: fyne.KeyA, core.Right: fyne.KeyD}
	var actions []*kit.Action
	for _, key := range core.Moves() {
		m := moveFor(key)
		actions = append(actions, &kit.Action{
			Label: "Slide a tile " + m.String(),
			Keys:  kit.Press(ArrowKey(key), letters[key]),
			Do:    func() { slide(core.Route{m}) },
		})
	}
	return actions
}
