package routeview

import (
	"fmt"

	"fyne.io/fyne/v2"

	"slidewise/app"
	"slidewise/ui/internal/kit"
	"slidewise/ui/internal/look"
)

// Offer asks before a route in use gives way to one that was found meanwhile.
func Offer(v *kit.View, a *app.App) fyne.CanvasObject {
	search := a.Workspace.Search
	offered := func() bool {
		_, ok := search.Offer()
		return ok
	}
	text := v.Paragraph(kit.Body, func() string {
		offer, _ := search.Offer()
		return fmt.Sprintf("New route: %s.", offer.Metric.Count(offer.Length()))
	})
	accept := &kit.Action{Label: "Switch", Do: search.Accept, Title: func() string {
		switch {
		case search.OfferFits():
			return "Switch"
		case a.Workspace.Playback.Following():
			return "Solve from here"
		}
		return "Start over"
	}}
	decline := &kit.Action{Label: "Keep mine", Do: search.Decline}
	return v.When(offered, kit.Notice(look.GoodSoft, text, v.QuietButton(accept), v.QuietButton(decline)))
}
