package imagemap_test

import (
	"bytes"
	"image"
	"image/jpeg"
	"testing"

	"slidewise/core"
	"slidewise/imagemap"
	"slidewise/imagemap/internal/stage"
)

// BenchmarkRead12MP decodes and reads a JPEG photo of 4000 by 3000 pixels. A
// refusal tries everything, so it is the slowest case.
func BenchmarkRead12MP(b *testing.B) {
	rng := seeded(1)
	picture := stage.Painting(rng, 1000, 1000, 0)
	scene := stage.Photo(rng, picture, core.Shuffle(core.GoalWithout(core.Square(5), 24), rng).Start(), image.Pt(4000, 3000))
	scene.Quality = 0
	var file bytes.Buffer
	if err := jpeg.Encode(&file, scene.Draw(rng), &jpeg.Options{Quality: 85}); err != nil {
		b.Fatal(err)
	}
	for name, given := range map[string]*image.NRGBA{"found": picture, "refused": stage.Painting(rng, 1000, 1000, 0)} {
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				capture, err := imagemap.Decode(file.Bytes())
				if err != nil {
					b.Fatal(err)
				}
				if _, err := imagemap.Read(b.Context(), given, capture, imagemap.Options{}); (err == nil) != (given == picture) {
					b.Fatalf("the error is %v", err)
				}
			}
		})
	}
}

func BenchmarkFindBoard(b *testing.B) {
	picture := stage.NewTrial(stage.Solved, 1, nil).Picture
	b.ReportAllocs()
	for b.Loop() {
		imagemap.FindBoard(picture)
	}
}
