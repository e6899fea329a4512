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

const arrowSide = 60

// Card shows the move to make now, large.
func Card(v *kit.View, a *app.App, direction func() notation.Direction) fyne.CanvasObject {
	playback := a.Workspace.Playback
	var step core.Step
	var more bool
	v.Bind(func() { step, more = playback.Next() })
	waiting := func() bool { return !playback.HasRoute() && a.Workspace.Search.Possible() }

	place := v.Text(kit.Eyebrow, func() string {
		if waiting() {
			return "One moment"
		}
		if !more {
			return "End of the route"
		}
		place := fmt.Sprintf("%s %d of %d", stepNoun(a), playback.Index()+1, len(playback.Steps()))
		if len(step.Labels) > 1 {
			place += fmt.Sprintf(" · %d tiles", len(step.Labels))
		}
		return place
	})
	phrase := v.Text(kit.Style{Size: 24, Colour: look.Ink, Bold: true}, func() string {
		if waiting() {
			return "Finding a route…"
		}
		if !more {
			return "Solved"
		}
		if direction() == notation.OfGap && len(step.Labels) > 1 {
			return fmt.Sprintf("Gap %v %d cells", step.Move.Opposite(), len(step.Labels))
		}
		style := a.Workspace.Style()
		style.Direction = direction()
		return style.Phrase(core.Step{Move: step.Move, Labels: []int{step.Pushed()}})
	})
	piece := v.Picture(fyne.NewSquareSize(arrowSide), func() image.Image {
		if !more || direction() == notation.OfGap {
			return nil
		}
		return Face(a, a.Workspace.Setup()).Piece(step.Pushed())
	})
	arrow := Arrow(v, arrowSide, func() fyne.Resource {
		if !more {
			return look.Check
		}
		return look.Arrow(direction().Way(step.Move))
	})
	stage := v.Paragraph(kit.Caption, func() string {
		if !more {
			return ""
		}
		return playback.StageAt(step.First)
	})
	words := kit.Column(2, kit.Spacer(), place, phrase, stage, kit.Spacer())
	return kit.TintedCard(look.AccentSoft, kit.Row(look.Gap, kit.Grow(words), piece, kit.Height(arrowSide, v.When(func() bool { return !waiting() }, arrow))))
}

func stepNoun(a *app.App) string {
	if route, _ := a.Workspace.Playback.Route(); len(a.Workspace.Playback.Steps()) < len(route.Route) {
		return "Step"
	}
	return "Move"
}

// Arrow shows an icon on a square of the accent colour.
func Arrow(v *kit.View, side float32, icon func() fyne.Resource) fyne.CanvasObject {
	shown := kit.NewIcon(nil, look.OnAccent, side*0.7)
	v.Bind(func() { shown.Set(icon(), look.OnAccent) })
	return container.NewCenter(kit.Backed(kit.NewPlate(look.Accent, look.Clear, side/5), kit.Padded(side*0.15, side*0.15, shown)))
}
