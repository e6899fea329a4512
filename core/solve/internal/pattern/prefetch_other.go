//go:build !amd64

package pattern

import "unsafe"

func prefetch(unsafe.Pointer) {}
