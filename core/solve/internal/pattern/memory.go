package pattern

import (
	"fmt"
	"runtime"
	"unsafe"

	"github.com/edsrzf/mmap-go"
)

// memory is a zeroed block outside Go's heap, where it would let as much
// garbage again pile up. It is released once it is unreachable.
type memory struct {
	bytes   mmap.MMap
	cleanup runtime.Cleanup
}

func allocate(size int) (*memory, error) {
	// The system only gives huge pages to whole, aligned stretches.
	const hugePage = 2 << 20
	padded := size
	if size > hugePage/4 {
		padded = (size + hugePage - 1) &^ (hugePage - 1)
	}
	block, err := mmap.MapRegion(nil, padded, mmap.COPY, mmap.ANON, 0)
	if err != nil {
		return nil, fmt.Errorf("no memory for a table of %d MB: %w", size>>20, err)
	}
	preferHugePages(block)
	m := &memory{bytes: block}
	m.cleanup = runtime.AddCleanup(m, unmap, block)
	return m, nil
}

// release frees the block now.
func (m *memory) release() {
	m.cleanup.Stop()
	unmap(m.bytes)
}

func unmap(block mmap.MMap) { _ = block.Unmap() }

// words views the block 64 bits at a time. Every supported system is
// little-endian, so bits have the same numbers as in bytes.
func (m *memory) words() []uint64 {
	return unsafe.Slice((*uint64)(unsafe.Pointer(&m.bytes[0])), len(m.bytes)/8)
}

func asBytes(words []uint64) []byte {
	return unsafe.Slice((*byte)(unsafe.Pointer(&words[0])), 8*len(words))
}
