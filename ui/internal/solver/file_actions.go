package solver

import (
	"path/filepath"

	"fyne.io/fyne/v2"

	"slidewise/app/workspace"
	"slidewise/ui/internal/kit"
)

// fileActions bring puzzles and routes in, and send them out.
type fileActions struct {
	open, save, paste, copyBoard         *kit.Action
	copyRoute, export, print, checkRoute *kit.Action
}

func newFileActions(in intake) *fileActions {
	w, files, hasRoute := in.Window, in.work.Files, in.work.Playback.HasRoute
	a := &fileActions{
		open:  &kit.Action{Label: "Open…", Keys: kit.Ctrl(fyne.KeyO), Do: func() { w.ChooseFile("Open a puzzle, a board or a picture", in.open) }},
		save:  &kit.Action{Label: "Save…", Keys: kit.Ctrl(fyne.KeyS), Do: saveAs(w, "Save the puzzle", "puzzle"+workspace.Extension, files.Save)},
		paste: &kit.Action{Label: "Paste", Keys: kit.Ctrl(fyne.KeyV), Do: func() { w.Paste(in.pasteText, in.photo.TakeImage) }},
		copyBoard: &kit.Action{Label: "Copy the board", Keys: kit.CtrlShift(fyne.KeyC), Do: func() {
			w.Copy(files.BoardText(), "Copied the board.")
		}},
		copyRoute: &kit.Action{Label: "Copy moves", Keys: kit.Ctrl(fyne.KeyC), Enabled: hasRoute, Do: func() {
			w.Copy(files.RouteText(), "Copied: "+files.RouteLegend())
		}},
		print:      &kit.Action{Label: "Save a PDF to print…", Keys: kit.Ctrl(fyne.KeyP), Enabled: hasRoute, Do: saveAs(w, "Save a PDF to print", "route.pdf", files.SaveSheet)},
		checkRoute: &kit.Action{Label: "Check a route…", Enabled: in.work.Search.Possible, Do: func() { checkRoute(in, "") }},
	}
	a.export = &kit.Action{Label: "Export", Tip: "Copy, save or print the route", Keys: kit.Ctrl(fyne.KeyE), Enabled: hasRoute, Do: func() { showExport(in.base, a) }}
	return a
}

// saveAs returns the action that asks for a path, writes to it, and says how
// that went.
func saveAs(w *kit.Window, title, name string, write func(path string, done func(error))) func() {
	return func() {
		w.ChooseSavePath(title, name, func(path string) {
			write(path, func(err error) {
				if err != nil {
					w.Fail("It was not saved", err)
					return
				}
				w.Say("Saved " + filepath.Base(path) + ".")
			})
		})
	}
}

func (a *fileActions) keyed() []*kit.Action {
	return []*kit.Action{a.paste, a.open, a.save, a.copyRoute, a.copyBoard, a.export, a.print}
}

func (a *fileActions) menu() []*kit.Action {
	return []*kit.Action{a.open, a.save, a.paste, a.copyBoard, a.checkRoute}
}
