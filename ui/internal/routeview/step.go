package routeview

import (
	"fmt"
	"image"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"slidewise/app"
	"slidewise/core"
	"slidewise/core/notation"
	"slidewise/ui/internal/kit"
	"slidewise/ui/internal/look"
)

const chipSide = 26

// Upcoming shows the few steps after the present one, in a row.
func Upcoming(v *kit.View, a *app.App, count int, direction func() notation.Direction) fyne.CanvasObject {
	playback := a.Workspace.Playback
	slots := container.NewGridWithColumns(count)
	for ahead := 1; ahead <= count; ahead++ {
		var step core.Step
		v.Bind(func() {
			if step = (core.Step{}); playback.Index()+ahead < len(playback.Steps()) {
				step = playback.Steps()[playback.Index()+ahead]
			}
		})
		arrow := kit.NewIcon(nil, look.Ink, 16)
		v.Bind(func() { arrow.Set(look.Arrow(direction().Way(step.Move)), look.Ink) })
		slot := kit.Row(1, chip(v, a, &step, func() look.Colour { return look.Ink }), arrow,
			v.Text(kit.Caption, func() string { return runLength(step) }))
		plate := kit.Backed(kit.NewPlate(look.Well, look.Clear, 6), slot)
		slots.Add(container.NewStack(v.When(func() bool { return step.Labels != nil }, plate)))
	}
	return kit.Height(chipSide, slots)
}

// chip shows the tile that a step pushes: its piece, or its number.
func chip(v *kit.View, a *app.App, step *core.Step, ink func() look.Colour) fyne.CanvasObject {
	number := kit.NewText(kit.Strong, "")
	var piece image.Image
	v.Bind(func() {
		if step.Labels == nil {
			return
		}
		face := Face(a, a.Workspace.Setup())
		piece = face.Piece(step.Pushed())
		number.SetText(face.Name(step.Pushed()))
		number.SetStyle(kit.Style{Size: 12, Colour: ink(), Bold: true, Align: fyne.TextAlignCenter})
	})
	return container.NewCenter(kit.Width(chipSide+2, kit.Height(chipSide, container.NewStack(
		v.When(func() bool { return piece == nil }, kit.Backed(kit.NewPlate(look.Well, look.Clear, 6), number)),
		v.Picture(fyne.Size{}, func() image.Image { return piece }),
	))))
}

func runLength(step core.Step) string {
	if len(step.Labels) < 2 {
		return ""
	}
	return fmt.Sprint("×", len(step.Labels))
}
