// Package parallel spreads jobs over the processor's cores.
package parallel

import (
	"context"
	"runtime"
	"sync"
	"sync/atomic"
)

// Each runs jobs 0 to n-1 and waits for them. It starts no more once ctx is done.
func Each(ctx context.Context, n int, job func(i int)) {
	var workers sync.WaitGroup
	var started atomic.Int64
	for range min(n, runtime.GOMAXPROCS(0)) {
		workers.Go(func() {
			for i := int(started.Add(1)) - 1; i < n && ctx.Err() == nil; i = int(started.Add(1)) - 1 {
				job(i)
			}
		})
	}
	workers.Wait()
}
