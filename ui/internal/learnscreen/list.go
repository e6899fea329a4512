package learnscreen

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"slidewise/ui/internal/kit"
	"slidewise/ui/internal/look"
)

func listCard(rows []fyne.CanvasObject) fyne.CanvasObject {
	list := container.NewVScroll(container.New(airy{}, rows...))
	return kit.Backed(kit.NewPlate(look.Surface, look.Line, look.Radius), kit.Padded(look.Gap, look.Gap, list))
}

// airy stacks rows, and makes them a little taller where there is room.
type airy struct{}

func (airy) MinSize(rows []fyne.CanvasObject) (size fyne.Size) {
	for _, row := range rows {
		size = fyne.NewSize(max(size.Width, row.MinSize().Width), size.Height+row.MinSize().Height)
	}
	return size
}

func (a airy) Layout(rows []fyne.CanvasObject, size fyne.Size) {
	const mostAir = 16
	air := float32(max(0, min(mostAir, int(size.Height-a.MinSize(rows).Height)/len(rows))))
	var top float32
	for _, row := range rows {
		row.Move(fyne.NewPos(0, top))
		row.Resize(fyne.NewSize(size.Width, row.MinSize().Height+air))
		top += row.Size().Height
	}
}
