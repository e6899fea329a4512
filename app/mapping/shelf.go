package mapping

import (
	"context"
	"image"

	"slidewise/app/loop"
	"slidewise/app/picture"
)

// Shelf is the recent completed pictures, as the first step offers them.
type Shelf struct {
	m          *Mapper
	thumbnails map[picture.Ref]image.Image // nil for one that is lost
	loading    *loop.Task
}

// Recent returns the pictures, the latest first.
func (s *Shelf) Recent() []picture.Recent { return s.m.gallery.Recent() }

// Thumbnail returns a small image of a recent picture, or nil until there is one.
func (s *Shelf) Thumbnail(r picture.Recent) image.Image { return s.thumbnails[r.Ref] }

// Pick goes on with a recent picture, cut as it was.
func (s *Shelf) Pick(r picture.Recent) { s.fetch(r, s.m.ShowBoard) }

// fetch puts a recent picture in hand. If it is there already, its work stays.
func (s *Shelf) fetch(r picture.Recent, then func()) {
	m, load := s.m, s.loader(r.Ref)
	if m.Picture != nil && m.Picture.Ref() == r.Ref && m.Board.worked {
		then()
		return
	}
	run(m, Job{Label: openingLabel}, func(context.Context, func(Progress)) (*picture.Picture, error) {
		return load()
	}, func(p *picture.Picture) {
		m.replace(p, blankOf(r))
		then()
	})
}

// find looks for the same image, whatever its crop.
func (s *Shelf) find(p *picture.Picture) (picture.Recent, bool) {
	for _, r := range s.Recent() {
		if r.Image == p.Ref().Image {
			return r, true
		}
	}
	return picture.Recent{}, false
}

// Forget takes a picture off the shelf.
func (s *Shelf) Forget(r picture.Recent) {
	s.m.gallery.Forget(r.Ref)
	s.m.Changed.Emit()
}

func blankOf(r picture.Recent) Arrangement {
	a := blank(r.Size, r.Missing)
	a.Alike = r.Alike
	if a.validate() != nil {
		return blank(r.Size, r.Size.Cells())
	}
	return a
}

func (s *Shelf) add(p *picture.Picture, a Arrangement) {
	if s.m.recapture == nil {
		s.m.gallery.Remember(p, picture.Cut{Size: a.Size, Missing: a.Missing, Alike: a.Alike})
		s.setThumbnail(p.Ref(), p.Thumbnail())
	}
}

// addPresent puts the workspace's picture first. It may have come with a file,
// or have had pieces marked as alike since it was mapped.
func (s *Shelf) addPresent() {
	if setup := s.m.workspace.Setup(); setup.Picture != nil {
		a := arrangementOf(setup.Puzzle.Goal())
		a.Alike = setup.Alike
		s.add(setup.Picture, a)
	}
}

// loader spares the disk a picture that is in memory. Any goroutine may call
// the function it returns.
func (s *Shelf) loader(ref picture.Ref) func() (*picture.Picture, error) {
	for _, p := range []*picture.Picture{s.m.Picture, s.m.workspace.Setup().Picture} {
		if p != nil && p.Ref() == ref {
			return func() (*picture.Picture, error) { return p, nil }
		}
	}
	return func() (*picture.Picture, error) { return s.m.gallery.Load(ref) }
}

// load fetches the thumbnails that are lacking, one after the other.
func (s *Shelf) load() {
	for _, r := range s.Recent() {
		if _, tried := s.thumbnails[r.Ref]; tried || s.loading.Running() {
			continue
		}
		load := s.loader(r.Ref)
		s.loading = loop.Go(s.m.loop, func(context.Context) (*picture.Picture, error) { return load() },
			func(p *picture.Picture, _ error) { // Pick tells what is wrong with a lost one
				s.setThumbnail(r.Ref, p.Thumbnail())
				s.load()
				s.m.Changed.Emit()
			})
	}
}

func (s *Shelf) setThumbnail(ref picture.Ref, thumbnail image.Image) {
	if s.thumbnails == nil {
		s.thumbnails = map[picture.Ref]image.Image{}
	}
	s.thumbnails[ref] = thumbnail
}
