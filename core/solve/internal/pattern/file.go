package pattern

import (
	"bytes"
	"cmp"
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"time"

	"slidewise/core"
)

const (
	// version must rise with any change to the file or the numbering of entries.
	version    = 3
	blockBytes = 2 << 20
)

// folder names the directory of a canonical spec's files.
func (s Spec) folder() string {
	tier := "small"
	if s.Large {
		tier = "large"
	}
	return fmt.Sprintf("%v-gap%d-%s-%s", s.Size, s.GapHome, s.Metric, tier)
}

func parseFolder(name string) (s Spec, ok bool) {
	_, err := fmt.Sscanf(name, "%dx%d-gap%d-", &s.Size.Cols, &s.Size.Rows, &s.GapHome)
	if err != nil || s.Size.Validate() != nil || s.GapHome < 0 || s.GapHome >= s.Size.Cells() {
		return s, false
	}
	if s.Large = strings.HasSuffix(name, "large"); strings.Contains(name, string(core.Clicks)) {
		s.Metric = core.Clicks
	}
	s = s.canonical()
	return s, s.folder() == name
}

func (t *Table) fileName() string {
	return fmt.Sprintf("%x-%d.table", t.goal.spots[:t.tiles], t.goal.place)
}

// trailer follows the bits in a file: a line that says all that they depend on,
// and a checksum of each block.
func (t *Table) trailer(ctx context.Context, bits []byte) []byte {
	sums := make([]byte, (len(bits)+blockBytes-1)/blockBytes*crc32.Size)
	inParallel(ctx, len(bits), blockBytes, func(from, to int) {
		binary.LittleEndian.PutUint32(sums[from/blockBytes*crc32.Size:], crc32.ChecksumIEEE(bits[from:to]))
	})
	return fmt.Appendf(nil, "\nslidewise table %d %v clicks=%t %s\n%x\n",
		version, t.graph.Size, t.graph.Clicks, t.fileName(), sums)
}

// read gives the table its bits from a directory, if its file there is sound.
func (t *Table) read(ctx context.Context, dir string) bool {
	path := filepath.Join(dir, t.fileName())
	info, err := os.Stat(path)
	if err != nil || info.Size() <= int64(t.bytes()) {
		return false
	}
	file, err := os.Open(path)
	if err != nil {
		return false
	}
	defer file.Close()
	store, err := mapFile(file)
	if err != nil {
		return false
	}
	bits := store.bytes[:min(t.bytes(), len(store.bytes))]
	if !bytes.Equal(store.bytes[len(bits):], t.trailer(ctx, bits)) || ctx.Err() != nil {
		store.release()
		return false
	}
	t.store, t.bits, t.path, t.verified = store, bits, path, info
	return true
}

// Intact reports whether no table's file was altered after it was verified, which
// would alter the table. Replacing or removing a file does no harm.
func (s *Set) Intact() bool {
	return !slices.ContainsFunc(s.tables, func(t *Table) bool {
		now, err := os.Stat(t.path)
		return err == nil && os.SameFile(now, t.verified) &&
			(now.Size() != t.verified.Size() || !now.ModTime().Equal(t.verified.ModTime()))
	})
}

// write saves the table in a directory. The file appears whole or not at all;
// if a power cut defeats that, the checksums notice.
func (t *Table) write(ctx context.Context, dir string) error {
	if err := os.MkdirAll(dir, 0o750); err != nil {
		return err
	}
	file, err := os.CreateTemp(dir, "*.part")
	if err != nil {
		return err
	}
	defer os.Remove(file.Name())
	if err := errors.Join(t.encode(ctx, file), file.Close()); err != nil {
		return err
	}
	return os.Rename(file.Name(), filepath.Join(dir, t.fileName()))
}

func (t *Table) encode(ctx context.Context, w io.Writer) error {
	defer runtime.KeepAlive(t)
	for block := range slices.Chunk(t.bits, blockBytes) {
		if _, err := w.Write(block); err != nil || ctx.Err() != nil {
			return cmp.Or(err, ctx.Err())
		}
	}
	_, err := w.Write(t.trailer(ctx, t.bits))
	return cmp.Or(err, ctx.Err())
}

// sweep removes what killed programs and other versions left in a set's
// directory. Recent files may belong to a copy that is running now.
func (s *Set) sweep(dir string) {
	files, _ := os.ReadDir(dir)
	for _, file := range files {
		used := slices.ContainsFunc(s.tables, func(t *Table) bool { return t.fileName() == file.Name() })
		if info, err := file.Info(); err == nil && !used && time.Since(info.ModTime()) > time.Hour {
			_ = os.Remove(filepath.Join(dir, file.Name()))
		}
	}
}

// saved reports whether every table has a file in a directory, sound or not.
func (s *Set) saved(dir string) bool {
	return len(s.tables) > 0 && !slices.ContainsFunc(s.tables, func(t *Table) bool {
		_, err := os.Stat(filepath.Join(dir, t.fileName()))
		return err != nil
	})
}
