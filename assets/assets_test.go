package assets

import (
	"bytes"
	"image/jpeg"
	"image/png"
	"testing"

	"golang.org/x/image/font/sfnt"
)

func TestIconIsASquarePNG(t *testing.T) {
	icon, err := png.DecodeConfig(bytes.NewReader(Icon))
	if err != nil || icon.Width != 256 || icon.Height != 256 {
		t.Errorf("the icon is %dx%d, error %v; the launcher entry expects 256x256", icon.Width, icon.Height, err)
	}
}

func TestFontsHaveTheWindowsSymbols(t *testing.T) {
	for _, data := range [][]byte{FontRegular, FontBold} {
		font, err := sfnt.Parse(data)
		if err != nil {
			t.Fatal(err)
		}
		for _, symbol := range "09×←↑→↓✓…" {
			if glyph, err := font.GlyphIndex(nil, symbol); err != nil || glyph == 0 {
				t.Errorf("no glyph for %q (error %v)", symbol, err)
			}
		}
	}
}

func TestPicturesDecodeAndAreCredited(t *testing.T) {
	for _, picture := range Pictures() {
		if _, err := jpeg.Decode(bytes.NewReader(picture.Data)); err != nil || picture.Credit == "" {
			t.Errorf("%s: credit %q, error %v", picture.Name, picture.Credit, err)
		}
	}
}
