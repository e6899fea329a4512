package solver

import (
	"fmt"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"slidewise/core"
	"slidewise/core/notation"
	"slidewise/core/solve"
	"slidewise/ui/internal/kit"
	"slidewise/ui/internal/look"
	"slidewise/ui/internal/routeview"
)

// routeSide is the column beside the board while there is a route.
func routeSide(b base, search *searchActions, playback *playbackActions, files *fileActions) fyne.CanvasObject {
	return kit.Column(look.Gap,
		summary(b, search),
		routeview.Offer(b.View, b.app),
		repairNotice(b),
		routeview.Card(b.View, b.app, func() notation.Direction { return notation.OfTile }),
		kit.Grow(routeview.List(b.View, b.app)),
		kit.Row(look.Gap, kit.Grow(b.Button(playback.follow)), kit.Grow(b.Button(files.copyRoute)), kit.Grow(b.Button(files.export))),
	)
}

// summary gives the route's length beside what is known of the shortest.
func summary(b base, do *searchActions) fyne.CanvasObject {
	search := b.work.Search
	var route solve.Result
	b.Bind(func() { route, _ = b.work.Playback.Route() })
	proven := func() bool { return b.showsRoute() && route.Proven() }

	length := b.Text(kit.Title, func() string { return route.Metric.Count(route.Length()) })
	bound := b.Text(kit.Caption, func() string { return fmt.Sprintf("No route has fewer than %d", route.LowerBound) })
	other := b.Text(kit.Caption, func() string {
		metric := core.Clicks
		if route.Metric == core.Clicks {
			metric = core.Tiles
		}
		return metric.Count(route.Route.Cost(metric))
	})
	standing := kit.Row(6, b.When(proven, kit.Pill("Shortest possible", look.Good, look.GoodSoft)), b.When(kit.Not(proven), bound), kit.Spacer(), kit.Padded(4, 0, other))
	progress := kit.Column(0,
		b.Text(kit.Caption, func() string { return activity(b) }),
		kit.Row(look.Gap, kit.Grow(b.Progress(search.Done)), b.When(do.speedUp.Enabled, b.QuietButton(do.speedUp)), b.QuietButton(do.stop)))
	further := kit.Row(look.Gap, kit.Grow(b.Button(do.longer)), kit.Grow(b.Button(do.prove)))

	return kit.Card(
		kit.Column(2,
			kit.Row(0, length, kit.Spacer(), container.NewCenter(b.QuietButton(do.aim))),
			kit.Height(23, standing),
			goalLine(b),
		),
		b.When(search.Running, progress),
		b.When(do.longer.Enabled, further),
	)
}

// activity says what the search is doing, and how long a proof may take.
func activity(b base) string {
	best, _ := b.work.Search.Best()
	switch {
	case !b.work.Search.Proving():
		return "Looking for a shorter route…"
	case best.Remaining == 0:
		return "Proving…"
	}
	return "Proving: " + roughly(best.Remaining) + " to go"
}

// roughly writes an estimate no more exactly than it is known.
func roughly(d time.Duration) string {
	const day = 24 * time.Hour
	switch {
	case d < 5*time.Second:
		return "a few seconds"
	case d < 100*time.Second:
		return fmt.Sprintf("about %.0f seconds", d.Round(5*time.Second).Seconds())
	case d < 100*time.Minute:
		return fmt.Sprintf("about %.0f minutes", d.Minutes())
	case d < 2*day:
		return fmt.Sprintf("about %.0f hours", d.Hours())
	case d < 365*day:
		return fmt.Sprintf("about %d days", d/day)
	}
	return "years"
}
