package kit

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/dialog"
	"fyne.io/fyne/v2/storage"

	"slidewise/ui/internal/look"
)

// ChooseFile asks for a file to open.
func (w *Window) ChooseFile(title string, chosen func(path string)) {
	picker := dialog.NewFileOpen(func(file fyne.URIReadCloser, err error) {
		if err != nil {
			w.Fail("That file cannot be opened", err)
		} else if file != nil {
			_ = file.Close() // only its name is wanted
			w.folder = filepath.Dir(file.URI().Path())
			chosen(file.URI().Path())
		}
	}, w.Window)
	w.showPicker(picker, title+", or type its path")
	w.typePath = func(first rune) {
		picker.Hide()
		w.askPath(title, string(first), chosen)
	}
}

// askPath is the keyboard's way to a file, which Fyne's dialog lacks.
func (w *Window) askPath(title, typed string, chosen func(path string)) {
	d := w.NewDialog(title)
	d.Width = 520
	field := w.NewEntry(1, "")
	open := d.Closing("Open", func() { chosen(w.completePath(field.Text, "")) })
	d.Show(Column(look.Gap, Paragraph(Caption, "A full path, or one from "+w.startFolder()), field), open)
	field.Fill(typed)
}

// ChooseSavePath asks where to save a file. Fyne's own dialog for that empties
// the file on the spot, so a write that then failed would lose it.
func (w *Window) ChooseSavePath(title, name string, chosen func(path string)) {
	d := w.NewDialog(title)
	d.Width = 520
	field := w.NewEntry(1, "")
	browse := &Action{Label: "Folder…", Do: func() {
		w.showPicker(dialog.NewFolderOpen(func(folder fyne.ListableURI, _ error) {
			if folder != nil {
				field.Fill(filepath.Join(folder.Path(), filepath.Base(field.Text)))
			}
		}, w.Window), "Choose a folder")
	}}
	save := d.Closing("Save", func() { w.confirmPath(w.completePath(field.Text, filepath.Ext(name)), chosen) })
	save.Enabled = func() bool { return strings.TrimSpace(field.Text) != "" }
	field.OnChanged = func(string) { d.Update() }
	d.Show(Row(look.Gap, Grow(field), d.Button(browse)), save)
	field.Fill(filepath.Join(w.startFolder(), name))
	field.selectBack(len(filepath.Ext(name)), len(name)-len(filepath.Ext(name)))
}

func (w *Window) completePath(typed, extension string) string {
	path := strings.TrimSpace(typed)
	if home, err := os.UserHomeDir(); err == nil && strings.HasPrefix(path, "~/") {
		path = filepath.Join(home, path[2:])
	}
	if !filepath.IsAbs(path) {
		path = filepath.Join(w.startFolder(), path)
	}
	if filepath.Ext(path) == "" {
		path += extension
	}
	return path
}

func (w *Window) confirmPath(path string, chosen func(path string)) {
	accept := func() {
		w.folder = filepath.Dir(path)
		chosen(path)
	}
	if _, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) {
		accept()
		return
	}
	w.Confirm("Replace the file?", fmt.Sprintf("%s is there already.", path), "Replace", accept)
}

func (w *Window) showPicker(picker *dialog.FileDialog, title string) {
	picker.SetTitleText(title)
	if folder, err := storage.ListerForURI(storage.NewFileURI(w.startFolder())); err == nil {
		picker.SetLocation(folder)
	}
	picker.Show()
	picker.Resize(w.Canvas().Size().SubtractWidthHeight(4*look.Margin, 4*look.Margin))
	w.closePicker = picker.Hide
	picker.SetOnClosed(func() { w.closePicker, w.typePath = nil, nil })
}

func (w *Window) startFolder() string {
	if w.folder == "" {
		w.folder, _ = os.UserHomeDir() // with no home, the working folder serves
	}
	return w.folder
}
