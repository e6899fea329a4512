package decode

import (
	"bytes"
	"encoding/binary"
	"image"

	"github.com/disintegration/imaging"
)

// orientation is the value of the EXIF tag, from 1 to 8.
type orientation int

const upright orientation = 1

// The two ways in which TIFF data, and so EXIF data, starts.
const (
	littleTIFF = "II*\x00"
	bigTIFF    = "MM\x00*"
)

const exifPrefix = "Exif\x00\x00"

// undo returns the image as it is meant to be seen.
func (o orientation) undo(img *image.NRGBA) *image.NRGBA {
	turn, ok := map[orientation]func(image.Image) *image.NRGBA{
		2: imaging.FlipH, 3: imaging.Rotate180, 4: imaging.FlipV, 5: imaging.Transpose,
		6: imaging.Rotate270, 7: imaging.Transverse, 8: imaging.Rotate90,
	}[o]
	if !ok {
		return img
	}
	return turn(img)
}

func neverTurned([]byte) orientation { return upright }

// exifOrientation reads the tag from the first directory of TIFF data.
func exifOrientation(data []byte) orientation {
	const tag, entryLen = 0x0112, 12
	data = bytes.TrimPrefix(data, []byte(exifPrefix))
	if len(data) < 8 {
		return upright
	}
	var order binary.ByteOrder = binary.BigEndian
	if bytes.HasPrefix(data, []byte(littleTIFF)) {
		order = binary.LittleEndian
	}
	directory := skip(data, uint64(order.Uint32(data[4:])))
	entries := skip(directory, 2)
	for i := 0; len(entries) >= entryLen && i < int(order.Uint16(directory)); i++ {
		if order.Uint16(entries) == tag {
			return orientation(order.Uint16(entries[8:]))
		}
		entries = entries[entryLen:]
	}
	return upright
}

func jpegOrientation(file []byte) orientation {
	const app1, startOfScan = 0xe1, 0xda
	for rest := skip(file, 2); len(rest) >= 4 && rest[0] == 0xff && rest[1] != startOfScan; {
		if rest[1] == app1 && bytes.HasPrefix(rest[4:], []byte(exifPrefix)) {
			return exifOrientation(rest[4:])
		}
		rest = skip(rest, 2+uint64(binary.BigEndian.Uint16(rest[2:])))
	}
	return upright
}

func pngOrientation(file []byte) orientation {
	for rest := skip(file, 8); len(rest) >= 8; rest = skip(rest, 12+uint64(binary.BigEndian.Uint32(rest))) {
		if string(rest[4:8]) == "eXIf" {
			return exifOrientation(rest[8:])
		}
	}
	return upright
}

func webpOrientation(file []byte) orientation {
	for rest := skip(file, 12); len(rest) >= 8; {
		if string(rest[:4]) == "EXIF" {
			return exifOrientation(rest[8:])
		}
		length := uint64(binary.LittleEndian.Uint32(rest[4:]))
		rest = skip(rest, 8+length+length%2)
	}
	return upright
}

// skip drops n bytes, or all if there are fewer.
func skip(data []byte, n uint64) []byte { return data[min(n, uint64(len(data))):] }
