package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"

	"slidewise/ui/internal/look"
)

// Row lays objects side by side, each as tall as the row.
func Row(gap float32, objects ...fyne.CanvasObject) *fyne.Container {
	return container.New(line{gap: gap}, objects...)
}

// Column stacks objects, each as wide as the column.
func Column(gap float32, objects ...fyne.CanvasObject) *fyne.Container {
	return container.New(line{gap: gap, vertical: true}, objects...)
}

// Grow marks an object to take a share of the spare room in its Row or Column.
// To hide it, hide the result.
func Grow(object fyne.CanvasObject) *fyne.Container { return container.New(growing{}, object) }

// Spacer is spare room.
func Spacer() *fyne.Container { return container.New(growing{}) }

// Padded leaves room beside an object, and above and below it.
func Padded(x, y float32, object fyne.CanvasObject) *fyne.Container {
	return container.New(layout.NewCustomPaddedLayout(y, y, x, x), object)
}

// Width makes an object at least so wide.
func Width(width float32, object fyne.CanvasObject) *fyne.Container {
	return container.New(atLeast{Width: width}, object)
}

// Height makes an object at least so tall.
func Height(height float32, object fyne.CanvasObject) *fyne.Container {
	return container.New(atLeast{Height: height}, object)
}

// Halves puts two objects side by side, equally wide.
func Halves(left, right fyne.CanvasObject) *fyne.Container {
	return container.New(halves{}, left, right)
}

// Beside is the usual screen: the main thing as large as it can be, and a
// narrower column on its right.
func Beside(main, side fyne.CanvasObject) *fyne.Container {
	return Padded(look.Margin, look.Margin, container.New(sidebar{}, main, side))
}

// AtMost centres an object in its room, and keeps it from growing past a side.
func AtMost(side float32, object fyne.CanvasObject) *fyne.Container {
	return container.New(atMost{side: side}, object)
}

type atMost struct {
	atLeast
	side float32
}

func (a atMost) Layout(objects []fyne.CanvasObject, room fyne.Size) {
	size := room.Min(fyne.NewSquareSize(a.side))
	objects[0].Resize(size)
	objects[0].Move(fyne.NewPos(float32(int(room.Width-size.Width)/2), float32(int(room.Height-size.Height)/2)))
}

type atLeast fyne.Size

func (a atLeast) MinSize(objects []fyne.CanvasObject) fyne.Size {
	return layout.NewStackLayout().MinSize(objects).Max(fyne.Size(a))
}

func (atLeast) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	layout.NewStackLayout().Layout(objects, size)
}

type growing struct{ atLeast }

func grows(object fyne.CanvasObject) bool {
	c, ok := object.(*fyne.Container)
	return ok && c.Layout == fyne.Layout(growing{})
}

type halves struct{}

func (halves) MinSize(objects []fyne.CanvasObject) fyne.Size {
	half := layout.NewStackLayout().MinSize(objects)
	return half.AddWidthHeight(half.Width+look.Gap, 0)
}

func (halves) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	width := float32(int(size.Width-look.Gap) / 2)
	for i, object := range objects {
		object.Move(fyne.NewPos(float32(i)*(size.Width-width), 0))
		object.Resize(fyne.NewSize(width, size.Height))
	}
}

type sidebar struct{}

const sidebarMin, sidebarMax = 340, 440

func (sidebar) MinSize(objects []fyne.CanvasObject) fyne.Size {
	main, side := objects[0].MinSize(), objects[1].MinSize()
	return fyne.NewSize(main.Width+look.Margin+max(side.Width, sidebarMin), max(main.Height, side.Height))
}

func (sidebar) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	width := max(sidebarMin, min(sidebarMax, float32(int(size.Width*0.41))), objects[1].MinSize().Width)
	objects[0].Resize(fyne.NewSize(size.Width-width-look.Margin, size.Height))
	objects[1].Resize(fyne.NewSize(width, size.Height))
	objects[1].Move(fyne.NewPos(size.Width-width, 0))
}

// line is the layout of Row and Column. It reasons as a row, and turns sizes
// for a column.
type line struct {
	gap      float32
	vertical bool
}

func (l line) turn(size fyne.Size) fyne.Size {
	if l.vertical {
		return fyne.NewSize(size.Height, size.Width)
	}
	return size
}

func (l line) MinSize(objects []fyne.CanvasObject) fyne.Size {
	total := fyne.NewSize(-l.gap, 0)
	for _, object := range objects {
		if object.Visible() {
			size := l.turn(object.MinSize())
			total = fyne.NewSize(total.Width+l.gap+size.Width, max(total.Height, size.Height))
		}
	}
	return l.turn(total.Max(fyne.Size{}))
}

func (l line) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	var growers float32
	for _, object := range objects {
		if !object.Visible() {
			continue
		}
		if grows(object) {
			growers++
		}
		if l.vertical { // wrapped text knows its height only once it has its width
			object.Resize(fyne.NewSize(size.Width, object.Size().Height))
		}
	}
	room := l.turn(size)
	spare := max(0, room.Width-l.turn(l.MinSize(objects)).Width)
	var at float32
	for _, object := range objects {
		if !object.Visible() {
			continue
		}
		length := l.turn(object.MinSize()).Width
		if grows(object) {
			length += spare / growers
		}
		offset := l.turn(fyne.NewSize(at, 0))
		object.Move(fyne.NewPos(offset.Width, offset.Height))
		object.Resize(l.turn(fyne.NewSize(length, room.Height)))
		at += length + l.gap
	}
}
