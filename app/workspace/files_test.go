package workspace

import (
	"bytes"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"slidewise/core"
	"slidewise/imagemap"
)

const puzzleFixture = "testdata/puzzle.slidewise"

func (r *rig) open(path string) (opened Opened, err error) {
	r.Files.Open(path, func(o Opened, e error) { opened, err = o, e })
	r.clock.Settle()
	return opened, err
}

func (r *rig) write(save func(string, func(error)), path string) (err error) {
	save(path, func(e error) { err = e })
	r.clock.Settle()
	return err
}

func read(t testing.TB, path string) []byte {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func put(t *testing.T, path string, data []byte) string {
	t.Helper()
	if err := os.WriteFile(path, data, 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestAFileAndTheSessionKeepEverything(t *testing.T) {
	r := newRig(t)
	r.enterText(threeAway)
	crop := imagemap.Quad{{X: 8, Y: 4}, {X: 90, Y: 4}, {X: 90, Y: 80}, {X: 8, Y: 80}}
	r.Set(Setup{Puzzle: r.Setup().Puzzle, Picture: flatPicture(t).Cropped(crop), Alike: [][]int{{1, 2}}})
	r.Search.Solve()
	r.clock.Settle()
	r.Playback.Seek(2)
	path := filepath.Join(t.TempDir(), "mine"+Extension)
	if err := r.write(r.Files.Save, path); err != nil {
		t.Fatal(err)
	}

	elsewhere := newRig(t)
	if _, err := elsewhere.open(path); err != nil {
		t.Fatal(err)
	}
	for name, other := range map[string]*rig{"file": elsewhere, "session": r.reopen()} {
		if !reflect.DeepEqual(other.now.saved(), r.now.saved()) || !reflect.DeepEqual(other.now.Picture.Image(), r.now.Picture.Image()) {
			t.Errorf("the %s gave %+v", name, other.now.saved())
		}
	}
}

func TestVersion1Opens(t *testing.T) {
	r := newRig(t)
	if _, err := r.open(puzzleFixture); err != nil {
		t.Fatal(err)
	}
	r.shows("1 2 3 4/5 6 7 8/9 10 11 0/13 14 15 12")
	if s := r.Setup(); !r.route().Proven() || s.Picture.Image().Rect.Dx() != 82 || s.Group(2) != 0 {
		t.Errorf("the puzzle file gave %+v", r.now.saved())
	}

	dir := t.TempDir()
	put(t, filepath.Join(dir, "session.json"), read(t, "testdata/session.json"))
	r = openRig(t, dir)
	r.shows("1 2 3/4 5 0/7 8 6")
	if !r.Setup().FromZero || len(r.Edit.Repaired()) != 2 || r.Playback.StageAt(1) != "Whole board" {
		t.Errorf("the session gave %+v", r.now.saved())
	}
}

func TestABadFileIsNamedAndLosesNothing(t *testing.T) {
	good := read(t, puzzleFixture)
	edit := func(old, with string) []byte { return bytes.Replace(good, []byte(old), []byte(with), 1) }
	for cause, data := range map[string][]byte{
		"damaged":            good[:len(good)/2],
		"newer version":      edit(`"version": 1`, `"version": 2`),
		"not end at the":     edit(`"LLU"`, `"LL"`),
		"has no move 9":      edit(`"position": 2`, `"position": 9`),
		"picture is damaged": edit(`"data": "iVBOR`, `"data": "iVBOS`),
	} {
		r := newRig(t)
		r.enterText(scrambled)
		_, err := r.open(put(t, filepath.Join(t.TempDir(), "bad"+Extension), data))
		if r.shows(scrambled); err == nil || !strings.Contains(err.Error(), cause) || !strings.Contains(err.Error(), "bad"+Extension) {
			t.Errorf("%s: got %v", cause, err)
		}
	}
}

func TestAnEditedBoundIsNoProof(t *testing.T) {
	forged := strings.NewReplacer(`"LLU"`, `"LDULU"`, `"lower_bound": 3`, `"lower_bound": 5`).Replace(string(read(t, puzzleFixture)))
	puzzle, err := decodePuzzle([]byte(forged))
	if err != nil || puzzle.route.Length() != 5 || puzzle.route.Proven() {
		t.Errorf("%v: %+v", err, puzzle.route)
	}
}

func TestExportsAndFailedWrites(t *testing.T) {
	r := newRig(t)
	r.solveText(threeAway)
	path := filepath.Join(t.TempDir(), "route")
	for start, save := range map[string]func(string, func(error)){"3 moves": r.Files.SaveRouteText, "%PDF": r.Files.SaveSheet} {
		if err := r.write(save, path); err != nil || !bytes.HasPrefix(read(t, path), []byte(start)) {
			t.Errorf("%s: %v", start, err)
		}
		if err := r.write(save, filepath.Join(path, "below a file")); err == nil || !strings.Contains(err.Error(), "below a file") {
			t.Errorf("%s, with nowhere to go: %v", start, err)
		}
	}
}

func FuzzPuzzleFile(f *testing.F) {
	f.Add(read(f, puzzleFixture))
	f.Add(bytes.Replace(read(f, "testdata/session.json"), []byte("-session"), []byte("-puzzle"), 1))
	f.Add(bytes.Replace(read(f, puzzleFixture), []byte(`"alike"`), []byte(`"repaired": [], "alike"`), 1))
	f.Fuzz(func(t *testing.T, data []byte) {
		s, err := decodePuzzle(data)
		if err != nil {
			return
		}
		if _, err := core.NewPuzzle(s.Task().Start(), s.Task().Goal()); err != nil {
			t.Fatal(err)
		}
		if s.repaired != nil && len(s.repaired) != 2 {
			t.Fatalf("took the swap %v", s.repaired)
		}
		if r := s.route; r != nil && (s.Task().Verify(r.Route) != nil || r.LowerBound > r.Length() || s.position > len(r.Route)) {
			t.Fatalf("took the route %+v at %d", r, s.position)
		}
	})
}
