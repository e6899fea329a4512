package picture

import (
	"bytes"
	"image"
	"image/color"
	"os"
	"reflect"
	"testing"

	"github.com/disintegration/imaging"

	"slidewise/app/internal/store"
	"slidewise/app/loop/looptest"
	"slidewise/app/picture/picturetest"
	"slidewise/core"
	"slidewise/imagemap"
)

func newOrFail(t *testing.T, img image.Image) *Picture {
	t.Helper()
	p, err := New(img)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func openGallery(t *testing.T, dir string) (*Gallery, *looptest.Loop) {
	l := looptest.New()
	return NewGallery(store.Open(dir, l, func(err error) { t.Error(err) })), l
}

func TestPiecesGoRowByRowWithinTheCrop(t *testing.T) {
	img := imaging.New(100, 60, color.White)
	img = imaging.Paste(img, imaging.New(20, 20, color.Black), image.Pt(60, 10))
	p := newOrFail(t, img).Cropped(imagemap.Quad{{X: 20, Y: 10}, {X: 80, Y: 10}, {X: 80, Y: 50}, {X: 20, Y: 50}})
	size := core.Size{Cols: 3, Rows: 2}
	for i, piece := range p.Pieces(size) {
		if red, _, _, _ := piece.At(10, 10).RGBA(); (red == 0) != (i == 2) || piece.Bounds().Size() != image.Pt(20, 20) {
			t.Errorf("piece %d is %v, with %d in the middle", i+1, piece.Bounds(), red)
		}
	}
	if first := p.Pieces(size)[0]; first != p.Pieces(size)[0] {
		t.Error("the pieces were cut twice")
	}
}

func TestALargePhotoIsShrunk(t *testing.T) {
	p := newOrFail(t, imaging.New(2*keptSide, 40, color.White))
	if got := p.Source().Rect.Size(); got != image.Pt(keptSide, 20) {
		t.Errorf("the source is %v", got)
	}
}

func TestAScreenshotComesBackExactlyWithItsCrop(t *testing.T) {
	dir := t.TempDir()
	g, l := openGallery(t, dir)
	p := newOrFail(t, picturetest.Completed(t, 0)).Cropped(imagemap.Quad{{X: 5, Y: 9}, {X: 170, Y: 2}, {X: 160, Y: 150}, {X: 0, Y: 160}})
	ref := g.Keep(p)
	l.Settle()
	g, _ = openGallery(t, dir)
	loaded, err := g.Load(*ref)
	if err != nil || !bytes.Equal(loaded.Image().Pix, p.Image().Pix) {
		t.Errorf("the picture changed, or %v", err)
	}
	if _, err := g.Load(Ref{Image: "none"}); err == nil {
		t.Error("a picture that was never kept was loaded")
	}
}

func TestTheRecentListIsShortLatestFirstAndSharedByOpenCopies(t *testing.T) {
	dir := t.TempDir()
	first, firstLoop := openGallery(t, dir)
	second, secondLoop := openGallery(t, dir)
	var pictures []*Picture
	for shade := range RecentLimit + 1 {
		pictures = append(pictures, newOrFail(t, imaging.New(4, 4, color.Gray{Y: uint8(shade)})))
		first.Remember(pictures[shade], Cut{Size: core.Square(3)})
	}
	firstLoop.Settle()
	second.Remember(pictures[2], Cut{Size: core.Square(5)})
	second.Forget(pictures[3].Ref())
	secondLoop.Settle()

	want := []Recent{{pictures[2].Ref(), Cut{Size: core.Square(5)}}}
	for _, shade := range []int{8, 7, 6, 5, 4, 1} {
		want = append(want, Recent{pictures[shade].Ref(), Cut{Size: core.Square(3)}})
	}
	if g, _ := openGallery(t, dir); !reflect.DeepEqual(g.Recent(), want) {
		t.Errorf("the list is %v, want %v", g.Recent(), want)
	}
}

func TestVersion1IsRead(t *testing.T) {
	data, err := os.ReadFile("testdata/pictures.json")
	if err != nil {
		t.Fatal(err)
	}
	list, err := recentFormat.Decode(data)
	want := Cut{Size: core.Size{Cols: 4, Rows: 3}, Missing: 1, Alike: [][]int{{2, 3}}}
	if err != nil || len(list) != 1 || !reflect.DeepEqual(list[0].Cut, want) || list[0].Crop[2].X != 310 {
		t.Fatalf("got %+v, %v", list, err)
	}
	if _, err := recentFormat.Decode(bytes.Replace(data, []byte(`"cols": 4`), []byte(`"cols": 40`), 1)); err == nil {
		t.Error("a size that no board has was accepted")
	}
}
