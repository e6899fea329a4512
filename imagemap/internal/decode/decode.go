// Package decode turns the bytes of an image file into upright, opaque pixels.
package decode

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/color"
	"io"
	"slices"
	"strings"

	"github.com/disintegration/imaging"
)

// MaxPixels is the size of the largest image that is decoded.
const MaxPixels = 120_000_000

// The reasons for which a file is refused.
var (
	ErrNotImage = errors.New("this is not a picture: use PNG, JPEG, WebP, GIF, BMP, TIFF, HEIC or AVIF")
	ErrDamaged  = errors.New("the picture cannot be opened")
	ErrTooLarge = errors.New("the picture is too large")
)

// Recognises reports whether data starts like a supported file.
func Recognises(data []byte) bool { return formatOf(data) != nil }

// Image decodes a file, or the first frame of an animation.
func Image(data []byte) (img *image.NRGBA, err error) {
	format := formatOf(data)
	if format == nil {
		return nil, ErrNotImage
	}
	defer func() {
		if cause := recover(); cause != nil {
			img, err = nil, format.damaged(fmt.Errorf("%v", cause))
		}
	}()
	config, err := format.config(bytes.NewReader(data))
	if err != nil {
		return nil, format.damaged(err)
	}
	if float64(config.Width)*float64(config.Height) > MaxPixels {
		return nil, fmt.Errorf("%w: it has %d by %d pixels, and the limit is %d megapixels",
			ErrTooLarge, config.Width, config.Height, MaxPixels/1_000_000)
	}
	decoded, err := format.decode(bytes.NewReader(data))
	if err != nil {
		return nil, format.damaged(err)
	}
	if decoded.Bounds().Empty() {
		return nil, format.damaged(errors.New("it has no pixels"))
	}
	return format.orientation(data).undo(onWhite(decoded)), nil
}

func (f *format) damaged(cause error) error {
	// The decoders do not all wrap the end of the file, but they name it alike.
	signs := []string{io.EOF.Error(), "short ", "not enough"}
	if slices.ContainsFunc(signs, func(sign string) bool { return strings.Contains(cause.Error(), sign) }) {
		return fmt.Errorf("%w: the %s file is cut short", ErrDamaged, f.name)
	}
	return fmt.Errorf("%w: the %s file is damaged or of a rare kind (%w)", ErrDamaged, f.name, cause)
}

// onWhite lays a freshly decoded image over white paper.
func onWhite(decoded image.Image) *image.NRGBA {
	if paletted, ok := decoded.(*image.Paletted); ok {
		// An index past the palette would panic in one of imaging's goroutines.
		for len(paletted.Palette) < 256 {
			paletted.Palette = append(paletted.Palette, color.Black)
		}
	}
	img, ok := decoded.(*image.NRGBA)
	if !ok || img.Rect.Min != (image.Point{}) || img.Stride != 4*img.Rect.Dx() {
		img = imaging.Clone(decoded)
	}
	for pixel := range slices.Chunk(img.Pix, 4) {
		if alpha := int(pixel[3]); alpha < 255 {
			for i, value := range pixel[:3] {
				pixel[i] = uint8(255 - (255-int(value))*alpha/255)
			}
			pixel[3] = 255
		}
	}
	return img
}
