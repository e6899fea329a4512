//go:build windows || darwin

package clip

import (
	"sync"

	"golang.design/x/clipboard"
)

var start = sync.OnceValue(clipboard.Init)

func image() []byte {
	if start() != nil {
		return nil
	}
	return clipboard.Read(clipboard.FmtImage)
}
