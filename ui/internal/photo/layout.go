package photo

import (
	"fyne.io/fyne/v2"

	"slidewise/ui/internal/kit"
	"slidewise/ui/internal/look"
)

// captioned keeps a square figure and its caption together, in the middle.
type captioned struct{}

func (captioned) MinSize(objects []fyne.CanvasObject) fyne.Size {
	return objects[1].MinSize().AddWidthHeight(0, objects[0].MinSize().Height+look.Gap)
}

func (captioned) Layout(objects []fyne.CanvasObject, room fyne.Size) {
	const largest = 300
	caption := objects[1].MinSize().Height
	side := min(room.Width-2*look.Margin, room.Height-caption-look.Gap, largest)
	top := float32(int(room.Height-side-caption-look.Gap) / 2)
	objects[0].Move(fyne.NewPos(0, top))
	objects[0].Resize(fyne.NewSize(room.Width, side))
	objects[1].Move(fyne.NewPos(0, top+side+look.Gap))
	objects[1].Resize(fyne.NewSize(room.Width, caption))
}

// tiled lays the visible objects in rows of equal columns, however few they are.
type tiled struct{ columns int }

func (t tiled) measure(objects []fyne.CanvasObject) (shown []fyne.CanvasObject, largest fyne.Size) {
	for _, object := range objects {
		if object.Visible() {
			shown, largest = append(shown, object), largest.Max(object.MinSize())
		}
	}
	return shown, largest
}

func (t tiled) MinSize(objects []fyne.CanvasObject) fyne.Size {
	shown, largest := t.measure(objects)
	rows := (len(shown) + t.columns - 1) / t.columns
	return fyne.NewSize(float32(t.columns)*(largest.Width+look.Gap)-look.Gap, max(0, float32(rows)*(largest.Height+look.Gap)-look.Gap))
}

func (t tiled) Layout(objects []fyne.CanvasObject, room fyne.Size) {
	shown, largest := t.measure(objects)
	pitch := fyne.NewSize(float32(int(room.Width+look.Gap)/t.columns), largest.Height+look.Gap)
	for i, object := range shown {
		object.Move(fyne.NewPos(float32(i%t.columns)*pitch.Width, float32(i/t.columns)*pitch.Height))
		object.Resize(pitch.SubtractWidthHeight(look.Gap, look.Gap))
	}
}

// ifRoom asks for no room, and hides its object when it gets too little.
type ifRoom struct{}

func (ifRoom) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.Size{} }

func (ifRoom) Layout(objects []fyne.CanvasObject, room fyne.Size) {
	objects[0].Resize(room)
	kit.SetVisible(objects[0], room.Max(objects[0].MinSize()) == room)
}
