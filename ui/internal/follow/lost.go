package follow

import (
	"fyne.io/fyne/v2"

	"slidewise/app/workspace"
	"slidewise/core"
	"slidewise/ui/internal/kit"
	"slidewise/ui/internal/look"
)

// Camera reads new captures of the workspace's picture, and hands back their
// boards without changing the workspace.
type Camera interface {
	Recapture(found func(core.Board))
	RecaptureFile(path string, found func(core.Board))
	RecaptureImage(data []byte, found func(core.Board))
}

// lost finds the user's place again, from the board as they have it.
type lost struct {
	view   *kit.View
	work   *workspace.Workspace
	camera Camera

	begin, cancel, resume, capture, paste *kit.Action
}

func newLost(v *kit.View, work *workspace.Workspace, camera Camera) *lost {
	l := &lost{view: v, work: work, camera: camera}
	edit := work.Edit
	l.begin = &kit.Action{Label: "I lost my place", Keys: kit.Press(fyne.KeyL), Do: func() { edit.SetMode(workspace.Relocating) }}
	l.cancel = &kit.Action{Label: "Cancel", Keys: kit.Press(fyne.KeyEscape), Do: func() { edit.SetMode(workspace.Sliding) }}
	l.resume = &kit.Action{Label: "Go on from here", Keys: kit.Enter(), Enabled: l.possible, Do: func() { l.found(edit.Board()) }}
	l.capture = &kit.Action{Label: "New capture…", Enabled: l.hasPicture, Do: func() { camera.Recapture(l.found) }}
	l.paste = &kit.Action{Label: "Paste", Tip: "Paste your board's numbers, or a capture of it", Keys: kit.Ctrl(fyne.KeyV), Do: func() {
		v.Window.Paste(func(text string) { l.takeText([]byte(text)) }, l.takeImage)
	}}
	return l
}

func (l *lost) active() bool { return l.work.Edit.Mode() == workspace.Relocating }

func (l *lost) possible() bool { return l.work.Setup().CanReachGoal(l.work.Edit.Board()) == nil }

func (l *lost) hasPicture() bool { return l.work.Setup().Picture != nil }

func (l *lost) actions() []*kit.Action { return []*kit.Action{l.resume, l.cancel, l.paste} }

func (l *lost) panel() fyne.CanvasObject {
	v := l.view
	return kit.Card(
		kit.Row(look.Gap, kit.NewText(kit.Strong, "Match your board"), kit.Spacer(),
			v.When(l.hasPicture, v.QuietButton(l.capture)), v.QuietButton(l.paste)),
		kit.Height(36, v.Paragraph(kit.Caption, func() string {
			if !l.possible() {
				return "Sliding cannot have led to this board, so it does not match yours yet."
			}
			return "Click two cells, or drag, to swap them until this board is the same as yours."
		})),
		kit.Row(look.Gap, v.Button(l.cancel), kit.Grow(v.PrimaryButton(l.resume))),
	)
}

func (l *lost) takeText(text []byte) {
	l.work.Identify(text, func(pasted workspace.Pasted) {
		if pasted.Err != nil {
			l.view.Window.Fail("That is not your board", pasted.Err)
			return
		}
		l.found(pasted.Board)
	})
}

func (l *lost) takeImage(data []byte) {
	if l.needPicture() {
		l.camera.RecaptureImage(data, l.found)
	}
}

func (l *lost) takeFile(path string) {
	l.work.Files.Look(path, func(opened workspace.Opened, err error) {
		switch {
		case err != nil:
			l.view.Window.Fail("That file cannot be used", err)
		case !opened.IsImage:
			l.takeText(opened.Text)
		case l.needPicture():
			l.camera.RecaptureFile(path, l.found)
		}
	})
}

func (l *lost) needPicture() bool {
	if !l.hasPicture() {
		l.view.Window.Say("A capture is read by its picture, and this puzzle has none. Swap cells, or paste the numbers.")
	}
	return l.hasPicture()
}

func (l *lost) found(board core.Board) {
	switch onRoute, err := l.work.Playback.Relocate(board); {
	case err != nil:
		l.view.Window.Fail("That is not your board", err)
	case onRoute:
		l.view.Window.Say("You are still on the route.")
	default:
		l.view.Window.Say("That board is off the route, so here is a new one.")
	}
}
