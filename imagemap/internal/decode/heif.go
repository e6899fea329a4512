package decode

import (
	"bytes"
	"encoding/binary"
	"errors"
	"image"
	"io"
)

// A box is a part of a HEIF container, which HEIC and AVIF both use.
type box struct {
	kind string
	body []byte
}

// boxes splits data into boxes, and reports whether the last one is whole.
func boxes(data []byte) (found []box, whole bool) {
	for len(data) >= 8 {
		length, header := uint64(binary.BigEndian.Uint32(data)), uint64(8)
		if length == 0 {
			length = uint64(len(data))
		} else if length == 1 && len(data) >= 16 {
			length, header = binary.BigEndian.Uint64(data[8:]), 16
		}
		if length < header || length > uint64(len(data)) {
			return found, false
		}
		found = append(found, box{string(data[4:8]), data[header:length]})
		data = data[length:]
	}
	return found, true
}

// inside returns the body of the first box of a kind.
func inside(data []byte, kind string) []byte {
	found, _ := boxes(data)
	for _, b := range found {
		if b.kind == kind {
			return b.body
		}
	}
	return nil
}

func meta(file []byte) []byte { return skip(inside(file, "meta"), 4) }

// properties lists the sizes, turns and so on of all the images in a file.
func properties(file []byte) []box {
	found, _ := boxes(inside(inside(meta(file), "iprp"), "ipco"))
	return found
}

// heifConfig returns the size of the largest image in a file. The decoders
// could tell too, but are slow to start and take a file cut short for black.
func heifConfig(r io.Reader) (image.Config, error) {
	file, err := io.ReadAll(r)
	if err != nil {
		return image.Config{}, err
	}
	if inside(file, "mdat") == nil {
		if _, whole := boxes(file); !whole {
			return image.Config{}, io.ErrUnexpectedEOF
		}
	}
	var largest image.Config
	for _, b := range properties(file) {
		if b.kind == "ispe" && len(b.body) >= 12 {
			largest.Width = max(largest.Width, int(binary.BigEndian.Uint32(b.body[4:])))
			largest.Height = max(largest.Height, int(binary.BigEndian.Uint32(b.body[8:])))
		}
	}
	if largest.Width == 0 {
		return largest, errors.New("it holds no still image")
	}
	return largest, nil
}

// statedOrientation reads the container's own turn and mirror, which overrule
// any EXIF data.
func statedOrientation(file []byte) (o orientation, stated bool) {
	turns, mirror := 0, 0
	for _, b := range properties(file) {
		switch {
		case len(b.body) == 0:
		case b.kind == "irot":
			turns, stated = int(b.body[0]&3), true
		case b.kind == "imir":
			mirror, stated = 1+int(b.body[0]&1), true
		}
	}
	// Quarter turns anticlockwise, then no mirror, top for bottom, or left for right.
	return [3][4]orientation{{1, 8, 3, 6}, {4, 5, 2, 7}, {2, 7, 4, 5}}[mirror][turns], stated
}

func avifOrientation(file []byte) orientation {
	if o, stated := statedOrientation(file); stated {
		return o
	}
	return embeddedOrientation(file)
}

func heicOrientation(file []byte) orientation {
	if _, stated := statedOrientation(file); stated {
		return upright // the decoder has applied it
	}
	return embeddedOrientation(file)
}

// embeddedOrientation finds the EXIF item by its start: TIFF data after two zeros.
func embeddedOrientation(file []byte) orientation {
	for _, start := range []string{littleTIFF, bigTIFF} {
		if at := bytes.Index(file, []byte("\x00\x00"+start)); at >= 0 {
			return exifOrientation(file[at+2:])
		}
	}
	return upright
}
