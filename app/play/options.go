package play

import (
	"context"
	"image"

	"github.com/disintegration/imaging"

	"slidewise/app/internal/store"
	"slidewise/app/loop"
	"slidewise/app/picture"
	"slidewise/assets"
	"slidewise/core"
	"slidewise/imagemap"
)

// OwnPhoto is the name of a picture that the player brought.
const OwnPhoto = "Your photo"

var choicesFormat = store.Format[Choices]{Name: "play", Version: 1}

// Choices is how the player likes the game. The zero Choices is the default.
type Choices struct {
	Guide       bool `json:"guide"`        // tiles name their home row and column
	KeysPush    bool `json:"keys_push"`    // a key is the way the tile goes, not the side it comes from
	HideCounter bool `json:"hide_counter"` // moves and time show only at the finish
	BarePieces  bool `json:"bare_pieces"`  // a picture's pieces carry no numbers

	PictureName string       `json:"picture_name,omitempty"` // empty for numbers
	PictureRef  *picture.Ref `json:"picture,omitempty"`
}

// MoveFor returns the move made by the key that points some way.
func (c Choices) MoveFor(key core.Move) core.Move {
	if c.KeysPush {
		return key
	}
	return key.Opposite()
}

// Options is the stored Choices. Read them directly, and change them with Set.
type Options struct {
	Choices

	loop    loop.Loop
	gallery *picture.Gallery
	file    store.File[Choices]
	changed func()
	picture *picture.Picture
	loading *loop.Task
}

func newOptions(s Services, changed func()) *Options {
	o := &Options{loop: s.Loop, gallery: s.Gallery, file: choicesFormat.In(s.Store), changed: changed}
	o.Choices, _ = o.file.Load()
	if ref := o.PictureRef; ref != nil {
		o.load(o.PictureName, func() (*picture.Picture, error) { return s.Gallery.Load(*ref) }, func(err error) {
			o.UseNumbers()
			s.Report(err)
		})
	}
	return o
}

// Set changes choices and saves them.
func (o *Options) Set(change func(*Choices)) {
	change(&o.Choices)
	o.file.Save(o.Choices)
	o.changed()
}

// Picture returns the picture on the tiles, or nil for numbers.
func (o *Options) Picture() *picture.Picture { return o.picture }

// Loading reports whether a picture is on its way.
func (o *Options) Loading() bool { return o.loading.Running() }

// UseNumbers takes the picture off the tiles.
func (o *Options) UseNumbers() {
	o.loading.Cancel()
	o.use("", nil)
}

// UseBundled puts one of the program's pictures on the tiles.
func (o *Options) UseBundled(bundled assets.Picture, failed func(error)) {
	o.load(bundled.Name, func() (*picture.Picture, error) { return squared(imagemap.Decode(bundled.Data)) }, failed)
}

// UsePhoto puts the middle of an image file on the tiles. If it cannot be read,
// they stay as they are.
func (o *Options) UsePhoto(path string, failed func(error)) {
	o.load(OwnPhoto, func() (*picture.Picture, error) { return squared(imagemap.Load(path)) }, failed)
}

func (o *Options) load(name string, read func() (*picture.Picture, error), failed func(error)) {
	o.loading.Cancel()
	o.loading = loop.Go(o.loop, func(context.Context) (*picture.Picture, error) { return read() },
		func(p *picture.Picture, err error) {
			if err != nil {
				o.changed()
				failed(err)
				return
			}
			o.use(name, p)
		})
	o.changed()
}

func (o *Options) use(name string, p *picture.Picture) {
	o.picture = p
	o.Set(func(c *Choices) { c.PictureName, c.PictureRef = name, o.gallery.Keep(p) })
}

// squared cuts the largest square from the middle of a decoded image, so that
// the board fills its room.
func squared(img *image.NRGBA, err error) (*picture.Picture, error) {
	if err != nil {
		return nil, err
	}
	side := min(img.Rect.Dx(), img.Rect.Dy())
	return picture.New(imaging.CropCenter(img, side, side))
}
