package pattern

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"slidewise/core"
)

// The cache treats sets alike whatever their size, so its tests use tiny ones.
var (
	smallSpec = Spec{Size: core.Square(3), GapHome: 1, Metric: core.Tiles}
	largeSpec = Spec{Size: core.Square(3), GapHome: 1, Metric: core.Tiles, Large: true}
)

func init() {
	layouts[smallSpec] = []string{"a.a/aab/bbb"}
	layouts[largeSpec] = []string{"a.a/aaa/abb"}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func open(t *testing.T, dir string) *Cache {
	c := Open(dir)
	t.Cleanup(c.Close)
	return c
}

// fetch orders a set and waits for it.
func fetch(c *Cache, spec Spec) *Set {
	order := c.Order(spec)
	c.loading.Wait()
	return order.Set()
}

// stock builds a set in a new directory, and returns that and the set's files.
func stock(t *testing.T, spec Spec) (dir string, files []string) {
	t.Helper()
	c := open(t, t.TempDir())
	must(t, c.Build(t.Context(), spec, nil))
	for _, table := range newSet(spec).tables {
		files = append(files, filepath.Join(c.path(spec), table.fileName()))
	}
	return c.dir, files
}

// wantSound compares a set with one that never touched a disk.
func wantSound(t *testing.T, got *Set, spec Spec) {
	t.Helper()
	c := open(t, "")
	must(t, c.Build(t.Context(), spec, nil))
	want := fetch(c, spec)
	if got == nil || !got.Intact() || !slices.EqualFunc(got.tables, want.tables, func(a, b *table) bool { return bytes.Equal(a.bits, b.bits) }) {
		t.Fatal("the tables are missing or wrong")
	}
	runtime.KeepAlive(got)
}

// wantSaved checks that a directory yields a set without a table being written.
func wantSaved(t *testing.T, dir string, spec Spec) {
	t.Helper()
	c := open(t, dir)
	c.write = func(*os.File, []byte) (int, error) {
		t.Error("a table had to be rebuilt")
		return 0, fs.ErrInvalid
	}
	wantSound(t, fetch(c, spec), spec)
}

func leftovers(dir string) []string {
	parts, _ := filepath.Glob(filepath.Join(dir, "*", "*.part"))
	return parts
}

func TestSmallSetsAreBuiltOnOrderAndKept(t *testing.T) {
	c := open(t, filepath.Join(t.TempDir(), "new", "tables"))
	if c.Holds(smallSpec) {
		t.Error("an empty cache holds a set")
	}
	set := fetch(c, smallSpec)
	wantSound(t, set, smallSpec)
	wantSaved(t, c.dir, smallSpec)
	if mirrored := (Spec{Size: core.Square(3), GapHome: 5}); !c.Holds(mirrored) || fetch(c, mirrored) != set {
		t.Error("a mirrored goal does not share the set")
	}
}

func TestLargeSetsAreBuiltOnlyOnRequest(t *testing.T) {
	c := open(t, t.TempDir())
	if fetch(c, largeSpec) != nil || len(c.List()) > 0 {
		t.Fatal("an order built a large set")
	}
	var fractions []float64
	must(t, open(t, c.dir).Build(t.Context(), largeSpec, func(f float64) { fractions = append(fractions, f) }))
	if len(fractions) < 10 || !slices.IsSorted(fractions) || fractions[len(fractions)-1] != 1 {
		t.Errorf("progress went %v", fractions)
	}
	wantSound(t, fetch(c, largeSpec), largeSpec) // built by another copy meanwhile
	list := c.List()
	if len(list) != 1 || list[0].Spec != largeSpec || !list[0].Complete || list[0].Bytes/1000 != largeSpec.Bytes()/1000 {
		t.Errorf("listed %v for a set of %d bytes", list, largeSpec.Bytes())
	}
}

func TestDamagedTablesAreRebuilt(t *testing.T) {
	flip := func(file []byte, at int) []byte { file[at] ^= 4; return file }
	damages := map[string]func(file, other []byte) []byte{
		"emptied":         func(_, _ []byte) []byte { return nil },
		"half written":    func(file, _ []byte) []byte { return file[:len(file)/2] },
		"a byte short":    func(file, _ []byte) []byte { return file[:len(file)-1] },
		"a byte long":     func(file, _ []byte) []byte { return append(file, 0) },
		"zeroed":          func(file, _ []byte) []byte { return make([]byte, len(file)) },
		"first bit":       func(file, _ []byte) []byte { return flip(file, 0) },
		"last entry":      func(file, _ []byte) []byte { return flip(file, bytes.Index(file, []byte("\nslidewise"))-1) },
		"checksum":        func(file, _ []byte) []byte { return flip(file, len(file)-2) },
		"another table's": func(_, other []byte) []byte { return other },
		"an older version": func(file, _ []byte) []byte {
			return bytes.Replace(file, fmt.Append(nil, "table ", version), fmt.Append(nil, "table ", version-1), 1)
		},
	}
	for name, damage := range damages {
		for _, spec := range []Spec{smallSpec, largeSpec} {
			t.Run(name+" "+spec.folder(), func(t *testing.T) {
				dir, files := stock(t, spec)
				sound, err := os.ReadFile(files[0])
				must(t, err)
				other, err := os.ReadFile(files[1])
				must(t, err)
				must(t, os.WriteFile(files[0], damage(slices.Clone(sound), other), 0o600))
				wantSound(t, fetch(open(t, dir), spec), spec)
				if repaired, _ := os.ReadFile(files[0]); !bytes.Equal(repaired, sound) {
					t.Error("the file was not repaired")
				}
			})
		}
	}
}

func TestChecksumsCoverEveryChunk(t *testing.T) {
	bits := make([]byte, 2*chunkBytes+1)
	before, _ := checksums(t.Context(), bits)
	for _, at := range []int{0, chunkBytes - 1, chunkBytes, len(bits) - 1} {
		bits[at] = 1
		if after, ok := checksums(t.Context(), bits); !ok || bytes.Equal(before, after) {
			t.Errorf("a change to byte %d goes unnoticed", at)
		}
		bits[at] = 0
	}
}

func TestDamageToTablesInUseIsNoticed(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("tables are copied, not mapped")
	}
	zero := func(path string) error {
		info, _ := os.Stat(path)
		return os.WriteFile(path, make([]byte, info.Size()), 0o600)
	}
	for name, damage := range map[string]func(path string) error{
		"overwritten":          zero,
		"overwritten and gone": func(path string) error { return errors.Join(zero(path), os.Remove(path)) },
		"cut short":            func(path string) error { return os.Truncate(path, 0) },
	} {
		t.Run(name, func(t *testing.T) {
			dir, files := stock(t, smallSpec)
			must(t, os.Chtimes(files[0], time.Time{}, time.Now().Add(-time.Minute))) // file times are coarse
			c := open(t, dir)
			set := fetch(c, smallSpec)
			must(t, damage(files[0]))

			// These must neither crash nor hang.
			view := set.Views(1)[0]
			_, cursors := view.Measure(whereOn([]uint8{8, 1, 7, 6, 5, 4, 3, 2, 0}), 1)
			view.Slide([]Probe{{Cursor: cursors[view.Owner(8)], Tile: 8, From: 0, To: 1}})
			if set.Intact() {
				t.Fatal("the set counts as intact")
			}
			wantSound(t, fetch(c, smallSpec), smallSpec)
		})
	}
}

func TestFilesThatCannotBeMappedAreCopied(t *testing.T) {
	m, err := copyOf(strings.NewReader("table"), 5)
	if err != nil || string(m.bytes) != "table" || !m.intact() {
		t.Errorf("got %q and error %v", m.bytes, err)
	}
	if _, err := copyOf(strings.NewReader("tab"), 5); err == nil {
		t.Error("a short file was accepted")
	}
}

func TestCopiesShareADirectory(t *testing.T) {
	dir, sets := t.TempDir(), make([]*Set, 6)
	var copies sync.WaitGroup
	for i := range sets {
		copies.Go(func() { sets[i] = fetch(open(t, dir), smallSpec) })
	}
	copies.Wait()
	for _, set := range sets {
		wantSound(t, set, smallSpec)
	}
	wantSaved(t, dir, smallSpec)
	if parts := leftovers(dir); parts != nil {
		t.Errorf("left %v", parts)
	}
}

func TestAHalfWrittenTableIsInvisible(t *testing.T) {
	c := open(t, t.TempDir())
	var overtake sync.Once
	c.write = func(file *os.File, data []byte) (int, error) {
		defer overtake.Do(func() {
			if names, _ := filepath.Glob(filepath.Join(c.dir, "*", "*.table")); names != nil {
				t.Errorf("%v can be seen while it is written", names)
			}
			wantSound(t, fetch(open(t, c.dir), smallSpec), smallSpec)
		})
		return file.Write(data)
	}
	must(t, c.Build(t.Context(), smallSpec, nil))
	wantSaved(t, c.dir, smallSpec)
}

func TestTablesThatCannotBeSavedStillServe(t *testing.T) {
	blocked := func(path string) { // as root, permissions stop nothing
		must(t, errors.Join(os.MkdirAll(filepath.Dir(path), 0o750), os.WriteFile(path, nil, 0o600)))
	}
	for name, spoil := range map[string]func(c *Cache){
		"full disk": func(c *Cache) {
			c.write = func(file *os.File, data []byte) (int, error) {
				n, _ := file.Write(data[:len(data)/2])
				return n, syscall.ENOSPC
			}
		},
		"no directory can be made": func(c *Cache) { blocked(c.dir) },
		"no file can be made":      func(c *Cache) { blocked(c.path(smallSpec)) },
		"no file can be replaced": func(c *Cache) {
			blocked(filepath.Join(c.path(smallSpec), newSet(smallSpec).tables[0].fileName(), "x"))
		},
	} {
		t.Run(name, func(t *testing.T) {
			ordered, built := open(t, filepath.Join(t.TempDir(), "tables")), open(t, filepath.Join(t.TempDir(), "tables"))
			spoil(ordered)
			wantSound(t, fetch(ordered, smallSpec), smallSpec)
			spoil(built)
			if err := built.Build(t.Context(), smallSpec, nil); err == nil || !built.Holds(smallSpec) {
				t.Errorf("got error %v, want one, and the set all the same", err)
			}
			if parts := leftovers(built.dir); parts != nil {
				t.Errorf("left %v", parts)
			}
		})
	}
}

func TestACancelledBuildIsResumed(t *testing.T) {
	c := open(t, t.TempDir())
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	err := c.Build(ctx, largeSpec, func(float64) {
		if len(c.List()) > 0 { // the first table is saved
			cancel()
		}
	})
	if list := c.List(); !errors.Is(err, context.Canceled) || len(list) != 1 || list[0].Complete || fetch(c, largeSpec) != nil {
		t.Fatalf("got error %v and %v, want an incomplete set that is not used", err, list)
	}
	written := map[string]bool{}
	c.write = func(file *os.File, data []byte) (int, error) {
		written[file.Name()] = true
		return file.Write(data)
	}
	must(t, c.Build(t.Context(), largeSpec, nil))
	if len(written) != 1 {
		t.Errorf("wrote %v, want only the missing table", written)
	}
	wantSaved(t, c.dir, largeSpec)
}

func TestOnlyOldLeftoversAreTidied(t *testing.T) {
	dir, files := stock(t, smallSpec)
	old, recent := filepath.Join(filepath.Dir(files[0]), "1.part"), filepath.Join(filepath.Dir(files[0]), "2.part")
	yesterday := time.Now().Add(-24 * time.Hour)
	must(t, errors.Join(os.WriteFile(old, nil, 0o600), os.WriteFile(recent, nil, 0o600), os.Remove(files[1]),
		os.Chtimes(old, yesterday, yesterday), os.Chtimes(files[0], yesterday, yesterday)))
	fetch(open(t, dir), smallSpec)
	if parts := leftovers(dir); !slices.Equal(parts, []string{recent}) {
		t.Errorf("left %v, want only %s", parts, recent)
	}
	wantSaved(t, dir, smallSpec)
}

func TestClearSparesOtherFilesAndRunningSearches(t *testing.T) {
	dir, _ := stock(t, largeSpec)
	notes := filepath.Join(dir, "notes.txt")
	must(t, os.WriteFile(notes, nil, 0o600))
	c := open(t, dir)
	inUse := fetch(c, largeSpec)
	must(t, c.Clear())
	if left, _ := os.ReadDir(dir); len(left) != 1 || left[0].Name() != "notes.txt" || fetch(c, largeSpec) != nil {
		t.Errorf("left %v, want only the notes and no set", left)
	}
	wantSound(t, inUse, largeSpec)
}

func TestCloseEndsBuildsAndOrders(t *testing.T) {
	c := Open(t.TempDir())
	c.turns[false] <- struct{}{} // so the order cannot finish
	order := c.Order(smallSpec)
	c.Close()
	if order.Set() != nil || c.Order(smallSpec) != nil {
		t.Error("a closed cache went on working")
	}
}
