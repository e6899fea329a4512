// Package picture holds the completed pictures that boards are cut from.
package picture

import (
	"bytes"
	"image"
	"image/jpeg"
	"image/png"

	"slidewise/app/internal/store"
	"slidewise/core"
	"slidewise/imagemap"
)

const (
	keptSide      = 2048      // a larger source adds nothing on screen, or to a reading
	shownSide     = 1200      // of the part within the crop
	thumbnailSide = 320       // small enough to scale without a pause
	losslessLimit = 1_500_000 // pixels; screenshots stay exact, and photos stay small
)

// Picture is a source image and the part of it that makes the puzzle. Making
// one is slow and belongs in the background; after that it is immutable.
type Picture struct {
	data      []byte
	ref       Ref
	source    *image.NRGBA
	cropped   *image.NRGBA
	thumbnail *image.NRGBA
	pieces    map[core.Size][]image.Image
}

// Ref names a picture in the Gallery. It is small, and can be stored as JSON.
type Ref struct {
	Image store.Blob    `json:"image"`
	Crop  imagemap.Quad `json:"crop,omitzero"`
}

// New makes an uncropped picture from an image, shrinking a large one.
func New(img image.Image) (*Picture, error) {
	source := imagemap.Shrink(img, keptSide)
	var file bytes.Buffer
	var err error
	if source.Rect.Dx()*source.Rect.Dy() <= losslessLimit {
		err = (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(&file, source)
	} else {
		err = jpeg.Encode(&file, opaque(source), &jpeg.Options{Quality: 93})
	}
	if err != nil {
		return nil, err
	}
	return newPicture(file.Bytes(), source, imagemap.Quad{}), nil
}

// Decode makes a picture from a file that is kept as it is, such as Data.
func Decode(data []byte, crop imagemap.Quad) (*Picture, error) {
	source, err := imagemap.Decode(data)
	if err != nil {
		return nil, err
	}
	return newPicture(data, source, crop), nil
}

func newPicture(data []byte, source *image.NRGBA, crop imagemap.Quad) *Picture {
	cropped := imagemap.Straighten(source, crop, shownSide)
	return &Picture{
		data: data, ref: Ref{store.BlobOf(data), crop},
		source: source, cropped: cropped, thumbnail: imagemap.Shrink(cropped, thumbnailSide),
		pieces: map[core.Size][]image.Image{},
	}
}

// Cropped returns the picture with another crop of its Source. The zero Quad
// takes all of it.
func (p *Picture) Cropped(crop imagemap.Quad) *Picture { return newPicture(p.data, p.source, crop) }

// Ref returns the picture's name, which holds its crop.
func (p *Picture) Ref() Ref { return p.ref }

// Data returns the Source as an image file.
func (p *Picture) Data() []byte { return p.data }

// Source returns the image before cropping.
func (p *Picture) Source() *image.NRGBA { return p.source }

// Image returns the part within the crop, straightened.
func (p *Picture) Image() *image.NRGBA { return p.cropped }

// Thumbnail returns a small Image, or nil for a nil picture.
func (p *Picture) Thumbnail() image.Image {
	if p == nil {
		return nil
	}
	return p.thumbnail
}

// Pieces cuts the picture, row by row: piece n is at index n-1. It returns nil
// for a nil picture, and the same images each time, so that the window can tell
// what it has drawn already. It belongs to the interface's thread.
func (p *Picture) Pieces(size core.Size) []image.Image {
	if p == nil {
		return nil
	}
	if p.pieces[size] == nil {
		p.pieces[size] = Slice(p.cropped, size)
	}
	return p.pieces[size]
}

// Slice cuts an image with no transparency into pieces that are quick to draw.
func Slice(img *image.NRGBA, size core.Size) []image.Image {
	var pieces []image.Image
	for _, piece := range imagemap.Slice(img, size) {
		pieces = append(pieces, opaque(piece))
	}
	return pieces
}

// opaque views an image that has no transparency as RGBA, which encoders and
// the graphics card take without converting each pixel.
func opaque(img *image.NRGBA) *image.RGBA {
	return &image.RGBA{Pix: img.Pix, Stride: img.Stride, Rect: img.Rect}
}
