package decode

import (
	"bytes"
	"image"
	"image/gif"
	"image/jpeg"
	"image/png"
	"io"
	"slices"

	"github.com/gen2brain/avif"
	"golang.org/x/image/bmp"
	"golang.org/x/image/tiff"
	"golang.org/x/image/webp"
)

// HeaderLen is how much of a file's start is needed to tell its format.
const HeaderLen = 64

type format struct {
	name        string
	starts      func(header []byte) bool
	config      func(io.Reader) (image.Config, error)
	decode      func(io.Reader) (image.Image, error)
	orientation func(file []byte) orientation
}

var formats = []format{
	{"PNG", magic("\x89PNG\r\n\x1a\n"), png.DecodeConfig, png.Decode, pngOrientation},
	{"JPEG", magic("\xff\xd8\xff"), jpeg.DecodeConfig, jpeg.Decode, jpegOrientation},
	{"WebP", magic("RIFF????WEBP"), webp.DecodeConfig, decodeWebP, webpOrientation},
	{"GIF", magic("GIF87a", "GIF89a"), gif.DecodeConfig, gif.Decode, neverTurned},
	{"BMP", magic("BM????????????" + "?\x00\x00\x00"), bmp.DecodeConfig, bmp.Decode, neverTurned},
	{"TIFF", magic(littleTIFF, bigTIFF), tiff.DecodeConfig, tiff.Decode, exifOrientation},
	{"AVIF", brand("avif", "avis"), heifConfig, avif.Decode, avifOrientation},
	{"HEIC", brand("heic", "heix", "heim", "heis", "hevc", "hevx"), heifConfig, decodeHEIC, heicOrientation},
}

func formatOf(data []byte) *format {
	for i, format := range formats {
		if format.starts(data[:min(len(data), HeaderLen)]) {
			return &formats[i]
		}
	}
	return nil
}

// magic matches a header against patterns, in which ? stands for any byte.
func magic(patterns ...string) func([]byte) bool {
	return func(header []byte) bool {
		return slices.ContainsFunc(patterns, func(pattern string) bool {
			return slices.EqualFunc(header[:min(len(header), len(pattern))], []byte(pattern),
				func(got, want byte) bool { return want == '?' || got == want })
		})
	}
}

// brand matches a HEIF container that claims one of the brands, first or not.
func brand(brands ...string) func([]byte) bool {
	return func(header []byte) bool {
		return magic("????ftyp")(header) &&
			slices.ContainsFunc(brands, func(b string) bool { return bytes.Contains(header, []byte(b)) })
	}
}

// decodeWebP corrects lossy WebP, which holds video levels (white is 235)
// where image.YCbCr expects the full range.
func decodeWebP(r io.Reader) (image.Image, error) {
	img, err := webp.Decode(r)
	switch lossy := img.(type) {
	case *image.YCbCr:
		widenLevels(lossy)
	case *image.NYCbCrA:
		widenLevels(&lossy.YCbCr)
	}
	return img, err
}

func widenLevels(img *image.YCbCr) {
	stretch := func(plane []uint8, zero, newZero, span int) {
		for i, value := range plane {
			plane[i] = uint8(min(max(newZero+(int(value)-zero)*255/span, 0), 255))
		}
	}
	stretch(img.Y, 16, 0, 219)
	stretch(img.Cb, 128, 128, 224)
	stretch(img.Cr, 128, 128, 224)
}
