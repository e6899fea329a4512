// Package imagemap loads, straightens and slices pictures, and reads a
// scrambled board from a screenshot or a photo.
//
// Coordinates are in pixels from an image's top left corner. No function
// changes an image that it is given.
package imagemap

import (
	"bufio"
	"fmt"
	"image"
	"io"
	"os"
	"path/filepath"

	"slidewise/imagemap/internal/decode"
)

// The reasons for which Load and Decode refuse a file. Test with errors.Is.
var (
	ErrNotImage = decode.ErrNotImage
	ErrDamaged  = decode.ErrDamaged  // cut short, corrupt, or a rare kind of its format
	ErrTooLarge = decode.ErrTooLarge // over 120 megapixels
)

// maxFileSize holds the largest image allowed with no compression.
const maxFileSize = 1 << 30

// IsImage reports whether a file that starts with header, of which 64 bytes
// are enough, is in a format that Decode knows.
func IsImage(header []byte) bool { return decode.Recognises(header) }

// Decode opens a PNG, JPEG, WebP, GIF, BMP, TIFF, HEIC or AVIF file, judged by
// its content. The image comes upright, with white behind any transparency.
func Decode(data []byte) (*image.NRGBA, error) { return decode.Image(data) }

// Load is Decode for a file on disk. Its errors name the file.
func Load(path string) (*image.NRGBA, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	img, err := load(file)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", filepath.Base(path), err)
	}
	return img, nil
}

func load(file *os.File) (*image.NRGBA, error) {
	reader := bufio.NewReader(file)
	// A short file or a folder gives a short header, which says all there is to say.
	if header, _ := reader.Peek(decode.HeaderLen); !IsImage(header) {
		return nil, ErrNotImage
	}
	if info, err := file.Stat(); err == nil && info.Size() > maxFileSize {
		return nil, fmt.Errorf("%w: the file is over 1 GB", ErrTooLarge)
	}
	data, err := io.ReadAll(io.LimitReader(reader, maxFileSize))
	if err != nil {
		return nil, err
	}
	return Decode(data)
}
