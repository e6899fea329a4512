package pattern

import (
	"fmt"
	"io"
	"os"
	"runtime"
	"runtime/debug"
	"sync/atomic"
	"unsafe"

	"github.com/edsrzf/mmap-go"
)

// memory is a block outside Go's heap, where it would let as much garbage again
// pile up. It is released once it is unreachable.
type memory struct {
	bytes   mmap.MMap
	cleanup runtime.Cleanup

	file    *os.File    // that bytes maps, or nil
	mapped  os.FileInfo // the file as it was then
	faulted atomic.Bool
}

func newMemory(block mmap.MMap) *memory {
	preferHugePages(block)
	m := &memory{bytes: block}
	m.cleanup = runtime.AddCleanup(m, unmap, block)
	return m
}

// allocate returns zeroed memory.
func allocate(size int) (*memory, error) {
	block, err := mmap.MapRegion(nil, size, mmap.COPY, mmap.ANON, 0)
	if err != nil {
		return nil, fmt.Errorf("no memory for a table of %d MB: %w", size>>20, err)
	}
	return newMemory(block), nil
}

// load returns the first bytes of a file. It maps them if it can, as fresh memory
// can cost more than verifying them.
func load(path string, size int) (*memory, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	// Windows would refuse to replace or remove the file while it is mapped.
	if info, err := file.Stat(); err == nil && runtime.GOOS != "windows" {
		if block, err := mmap.MapRegion(file, size, mmap.RDONLY, 0, 0); err == nil {
			m := newMemory(block)
			m.file, m.mapped = file, info
			return m, nil
		}
	}
	defer file.Close()
	return copyOf(file, size)
}

func copyOf(r io.Reader, size int) (*memory, error) {
	m, err := allocate(size)
	if err == nil {
		_, err = io.ReadFull(r, m.bytes)
	}
	return m, err
}

// intact reports whether the bytes are still those that were loaded. Writing to
// a mapped file alters them; replacing or removing it does not.
func (m *memory) intact() bool {
	if m.file == nil {
		return true
	}
	now, err := m.file.Stat()
	return err == nil && !m.faulted.Load() && now.Size() == m.mapped.Size() && now.ModTime().Equal(m.mapped.ModTime())
}

// survive calls read, and reports whether it finished. Reading a mapped file that
// was cut short, or whose disk fails, would otherwise end the program.
func survive(read func()) (finished bool) {
	defer debug.SetPanicOnFault(debug.SetPanicOnFault(true))
	defer func() {
		cause := recover()
		if _, fault := cause.(interface{ Addr() uintptr }); cause != nil && !fault {
			panic(cause)
		}
	}()
	read()
	return true
}

// release frees the block now.
func (m *memory) release() {
	m.cleanup.Stop()
	unmap(m.bytes)
	if m.file != nil {
		_ = m.file.Close()
	}
}

func unmap(block mmap.MMap) { _ = block.Unmap() }

// asWords and asBytes view the same bits in two ways. Every supported system is
// little-endian, so the bits keep their numbers.
func asWords(bytes []byte) []uint64 {
	return unsafe.Slice((*uint64)(unsafe.Pointer(&bytes[0])), len(bytes)/8)
}

func asBytes(words []uint64) []byte {
	return unsafe.Slice((*byte)(unsafe.Pointer(&words[0])), 8*len(words))
}
