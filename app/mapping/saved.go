package mapping

import (
	"errors"
	"fmt"
	"slices"

	"slidewise/app/internal/store"
	"slidewise/app/picture"
)

var format = store.Format[saved]{Name: "mapping", Version: 1}

// saved is a draft without its history. It is written at every change.
type saved struct {
	Step    Step         `json:"step"`
	Picture *picture.Ref `json:"picture,omitempty"` // with Crop and Board
	Crop    Crop         `json:"crop,omitzero"`
	Board   Arrangement  `json:"board,omitzero"`
	ByHand  bool         `json:"by_hand,omitempty"`
	Capture *picture.Ref `json:"capture,omitempty"` // with Review
	Review  Review       `json:"review,omitzero"`
	Aside   *saved       `json:"aside,omitempty"`
}

func (m *Mapper) save() {
	file := m.saved(m.draft)
	if m.aside.Picture != nil {
		file.Aside = new(m.saved(m.aside))
	}
	m.file.Save(file)
}

func (m *Mapper) saved(d draft) saved {
	file := saved{Step: d.Step}
	if d.Picture != nil {
		file.Picture, file.Crop = m.gallery.Keep(d.Picture), *d.Crop
		file.Board, file.ByHand = d.Board.Arrangement, d.Board.worked
	}
	if d.Review != nil {
		file.Capture, file.Review = m.gallery.Keep(d.Review.capture), *d.Review
	}
	return file
}

// Validate makes the store set aside a file that could not be worked on.
func (f *saved) Validate() error {
	switch {
	case !slices.Contains([]Step{Closed, Choosing, Cropping, Arranging, Reviewing}, f.Step):
		return fmt.Errorf("%q is no step of mapping a picture", f.Step)
	case f.Picture == nil && f.Step != Closed && f.Step != Choosing, f.Capture == nil && f.Step == Reviewing:
		return errors.New("it names no picture")
	}
	var err error
	if f.Picture != nil {
		if err = errors.Join(f.Board.validate(), f.Crop.validate()); err == nil {
			err = blank(f.Crop.Size, f.Crop.Missing).validate()
		}
	}
	if f.Capture != nil && err == nil {
		err = f.Review.validate()
	}
	if f.Aside != nil && err == nil {
		err = f.Aside.Validate()
	}
	return err
}

// resume brings back the last draft, unless a picture of it is lost.
func (m *Mapper) resume() error {
	file, found := m.file.Load()
	if !found {
		return nil
	}
	var err error
	if file.Aside != nil {
		err = m.restore(*file.Aside)
		m.setAside()
		m.draft = draft{Step: Closed}
	}
	if err = errors.Join(err, m.restore(file)); err != nil {
		m.changed() // once is enough to be told
	}
	if m.Step == Choosing {
		m.Shelf.load()
	}
	return err
}

// restore makes a saved draft the work in hand.
func (m *Mapper) restore(file saved) (err error) {
	var loaded [2]*picture.Picture
	for i, ref := range []*picture.Ref{file.Picture, file.Capture} {
		if ref == nil {
			continue
		}
		if loaded[i], err = m.gallery.Load(*ref); err != nil {
			return err
		}
	}
	if capture := loaded[1]; capture != nil {
		m.Review, file.Review.capture = &file.Review, capture
	}
	if p := loaded[0]; p != nil {
		m.hold(p, file.Board)
		file.Crop.picture, file.Crop.changed = p, m.changed
		m.Crop, m.Board.worked = &file.Crop, file.ByHand
	}
	m.Step = file.Step
	return nil
}
