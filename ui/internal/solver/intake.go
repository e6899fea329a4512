package solver

import (
	"errors"
	"strings"
	"unicode/utf8"

	"slidewise/app/workspace"
	"slidewise/ui/internal/kit"
)

// intake takes whatever is typed, pasted, dropped or opened, and sends it where
// it belongs.
type intake struct {
	base
	photo Photo
}

// startTyping spares the user a click before typing a board.
func (in intake) startTyping(r rune) {
	if strings.ContainsRune("0123456789_", r) {
		in.typeBoard(string(r))
	}
}

func (in intake) typeBoard(text string) {
	if in.in(workspace.EditingGoal)() {
		typeGoal(in.base, text)
	} else {
		typeStart(in.base, text)
	}
}

func (in intake) open(path string) {
	in.work.Files.Open(path, func(opened workspace.Opened, err error) {
		switch {
		case err != nil:
			in.Window.Fail("That file cannot be used", err)
		case opened.IsImage:
			in.photo.TakeFile(path)
		case opened.Text != nil:
			in.takeText(opened.Text)
		}
	})
}

func (in intake) pasteText(text string) {
	if strings.TrimSpace(text) == "" {
		in.Window.Fail("There is nothing to paste", errors.New("copy a board's numbers, a route or a picture first"))
		return
	}
	in.takeText([]byte(text))
}

// takeText puts a clear board in place at once. One with a guess or a mistake
// in it is shown first, where it can be corrected.
func (in intake) takeText(text []byte) {
	in.work.Identify(text, func(entry workspace.Pasted) {
		editable := len(text) <= kit.EntryLimit && utf8.Valid(text)
		switch {
		case entry.IsRoute && editable:
			checkRoute(in, string(text))
		case entry.IsRoute && entry.RouteErr != nil:
			in.Window.Fail("That route does not fit", entry.RouteErr)
		case entry.IsRoute:
			in.work.Files.UseRoute(entry.Route)
			in.Window.Say(strings.Join(append([]string{"That route solves the board."}, entry.Route.Notes...), " "))
		case entry.Err == nil && (len(entry.Notes) == 0 || !editable):
			in.work.Set(entry.Setup)
			size := kit.SizeName(entry.Board.Size())
			in.Window.Say(strings.Join(append([]string{"Read a " + size + " board."}, entry.Notes...), " "))
		case editable:
			in.typeBoard(string(text))
		default:
			in.Window.Fail("That is not a board", entry.Err)
		}
	})
}
