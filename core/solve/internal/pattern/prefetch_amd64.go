package pattern

import "unsafe"

// prefetch starts to load the memory at an address, without waiting for it.
//
//go:noescape
func prefetch(address unsafe.Pointer)
