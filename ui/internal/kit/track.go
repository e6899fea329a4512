package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"slidewise/ui/internal/look"
)

const (
	railHeight = 6
	knobSide   = 18
)

// track lays out a rail, its filled part and perhaps a knob.
type track struct {
	share float32
}

func (*track) MinSize(parts []fyne.CanvasObject) fyne.Size {
	if len(parts) > 2 {
		return fyne.NewSize(60, knobSide)
	}
	return fyne.NewSize(60, railHeight)
}

func (t *track) Layout(parts []fyne.CanvasObject, size fyne.Size) {
	inset := t.MinSize(parts).Height
	filled := inset + (size.Width-inset)*t.share
	for i, width := range []float32{size.Width, filled} {
		parts[i].Move(fyne.NewPos(0, (size.Height-railHeight)/2))
		parts[i].Resize(fyne.NewSize(width, railHeight))
	}
	for _, knob := range parts[2:] {
		knob.Move(fyne.NewPos(filled-knobSide, (size.Height-knobSide)/2))
		knob.Resize(fyne.NewSquareSize(knobSide))
	}
}

func (v *View) track(share func() float64, knob ...fyne.CanvasObject) *fyne.Container {
	t := &track{}
	rails := []fyne.CanvasObject{NewPlate(look.Line, look.Clear, railHeight/2), NewPlate(look.Accent, look.Clear, railHeight/2)}
	box := container.New(t, append(rails, knob...)...)
	v.Bind(func() {
		t.share = float32(max(0, min(1, share())))
		relayout(box)
	})
	return box
}

// Progress is a bar that is filled by a share from 0 to 1.
func (v *View) Progress(share func() float64) fyne.CanvasObject { return v.track(share) }

// Scrubber is a Progress bar that the pointer can set. Unlike Fyne's slider it
// never takes the focus, which would cost the window its arrow keys.
func (v *View) Scrubber(share func() float64, seek func(share float64)) fyne.CanvasObject {
	s := &scrubber{box: v.track(share, NewPlate(look.Accent, look.Clear, knobSide/2)), seek: seek}
	s.ExtendBaseWidget(s)
	return s
}

type scrubber struct {
	widget.BaseWidget
	box  *fyne.Container
	seek func(share float64)
}

func (s *scrubber) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(s.box) }
func (s *scrubber) Dragged(event *fyne.DragEvent)       { s.Tapped(&event.PointEvent) }
func (s *scrubber) DragEnd()                            {}

func (s *scrubber) Tapped(event *fyne.PointEvent) {
	share := (event.Position.X - knobSide/2) / (s.Size().Width - knobSide)
	s.seek(float64(max(0, min(1, share))))
}
