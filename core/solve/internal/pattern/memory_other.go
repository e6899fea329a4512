//go:build !linux

package pattern

func preferHugePages([]byte) {}
