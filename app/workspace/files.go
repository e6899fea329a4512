package workspace

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"slidewise/app/internal/store"
	"slidewise/app/loop"
	"slidewise/app/picture"
	"slidewise/core/notation"
	"slidewise/imagemap"
)

// Extension ends the name of a saved puzzle.
const Extension = ".slidewise"

const (
	maxPuzzleFile = 64 << 20
	sniffLength   = 512
	// playingSaveGap spares the disk a write for every move of a playback.
	playingSaveGap = time.Second
)

// Files opens and saves puzzles, and keeps the present one for the next start.
type Files struct {
	w         *Workspace
	store     *store.Store
	gallery   *picture.Gallery
	session   store.File[saved]
	lastSaved time.Time
	opening   *loop.Task
}

// Opened says what a file turned out to be.
type Opened struct {
	IsImage bool
	Text    []byte // of anything but an image or a saved puzzle, to be read as a board

	puzzle *state
}

// Look reads a file in the background, judging it by its content.
func (f *Files) Look(path string, done func(Opened, error)) {
	f.opening.Cancel()
	f.opening = loop.Go(f.w.loop, func(context.Context) (Opened, error) {
		opened, err := readFile(path)
		if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
			err = pathErr.Err
		}
		if err != nil {
			return Opened{}, fmt.Errorf("“%s” cannot be opened: %w", filepath.Base(path), err)
		}
		return opened, nil
	}, done)
}

// IsImage is Look for the file's kind alone, which spares decoding a saved
// puzzle. A file that cannot be read is no image.
func (f *Files) IsImage(path string, done func(bool)) {
	f.opening.Cancel()
	f.opening = loop.Go(f.w.loop, func(context.Context) (bool, error) {
		file, err := os.Open(path)
		if err != nil {
			return false, err
		}
		defer file.Close()
		header, _ := bufio.NewReader(file).Peek(sniffLength)
		return imagemap.IsImage(header), nil
	}, func(isImage bool, _ error) { done(isImage) })
}

// Open is Look, and puts a saved puzzle in place as one step to undo.
func (f *Files) Open(path string, done func(Opened, error)) {
	f.Look(path, func(opened Opened, err error) {
		if opened.puzzle != nil {
			f.w.Edit.leave()
			f.w.commit(*opened.puzzle)
		}
		done(opened, err)
	})
}

func readFile(path string) (Opened, error) {
	file, err := os.Open(path)
	if err != nil {
		return Opened{}, err
	}
	defer file.Close()
	reader := bufio.NewReader(file)
	header, _ := reader.Peek(sniffLength) // any error comes up again below
	switch {
	case imagemap.IsImage(header):
		return Opened{IsImage: true}, nil
	case filepath.Ext(path) == Extension || bytes.Contains(header, []byte(`"slidewise-`)):
		data, err := io.ReadAll(io.LimitReader(reader, maxPuzzleFile+1))
		if err != nil {
			return Opened{}, err
		}
		puzzle, err := decodePuzzle(data)
		return Opened{puzzle: &puzzle}, err
	}
	text, err := notation.ReadAll(reader)
	if err == nil && len(text) == 0 {
		err = errors.New("it is empty")
	}
	return Opened{Text: text}, err
}

func decodePuzzle(data []byte) (state, error) {
	if len(data) > maxPuzzleFile {
		return state{}, fmt.Errorf("it is over %d MB, more than any saved puzzle", maxPuzzleFile>>20)
	}
	file, err := puzzleFormat.Decode(data)
	if err != nil {
		return state{}, err
	}
	puzzle, err := file.restore()
	if err != nil || file.Picture == nil {
		return puzzle, err
	}
	if store.BlobOf(file.Picture.Data) != file.Picture.Image {
		return state{}, errors.New("its picture is damaged")
	}
	puzzle.Picture, err = picture.Decode(file.Picture.Data, file.Picture.Crop)
	return puzzle, err
}

// Save writes the puzzle, its picture, its route and the place on it to a file.
func (f *Files) Save(path string, done func(error)) {
	file := f.w.now.saved()
	if pic := f.w.now.Picture; pic != nil {
		file.Picture = &savedPicture{Ref: pic.Ref(), Data: pic.Data()}
	}
	f.write(path, func() ([]byte, error) { return puzzleFormat.Encode(file) }, done)
}

func (f *Files) write(path string, encode func() ([]byte, error), done func(error)) {
	f.store.Background(func() {
		data, err := encode()
		if err == nil {
			err = store.WriteFile(path, data)
		}
		if pathErr, ok := errors.AsType[*fs.PathError](err); ok { // it would name the draft
			err = fmt.Errorf("“%s” cannot be written: %w", path, pathErr.Err)
		}
		f.w.loop.Post(func() { done(err) })
	})
}

func (f *Files) saveSession() {
	now := f.w.loop.Now()
	if f.w.Playback.Playing() && now.Sub(f.lastSaved) < playingSaveGap {
		return
	}
	file := f.w.now.saved()
	file.Following = f.w.Playback.following
	if ref := f.gallery.Keep(f.w.now.Picture); ref != nil {
		file.Picture = &savedPicture{Ref: *ref}
	}
	f.session.Save(file)
	f.lastSaved = now
}

// resume brings back the last session. If its picture is lost, the board still
// comes back, as numbers.
func (f *Files) resume() (err error) {
	file, found := f.session.Load()
	if !found {
		return nil
	}
	f.w.Playback.following = file.Following && file.Route != nil
	if f.w.now, err = file.restore(); err == nil && file.Picture != nil {
		f.w.now.Picture, err = f.gallery.Load(file.Picture.Ref)
	}
	return err
}
