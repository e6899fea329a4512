package pattern

import (
	"fmt"
	"os"
	"runtime"
	"unsafe"

	"github.com/edsrzf/mmap-go"
)

// memory is a block outside Go's heap, where it would let as much garbage again
// pile up. It is released once it is unreachable.
type memory struct {
	bytes   mmap.MMap
	cleanup runtime.Cleanup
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

// mapFile returns the contents of a file that is not empty.
func mapFile(file *os.File) (*memory, error) {
	block, err := mmap.Map(file, mmap.RDONLY, 0)
	if err != nil {
		return nil, err
	}
	if runtime.GOOS != "windows" {
		return newMemory(block), nil
	}
	// Windows would refuse to replace or remove the file while it is mapped.
	defer unmap(block)
	m, err := allocate(len(block))
	if err == nil {
		copy(m.bytes, block)
	}
	return m, err
}

// release frees the block now.
func (m *memory) release() {
	m.cleanup.Stop()
	unmap(m.bytes)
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
