package solver

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"slidewise/app/settings"
	"slidewise/core"
	"slidewise/core/notation"
	"slidewise/ui/internal/kit"
	"slidewise/ui/internal/look"
	"slidewise/ui/internal/routeview"
)

// showExport lets the user choose how the route is written, and where it goes.
func showExport(b base, do *fileActions) {
	d, stored := b.Window.NewDialog("Export the route"), b.app.Settings
	d.Width = 600
	choice := func(label string, options []*kit.Action) fyne.CanvasObject {
		for _, option := range options {
			set := option.Do
			option.Do = func() {
				set()
				d.Update()
			}
		}
		return kit.Row(look.Gap, kit.Width(130, kit.NewText(kit.Body, label)), kit.Grow(d.Switch(options...)))
	}
	formNames := map[notation.Form]string{notation.Words: "Words", notation.Numbers: "Tile numbers", notation.Letters: "Letters"}
	forms := kit.Setting(stored, []notation.Form{notation.Words, notation.Numbers, notation.Letters},
		func(form notation.Form) string { return formNames[form] },
		func(v *settings.Values) *notation.Form { return &v.Form })
	sample := d.Paragraph(kit.Body, func() string {
		const shown = 5
		lines := strings.Split(strings.TrimSpace(b.work.Files.RouteText()), "\n")
		if len(lines) > shown+1 {
			lines = append(lines[:shown], "…")
		}
		return strings.Join(lines, "\n")
	})
	d.Show(
		kit.Column(look.Gap,
			choice("Write it as", forms),
			choice("Directions are for", routeview.Directions(stored, func(v *settings.Values) *notation.Direction { return &v.Direction })),
			kit.TintedCard(look.Page, kit.Height(120, container.NewVScroll(kit.Column(0, sample)))),
		),
		d.Closing("PDF to print…", do.print.Do),
		d.Closing("Save as text…", saveAs(b.Window, "Save the route", "route.txt", b.work.Files.SaveRouteText)),
		d.Closing("Copy", do.copyRoute.Do),
	)
}

// checkRoute replays a route as it is typed or pasted, and offers to play it.
func checkRoute(in intake, text string) {
	b := in.base
	d := b.Window.NewDialog("Check a route")
	d.Width = 560
	field := b.Window.NewEntry(6, "R2 D3 L, or 9 10 11, or Slide 9 left")
	var reading notation.RouteReading
	var err error
	solves := func() bool { return field.Text != "" && err == nil }
	field.Submits = solves
	field.TooLong = func(text string) {
		d.Close()
		in.pasteText(text)
	}
	field.OnChanged = func(text string) {
		reading, err = b.work.Files.CheckRoute([]byte(text))
		d.Update()
	}
	play := d.Closing("Play it", func() { b.work.Files.UseRoute(reading) })
	play.Enabled = solves
	report := kit.Column(4,
		d.When(solves, d.Paragraph(kit.Strong.In(look.Good), func() string {
			return "It solves the board, in " + core.Tiles.Count(len(reading.Route)) + "."
		})),
		d.Paragraph(kit.Body.In(look.Bad), func() string {
			if field.Text == "" || err == nil {
				return ""
			}
			return kit.Sentence(err.Error())
		}),
		d.Paragraph(kit.Caption, func() string { return strings.Join(reading.Notes, "\n") }),
	)
	d.Show(kit.Column(look.Gap,
		kit.Paragraph(kit.Caption, "Paste or type moves from the start, as words, tile numbers or letters."),
		field, kit.Height(80, container.NewVScroll(report)),
	), play)
	field.Fill(text)
}
