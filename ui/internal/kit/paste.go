package kit

import (
	"context"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"unicode/utf8"

	"fyne.io/fyne/v2"

	"slidewise/app/loop"
)

// Paste hands over what the clipboard holds: a text, which may be empty, or an
// encoded picture. A copied file is dropped on the page instead.
func (w *Window) Paste(takeText func(string), takeImage func([]byte)) {
	text := fyne.CurrentApp().Clipboard().Content()
	if !utf8.ValidString(text) { // some programs answer any request with their picture
		text = ""
	}
	if path, ok := copiedFile(text); ok {
		w.Drop(path)
		return
	}
	// A spreadsheet offers a picture of its cells too, and a browser the address
	// of its picture.
	if isAddress := strings.Contains(text, "://"); w.PastedImage == nil || text != "" && !isAddress {
		takeText(text)
		return
	}
	loop.Go(w.Loop, func(context.Context) ([]byte, error) { return w.PastedImage(), nil }, func(image []byte, _ error) {
		if len(image) > 0 {
			takeImage(image)
		} else {
			takeText(text)
		}
	})
}

func copiedFile(text string) (path string, ok bool) {
	path = strings.TrimSpace(text)
	if address, err := url.Parse(path); err == nil && address.Scheme == "file" {
		path = address.Path
	}
	if !filepath.IsAbs(path) {
		return "", false
	}
	info, err := os.Stat(path)
	return path, err == nil && info.Mode().IsRegular()
}

// Copy puts a text on the clipboard, and says so.
func (w *Window) Copy(text, message string) {
	fyne.CurrentApp().Clipboard().SetContent(text)
	w.Say(message)
}
