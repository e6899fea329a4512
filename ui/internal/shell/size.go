package shell

import (
	"time"

	"fyne.io/fyne/v2"

	"slidewise/app/loop"
	"slidewise/app/settings"
)

// sizeKeeper is a layout that saves the window's size once it has stopped
// changing, as Fyne has no event for that.
type sizeKeeper struct {
	shell *Shell
	size  fyne.Size
	timer *loop.Task
}

func (*sizeKeeper) MinSize(objects []fyne.CanvasObject) fyne.Size { return objects[0].MinSize() }

func (k *sizeKeeper) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	objects[0].Resize(size)
	if size != k.size {
		k.timer.Cancel()
		k.size, k.timer = size, k.shell.Window.Loop.After(time.Second, k.shell.keepSize)
	}
}

func (s *Shell) keepSize() {
	if size := s.Window.Canvas().Size(); s.Window.Showing(s.page) {
		s.App.Settings.Set(func(v *settings.Values) { v.Width, v.Height = int(size.Width), int(size.Height) })
	}
}
