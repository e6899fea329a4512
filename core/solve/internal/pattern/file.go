package pattern

import (
	"bytes"
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"slidewise/core"
)

const (
	// version must rise with any change to the file or the numbering of entries.
	version    = 2
	blockBytes = 2 << 20
	// partSuffix marks a file that is still being written.
	partSuffix = ".part"
)

var errDamaged = errors.New("the table is damaged")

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

// header is a line that says all that the table's contents depend on.
func (t *Table) header() []byte {
	return fmt.Appendf(nil, "slidewise table %d %v clicks=%t %s %d\n",
		version, t.graph.Size, t.graph.Clicks, t.fileName(), t.bytes())
}

// checksum covers a block and its offset, so blocks cannot trade places.
func checksum(block []byte, offset int) []byte {
	return binary.LittleEndian.AppendUint32(nil, crc32.Update(uint32(offset), crc32.IEEETable, block))
}

// read fills the table from its file in a directory. Searches use this verified
// copy, so nothing that happens to the file later can mislead them.
func (t *Table) read(ctx context.Context, dir string) error {
	file, err := os.Open(filepath.Join(dir, t.fileName()))
	if err != nil {
		return err
	}
	defer file.Close()
	holds := func(want []byte, offset int) bool {
		found := make([]byte, len(want))
		_, err := file.ReadAt(found, int64(offset))
		return err == nil && bytes.Equal(found, want)
	}
	header := t.header()
	if !holds(header, 0) {
		return errDamaged
	}
	var damaged atomic.Bool
	inParallel(ctx, len(t.bits), blockBytes, func(from, to int) {
		offset := len(header) + from + from/blockBytes*crc32.Size
		_, err := file.ReadAt(t.bits[from:to], int64(offset))
		if err != nil || !holds(checksum(t.bits[from:to], from), offset+to-from) {
			damaged.Store(true)
		}
	})
	if damaged.Load() {
		return errDamaged
	}
	return ctx.Err()
}

// write saves the table in a directory. The file appears whole or not at all;
// if a power cut defeats that, the checksums notice.
func (t *Table) write(ctx context.Context, dir string) error {
	if err := os.MkdirAll(dir, 0o750); err != nil {
		return err
	}
	file, err := os.CreateTemp(dir, "*"+partSuffix)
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
	_, err := w.Write(t.header())
	for from := 0; from < len(t.bits) && err == nil; from += blockBytes {
		block := t.bits[from:min(len(t.bits), from+blockBytes)]
		_, blockErr := w.Write(block)
		_, sumErr := w.Write(checksum(block, from))
		err = errors.Join(blockErr, sumErr, ctx.Err())
	}
	return err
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
