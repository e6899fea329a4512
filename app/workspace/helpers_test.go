package workspace

import (
	"math/rand/v2"
	"testing"

	"slidewise/app/internal/store"
	"slidewise/app/loop/looptest"
	"slidewise/app/picture"
	"slidewise/app/settings"
	"slidewise/core/solve"
)

const (
	threeAway = "1 2 3 4/5 6 7 8/9 0 10 11/13 14 15 12"
	// The layer method takes a long way round here.
	scrambled = "5 1 7 3/9 2 11 4/13 6 15 8/0 10 14 12"
)

// rig is a workspace on a loop that the test runs.
type rig struct {
	*Workspace
	t        *testing.T
	clock    *looptest.Loop
	dir      string
	reported []error
}

func newRig(t *testing.T) *rig { return openRig(t, t.TempDir()) }

// reopen starts again from what is on disk, as after a kill.
func (r *rig) reopen() *rig {
	r.clock.Settle()
	return openRig(r.t, r.dir)
}

func openRig(t *testing.T, dir string) *rig {
	r := &rig{t: t, clock: looptest.New(), dir: dir}
	report := func(err error) { r.reported = append(r.reported, err) }
	files, solver := store.Open(dir, r.clock, report), solve.New("")
	r.Workspace = New(Services{
		Loop: r.clock, Store: files, Settings: settings.Open(files), Gallery: picture.NewGallery(files),
		Solver: solver, Rand: rand.New(rand.NewPCG(1, 2)), Report: report,
	})
	r.clock.Settle()
	t.Cleanup(func() {
		r.Search.Decline()
		r.clock.Settle()
		solver.Close()
	})
	return r
}

func (r *rig) enterText(text string) {
	r.t.Helper()
	entry := r.Setup().Read([]byte(text))
	if entry.Err != nil {
		r.t.Fatal(entry.Err)
	}
	r.Set(entry.Setup)
}

func (r *rig) solveText(text string) {
	r.t.Helper()
	r.enterText(text)
	r.Search.Solve()
	r.clock.Settle()
	if !r.Playback.HasRoute() {
		r.t.Fatalf("no route for %s: %v", text, r.reported)
	}
}

func (r *rig) shows(want string) {
	r.t.Helper()
	if got := r.Edit.Board().String(); got != want {
		r.t.Fatalf("the board is %s, want %s", got, want)
	}
}

func (r *rig) route() solve.Result {
	route, _ := r.Playback.Route()
	return route
}
