package pattern

import (
	"bytes"
	"cmp"
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"sync/atomic"
)

const (
	// version must rise with any change to the file or the numbering of entries.
	version = 4
	// chunkBytes is how much is written, or summed, at a time.
	chunkBytes = 2 << 20
)

func (t *table) fileName() string {
	return fmt.Sprintf("%x-%d.table", t.goal.spots[:t.tiles], t.goal.place)
}

// trailer follows the bits in a file: a line that says all that they depend on,
// and a line of checksums.
func (t *table) trailer(sums []byte) []byte {
	return fmt.Appendf(nil, "\nslidewise table %d %v clicks=%t %s\n%x\n",
		version, t.graph.Size, t.graph.Clicks, t.fileName(), sums)
}

func sumBytes(size int) int { return (size + chunkBytes - 1) / chunkBytes * crc32.Size }

// checksums sums each chunk, and reports whether it got to read them all.
func checksums(ctx context.Context, bits []byte) (sums []byte, ok bool) {
	sums = make([]byte, sumBytes(len(bits)))
	var summed atomic.Int64
	inParallel(ctx, len(bits), chunkBytes, func(from, to int) {
		survive(func() {
			binary.LittleEndian.PutUint32(sums[sumBytes(from):], crc32.ChecksumIEEE(bits[from:to]))
			summed.Add(int64(to - from))
		})
	})
	return sums, summed.Load() == int64(len(bits))
}

// read gives the table its bits from a directory, if its file there is sound.
func (t *table) read(ctx context.Context, dir string) (sound bool) {
	path := filepath.Join(dir, t.fileName())
	size := t.bytes() + len(t.trailer(make([]byte, sumBytes(t.bytes()))))
	if info, err := os.Stat(path); err != nil || info.Size() != int64(size) {
		return false
	}
	store, err := load(path, size)
	if err != nil {
		return false
	}
	bits, trailer := store.bytes[:t.bytes()], store.bytes[t.bytes():]
	if sums, ok := checksums(ctx, bits); ok {
		survive(func() { sound = bytes.Equal(trailer, t.trailer(sums)) })
	}
	if !sound {
		store.release()
		return false
	}
	t.store, t.bits = store, bits
	return true
}

// A writeFunc writes to a file. Tests put one in that finds the disk full.
type writeFunc func(*os.File, []byte) (int, error)

// save writes the table into a directory. The file appears whole or not at all;
// if a power cut defeats that, the checksums notice.
func (t *table) save(ctx context.Context, dir string, write writeFunc) error {
	if err := os.MkdirAll(dir, 0o750); err != nil {
		return err
	}
	file, err := os.CreateTemp(dir, "*.part")
	if err != nil {
		return err
	}
	defer os.Remove(file.Name())
	if err := errors.Join(t.encode(ctx, file, write), file.Close()); err != nil {
		return err
	}
	return os.Rename(file.Name(), filepath.Join(dir, t.fileName()))
}

func (t *table) encode(ctx context.Context, file *os.File, write writeFunc) error {
	defer runtime.KeepAlive(t)
	for chunk := range slices.Chunk(t.bits, chunkBytes) {
		if _, err := write(file, chunk); err != nil || ctx.Err() != nil {
			return cmp.Or(err, ctx.Err())
		}
	}
	sums, _ := checksums(ctx, t.bits)
	_, err := write(file, t.trailer(sums))
	return cmp.Or(err, ctx.Err())
}
