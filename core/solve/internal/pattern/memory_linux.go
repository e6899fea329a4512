package pattern

import "golang.org/x/sys/unix"

// preferHugePages spares most look-ups a walk of the page table. It is only a
// hint, so a refusal does not matter.
func preferHugePages(block []byte) { _ = unix.Madvise(block, unix.MADV_HUGEPAGE) }
