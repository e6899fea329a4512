package boardview

import (
	"slices"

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

// KeysFor names the SlideActions' keys that make a move, such as "Press → or D".
// A key need not point the way that its tile goes.
func KeysFor(m core.Move, moveFor func(key core.Move) core.Move) string {
	moves := core.Moves()
	index := slices.IndexFunc(moves[:], func(key core.Move) bool { return moveFor(key) == m })
	return "Press " + SlideActions(moveFor, nil)[index].KeyNames()
}
