package store

import (
	"errors"
	"os"
	"path/filepath"
	"testing"
	"time"

	"slidewise/app/loop/looptest"
)

type tally struct {
	Count   int  `json:"count"`
	Picture Blob `json:"picture,omitempty"`
}

func (t *tally) Validate() error {
	if t.Count < 0 {
		return errors.New("the count is negative")
	}
	return nil
}

var tallies = Format[tally]{Name: "tally", Version: 1}

type fixture struct {
	*Store
	loop     *looptest.Loop
	file     File[tally]
	reported []error
}

func open(dir string) *fixture {
	f := &fixture{loop: looptest.New()}
	f.Store = Open(dir, f.loop, func(err error) { f.reported = append(f.reported, err) })
	f.file = tallies.In(f.Store)
	return f
}

func mustWrite(t *testing.T, path, content string) {
	t.Helper()
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
}

func TestTheLastSaveIsLoaded(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "not yet there")
	f := open(dir)
	if _, found := f.file.Load(); found {
		t.Fatal("found a file in an empty store")
	}
	for count := range 50 {
		f.file.Save(tally{Count: count})
	}
	f.Flush()
	if got, found := open(dir).file.Load(); !found || got.Count != 49 {
		t.Errorf("loaded %v, %v; want 49", got, found)
	}
}

func TestUnreadableFilesAreSetAside(t *testing.T) {
	for content, want := range map[string]error{
		``: ErrDamaged,
		`{"format":"slidewise-tally","version":1,"data":{"cou`:         ErrDamaged,
		`{"format":"slidewise-tally","version":1}`:                     ErrDamaged,
		`{"format":"slidewise-other","version":1,"data":{}}`:           ErrDamaged,
		`{"format":"slidewise-tally","version":1,"data":{"count":-1}}`: ErrDamaged,
		`{"format":"slidewise-tally","version":2,"data":[]}`:           ErrNewer,
	} {
		f := open(t.TempDir())
		mustWrite(t, f.file.path(), content)
		f.file.Save(tally{Count: 1})
		f.loop.Settle()
		if len(f.reported) != 1 || !errors.Is(f.reported[0], want) {
			t.Errorf("%s: reported %v, want %v", content, f.reported, want)
		}
		aside, _ := filepath.Glob(f.file.path() + ".set-aside-*")
		if len(aside) != 1 {
			t.Fatalf("%s: set aside %v", content, aside)
		}
		if kept, _ := os.ReadFile(aside[0]); string(kept) != content {
			t.Errorf("kept %q, want %q", kept, content)
		}
	}
}

func TestTwoCopiesAddToEachOther(t *testing.T) {
	dir := t.TempDir()
	copies := []*fixture{open(dir), open(dir)}
	for i := range 20 {
		copies[i%2].file.Update(func(t *tally) { t.Count++ }, nil)
	}
	copies[0].Flush()
	copies[1].Flush()
	if got, _ := open(dir).file.Load(); got.Count != 20 {
		t.Errorf("counted %d of 20 updates", got.Count)
	}
}

func TestFailingWritesAreReportedOnce(t *testing.T) {
	notAFolder := filepath.Join(t.TempDir(), "file")
	mustWrite(t, notAFolder, "")
	f := open(notAFolder)
	for range 3 {
		f.file.Save(tally{})
		f.loop.Settle()
	}
	if len(f.reported) != 1 {
		t.Errorf("reported %v, want one failure", f.reported)
	}
}

func TestPruningKeepsBlobsThatAreNamedOrNew(t *testing.T) {
	f := open(t.TempDir())
	for _, data := range []string{"named", "new", "forgotten"} {
		f.SaveBlob(BlobOf([]byte(data)), []byte(data))
	}
	f.file.Save(tally{Picture: BlobOf([]byte("named"))})
	f.Flush()
	longAgo := time.Now().Add(-2 * blobGrace)
	for _, data := range []string{"named", "forgotten"} {
		if err := os.Chtimes(f.blobPath(BlobOf([]byte(data))), longAgo, longAgo); err != nil {
			t.Fatal(err)
		}
	}
	f.PruneBlobs()
	f.Flush()
	for data, want := range map[string]bool{"named": true, "new": true, "forgotten": false} {
		if _, err := f.LoadBlob(BlobOf([]byte(data))); (err == nil) != want {
			t.Errorf("loading the %s blob: %v", data, err)
		}
	}
}
