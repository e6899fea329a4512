package decode

import (
	"bytes"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"image"
	"image/color"
	"image/draw"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/disintegration/imaging"
)

var (
	red   = color.NRGBA{R: 200, G: 30, B: 30, A: 255}
	white = color.NRGBA{R: 255, G: 255, B: 255, A: 255}
)

// flag is 144 by 96 pixels with its left third red, as is each file in testdata/flag.
// The rest is white, or transparent in the files named alpha.
func flag(rest color.Color) *image.NRGBA {
	img := imaging.New(144, 96, rest)
	draw.Draw(img, image.Rect(0, 0, 48, 96), image.NewUniform(red), image.Point{}, draw.Src)
	return img
}

func encode(t *testing.T, img image.Image, format imaging.Format) []byte {
	t.Helper()
	var file bytes.Buffer
	if err := imaging.Encode(&file, img, format); err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

func files(t *testing.T) map[string][]byte {
	t.Helper()
	all := map[string][]byte{
		"alpha.png":  encode(t, flag(color.Transparent), imaging.PNG),
		"alpha.tiff": encode(t, flag(color.Transparent), imaging.TIFF),
	}
	for _, format := range []imaging.Format{imaging.PNG, imaging.JPEG, imaging.GIF, imaging.BMP, imaging.TIFF} {
		all["plain."+format.String()] = encode(t, flag(white), format)
	}
	paths, _ := filepath.Glob("testdata/flag/*")
	for _, path := range paths {
		data, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		all[filepath.Base(path)] = data
	}
	return all
}

func near(a, b color.NRGBA) bool {
	apart := func(a, b uint8) uint8 { return max(a, b) - min(a, b) }
	return max(apart(a.R, b.R), apart(a.G, b.G), apart(a.B, b.B)) < 16 && a.A == b.A
}

func TestEveryFormatOpensOnWhite(t *testing.T) {
	for name, data := range files(t) {
		img, err := Image(data)
		switch {
		case err != nil:
			t.Errorf("%s: %v", name, err)
		case img.Rect != image.Rect(0, 0, 144, 96):
			t.Errorf("%s: bounds are %v", name, img.Rect)
		case !near(img.NRGBAAt(120, 16), white) || (name != "plain.GIF" && !near(img.NRGBAAt(6, 16), red)): // GIF is dithered
			t.Errorf("%s: got %v and %v, want red and white", name, img.NRGBAAt(6, 16), img.NRGBAAt(120, 16))
		}
	}
}

func TestNarrowHEICIsRefusedRatherThanGarbled(t *testing.T) {
	data, err := os.ReadFile("testdata/narrow.heic")
	if err != nil {
		t.Fatal(err)
	}
	if _, err := Image(data); !errors.Is(err, ErrDamaged) || !strings.Contains(err.Error(), "narrow") {
		t.Error(err)
	}
}

func TestCutShortIsNamed(t *testing.T) {
	for name, data := range files(t) {
		_, err := Image(data[:len(data)*2/3])
		if !errors.Is(err, ErrDamaged) || !strings.Contains(err.Error(), "cut short") {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestDamageGivesAnImageOrAKnownError(t *testing.T) {
	for name, data := range files(t) {
		rng := rand.New(rand.NewPCG(1, uint64(len(data))))
		for range 12 {
			damaged := slices.Clone(data)
			damaged[rng.IntN(len(data))] ^= 1 << rng.IntN(8)
			img, err := Image(damaged)
			if (err == nil) == (img == nil) ||
				(err != nil && !errors.Is(err, ErrDamaged) && !errors.Is(err, ErrNotImage) && !errors.Is(err, ErrTooLarge)) {
				t.Errorf("%s: %v", name, err)
			}
		}
	}
}

func TestOtherFilesAreNoImages(t *testing.T) {
	for _, text := range []string{"", "1 2 3/4 5 6/7 8 0", "BMW is not a bitmap at all", "<svg/>", "\x00\x00\x00\x18ftypmp42"} {
		if _, err := Image([]byte(text)); !errors.Is(err, ErrNotImage) {
			t.Errorf("%q: %v", text, err)
		}
	}
}

func TestTheLimitIsJudgedFromTheHeader(t *testing.T) {
	all := files(t)
	png, heic := all["plain.PNG"], all["plain.heic"]
	huge := binary.BigEndian.AppendUint32(binary.BigEndian.AppendUint32(nil, 12_000), 10_001)
	copy(png[16:], huge)
	binary.BigEndian.PutUint32(png[29:], crc32.ChecksumIEEE(png[12:29]))
	copy(heic[bytes.Index(heic, []byte("ispe"))+8:], huge)
	for _, data := range [][]byte{png, heic} {
		if _, err := Image(data); !errors.Is(err, ErrTooLarge) || !strings.Contains(err.Error(), "12000") {
			t.Error(err)
		}
	}
}

func exif(o orientation) []byte {
	return append([]byte(bigTIFF+"\x00\x00\x00\x08\x00\x01\x01\x12\x00\x03\x00\x00\x00\x01\x00"), byte(o), 0, 0, 0, 0, 0, 0)
}

func segment(marker byte, body []byte) []byte {
	return append(binary.BigEndian.AppendUint16([]byte{0xff, marker}, uint16(len(body)+2)), body...)
}

func TestJPEGComesUpright(t *testing.T) {
	marked := imaging.Paste(imaging.New(48, 32, white), imaging.New(16, 16, red), image.Point{})
	file := encode(t, marked, imaging.JPEG)
	// Where the stored top left corner belongs, by the EXIF standard.
	for o, corner := range map[orientation]image.Point{
		1: {4, 4}, 2: {43, 4}, 3: {43, 27}, 4: {4, 27}, 5: {4, 4}, 6: {27, 4}, 7: {27, 43}, 8: {4, 43},
	} {
		xmp, tag := segment(0xe1, []byte("XMP comes first")), segment(0xe1, append([]byte(exifPrefix), exif(o)...))
		img, err := Image(slices.Concat(file[:2], xmp, tag, file[2:]))
		if err != nil {
			t.Fatal(err)
		}
		if (img.Rect.Dx() == 32) != (o > 4) || !near(img.NRGBAAt(corner.X, corner.Y), red) {
			t.Errorf("orientation %d: %v has no mark at %v", o, img.Rect, corner)
		}
	}
}

func TestPNGAndWebPComeUpright(t *testing.T) {
	all, tag := files(t), exif(6)
	chunk := append([]byte("eXIf"), tag...)
	png := slices.Concat(all["plain.PNG"][:33], binary.BigEndian.AppendUint32(nil, uint32(len(tag))), chunk,
		binary.BigEndian.AppendUint32(nil, crc32.ChecksumIEEE(chunk)), all["plain.PNG"][33:])
	webp := slices.Concat(all["alpha.webp"], []byte("EXIF"), binary.LittleEndian.AppendUint32(nil, uint32(len(tag))), tag)
	binary.LittleEndian.PutUint32(webp[4:], uint32(len(webp)-8))
	for _, data := range [][]byte{png, webp} {
		img, err := Image(data)
		if err != nil {
			t.Fatal(err)
		}
		if img.Rect.Dx() != 96 || !near(img.NRGBAAt(90, 4), red) {
			t.Errorf("%s was not turned", formatOf(data).name)
		}
	}
}
