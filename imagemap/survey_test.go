package imagemap_test

import (
	"errors"
	"flag"
	"fmt"
	"image"
	"image/png"
	"path/filepath"
	"slices"
	"testing"

	"github.com/disintegration/imaging"

	"slidewise/imagemap"
	"slidewise/imagemap/internal/stage"
)

var (
	trials    = flag.Uint64("trials", 0, "how many captures of each kind TestSurvey reads")
	firstSeed = flag.Uint64("seed", 1, "the seed of TestSurvey's first capture")
	photoGlob = flag.String("photos", "", "a pattern for photos that TestSurvey uses beside its own pictures")
	keepIn    = flag.String("keep", "", "a folder for the images of the captures that TestSurvey misreads")
)

type outcome string

const (
	right   outcome = "right"
	alike   outcome = "right but for look-alikes"
	flagged outcome = "wrong but flagged"
	refused outcome = "refused"
	silent  outcome = "wrong silently"
)

// judge holds a reading to be flagged if every cell that is wrong is doubted.
func judge(t *testing.T, kind stage.Kind, trial stage.Trial) (outcome, imagemap.Reading) {
	t.Helper()
	var opts imagemap.Options
	if kind == stage.Marked {
		opts.Size, opts.Corners = trial.Puzzle.Size(), trial.Rough
	}
	reading, err := imagemap.Read(t.Context(), trial.Picture, trial.Capture, opts)
	_, isRefusal := errors.AsType[*imagemap.Refusal](err)
	switch {
	case isRefusal && kind == stage.Mismatch:
		return right, reading
	case isRefusal:
		return refused, reading
	case err != nil:
		t.Fatal(err)
	case kind == stage.Mismatch || reading.Puzzle.Size() != trial.Puzzle.Size():
		return silent, reading
	case reading.Puzzle.Start().String() == trial.Puzzle.Start().String():
		return right, reading
	}
	result := alike
	for cell, label := range trial.Puzzle.Start().Labels() {
		doubted := slices.ContainsFunc(reading.Doubts, func(d imagemap.Doubt) bool { return d.Cell == cell })
		read := reading.Puzzle.Start().At(cell)
		holdsBoth := func(group []int) bool { return slices.Contains(group, read) && slices.Contains(group, label) }
		switch {
		case read == label:
		case !doubted:
			return silent, reading
		case !slices.ContainsFunc(reading.Same, holdsBoth):
			result = flagged
		}
	}
	return result, reading
}

// TestSurvey measures the reader on as many captures as -trials asks for.
func TestSurvey(t *testing.T) {
	if *trials == 0 {
		t.Skip("give -trials to run it")
	}
	photos := loadPhotos(t)
	for _, kind := range stage.Kinds {
		t.Run(string(kind), func(t *testing.T) {
			counts, cells, doubts := map[outcome]int{}, 0, 0
			for seed := *firstSeed; seed < *firstSeed+*trials; seed++ {
				trial := stage.NewTrial(kind, seed, photos)
				result, reading := judge(t, kind, trial)
				counts[result]++
				if result != right && result != alike {
					t.Logf("seed %d, %v: %s", seed, trial.Puzzle.Size(), result)
					keep(t, fmt.Sprintf("%s-%d", kind, seed), trial)
				} else if result == right && kind != stage.Mismatch {
					cells, doubts = cells+trial.Puzzle.Size().Cells(), doubts+len(reading.Doubts)
				}
			}
			t.Logf("%v; right readings doubt %d of %d cells", counts, doubts, cells)
			if counts[silent] > 0 {
				t.Errorf("%d captures were misread with no warning", counts[silent])
			}
		})
	}
}

func loadPhotos(t *testing.T) (photos []*image.NRGBA) {
	t.Helper()
	paths, err := filepath.Glob(*photoGlob)
	if err != nil {
		t.Fatal(err)
	}
	for _, path := range paths {
		photo, err := imagemap.Load(path)
		if err != nil {
			t.Fatal(err)
		}
		photos = append(photos, imagemap.Shrink(photo, 800))
	}
	return photos
}

func keep(t *testing.T, name string, trial stage.Trial) {
	t.Helper()
	if *keepIn == "" {
		return
	}
	path, fast := filepath.Join(*keepIn, name), imaging.PNGCompressionLevel(png.BestSpeed)
	if err := errors.Join(imaging.Save(trial.Picture, path+"-picture.png", fast), imaging.Save(trial.Capture, path+".png", fast)); err != nil {
		t.Fatal(err)
	}
}
