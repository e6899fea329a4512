// Package help shows the help pages and the list of keys.
package help

import (
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"

	"slidewise/assets"
	"slidewise/ui/internal/kit"
	"slidewise/ui/internal/look"
)

// The dialog is as large as the smallest window has room for.
const width, pageHeight = 820, 376

// Topic is a page of the help.
type Topic int

// The topics, in the order of their tabs.
const (
	Pictures Topic = iota
	Routes
	Keys
)

// Show opens the help at a topic. Keys lists those of the actions given.
func Show(w *kit.Window, topic Topic, actions []*kit.Action) *kit.Dialog {
	d := w.NewDialog("Help")
	d.Width = width
	titles := []string{Pictures: "Mapping a picture", Routes: "Following a route", Keys: "Keys"}
	pages := []fyne.CanvasObject{Pictures: steps(assets.HelpPictures), Routes: steps(assets.HelpRoutes), Keys: keyList(slices.Concat(actions, w.Always))}

	stack := container.NewStack()
	for _, t := range []Topic{Pictures, Routes, Keys} {
		stack.Add(d.When(func() bool { return topic == t }, pages[t]))
	}
	scroll := container.NewVScroll(stack)
	open := func(t Topic) {
		topic = (t + Keys + 1) % (Keys + 1)
		d.Update()
		scroll.ScrollToTop()
		scroll.Refresh()
	}
	d.Keyed = []*kit.Action{
		{Keys: kit.Press(fyne.KeyLeft), Do: func() { open(topic - 1) }},
		{Keys: kit.Press(fyne.KeyRight), Do: func() { open(topic + 1) }},
		{Keys: kit.Press(fyne.KeyUp, fyne.KeyPageUp), Do: scroll.ScrollToTop},
		{Keys: kit.Press(fyne.KeyDown, fyne.KeyPageDown), Do: scroll.ScrollToBottom},
	}
	tabs := kit.Options([]Topic{Pictures, Routes, Keys}, func(t Topic) string { return titles[t] }, func() Topic { return topic }, open)
	d.Show(kit.Column(12, d.Switch(tabs...), kit.Height(pageHeight, scroll)))
	return d
}

// steps lays out a page of assets: its opening, then its steps, two to a row.
func steps(page string) fyne.CanvasObject {
	parts := strings.Split(strings.ReplaceAll(page, "\r", ""), "\n## ")
	column := kit.Column(20, kit.Paragraph(kit.Body.In(look.Muted), strings.TrimSpace(parts[0])))
	step := func(number int) fyne.CanvasObject {
		if number >= len(parts) {
			return kit.Spacer()
		}
		title, text, _ := strings.Cut(strings.TrimSpace(parts[number]), "\n")
		words := kit.Column(2, kit.Height(22, kit.NewText(kit.Strong, title)), kit.Paragraph(kit.Body, text))
		return spaced(kit.Row(10, kit.Column(0, kit.Badge(strconv.Itoa(number))), kit.Grow(words)))
	}
	for number := 1; number < len(parts); number += 2 {
		column.Add(kit.Halves(step(number), step(number+1)))
	}
	return column
}

// spaced keeps a column clear of the one on its right.
func spaced(column fyne.CanvasObject) fyne.CanvasObject {
	return container.New(layout.NewCustomPaddedLayout(0, 0, 0, look.Margin), column)
}
