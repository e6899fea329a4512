package decode

import (
	"bytes"
	"encoding/binary"
	"errors"
	"image"
	"io"
	"slices"

	"github.com/disintegration/imaging"
	"github.com/gen2brain/heic"
)

// decodeHEIC makes up for what the decoder lacks.
func decodeHEIC(r io.Reader) (image.Image, error) {
	file, err := io.ReadAll(r)
	if err != nil {
		return nil, err
	}
	// It declines the general brands, under which some phones store the same data.
	copy(file[8:], "heic")
	decoded, err := heic.Decode(bytes.NewReader(file))
	if err != nil {
		return nil, err
	}
	// It garbles colour planes of under 64 bytes a row.
	if planes, ok := decoded.(*image.YCbCr); ok && planes.CStride < 64 {
		return nil, errors.New("it is too narrow")
	}
	// It drops transparency, which is an image of its own in the file.
	primary, alpha := skip(inside(meta(file), "pitm"), 4), alphaItem(file)
	if len(primary) != 2 || alpha == nil {
		return decoded, nil
	}
	copy(primary, alpha)
	mask, err := heic.Decode(bytes.NewReader(file))
	if err != nil {
		return nil, err
	}
	return masked(decoded, mask), nil
}

func masked(colours, mask image.Image) image.Image {
	img, opacity := imaging.Clone(colours), imaging.Clone(mask)
	if img.Rect != opacity.Rect {
		opacity = imaging.Resize(opacity, img.Rect.Dx(), img.Rect.Dy(), imaging.Linear)
	}
	for i := 0; i < len(img.Pix); i += 4 {
		img.Pix[i+3] = opacity.Pix[i]
	}
	return img
}

// alphaItem returns the two bytes that number the primary image's transparency, or nil.
func alphaItem(file []byte) []byte {
	isAlpha := func(b box) bool {
		return b.kind == "auxC" && (bytes.Contains(b.body, []byte("auxid:1\x00")) || bytes.Contains(b.body, []byte(":alpha\x00")))
	}
	property := 1 + slices.IndexFunc(properties(file), isAlpha)
	table := inside(inside(meta(file), "iprp"), "ipma")
	if property == 0 || len(table) < 8 || binary.BigEndian.Uint32(table) != 0 { // other versions are for vast files
		return nil
	}
	// An entry is an item, a count, and that many properties, each below a flag bit.
	for entry := table[8:]; len(entry) >= 3 && len(entry) >= 3+int(entry[2]); entry = entry[3+int(entry[2]):] {
		if slices.ContainsFunc(entry[3:][:entry[2]], func(b byte) bool { return int(b&0x7f) == property }) {
			return entry[:2]
		}
	}
	return nil
}
