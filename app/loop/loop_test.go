package loop_test

import (
	"context"
	"slices"
	"testing"
	"time"

	"slidewise/app/loop"
	"slidewise/app/loop/looptest"
)

func TestStopDeliversAndCancelDrops(t *testing.T) {
	l := looptest.New()
	var delivered []string
	start := func(name string) *loop.Task {
		return loop.Go(l, func(ctx context.Context) (string, error) {
			<-ctx.Done()
			return name, nil
		}, func(name string, _ error) { delivered = append(delivered, name) })
	}
	start("stopped").Stop()
	start("cancelled").Cancel()
	l.Settle()
	if !slices.Equal(delivered, []string{"stopped"}) {
		t.Errorf("delivered %v", delivered)
	}
}

func TestABusyInterfaceGetsOnlyTheLatestProgress(t *testing.T) {
	l, reported := looptest.New(), make(chan struct{})
	var seen []int
	loop.Track(l, func(_ context.Context, report func(int)) (bool, error) {
		for i := range 100 {
			report(i)
		}
		close(reported)
		return true, nil
	}, func(i int) { seen = append(seen, i) }, func(bool, error) {})
	<-reported
	l.Settle()
	if !slices.Equal(seen, []int{99}) {
		t.Errorf("saw %v", seen)
	}
}

func TestATimerCancelledWhileQueuedDoesNotFire(t *testing.T) {
	queue := make(chan func())
	l := loop.New(func(f func()) { queue <- f })
	task := l.After(time.Nanosecond, func() { t.Error("the timer fired") })
	queued := <-queue
	task.Cancel()
	queued()
}
