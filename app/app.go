// Package app is what the user can do, apart from how it looks. It builds the
// parts that the window shows, on one store and one solver.
package app

import (
	"math/rand/v2"

	"slidewise/app/internal/store"
	"slidewise/app/learn"
	"slidewise/app/loop"
	"slidewise/app/mapping"
	"slidewise/app/picture"
	"slidewise/app/play"
	"slidewise/app/settings"
	"slidewise/app/workspace"
	"slidewise/core/solve"
)

// Config is the world outside the app.
type Config struct {
	DataDir  string // for what the user keeps
	CacheDir string // for search tables; "" keeps them in memory
	Loop     loop.Loop
	Rand     *rand.Rand
	// Report is told of trouble that no action of the user's is waiting on,
	// such as a damaged file or a failed write.
	Report func(error)
}

// App holds the parts. All of them belong to the thread of Config.Loop.
type App struct {
	Settings  *settings.Settings
	Gallery   *picture.Gallery
	Workspace *workspace.Workspace
	Mapper    *mapping.Mapper
	Tables    *Tables
	Game      *play.Game
	Course    *learn.Course

	store  *store.Store
	solver *solve.Solver
}

// Open returns the app as it was left.
func Open(c Config) *App {
	a := &App{store: store.Open(c.DataDir, c.Loop, c.Report), solver: solve.New(c.CacheDir)}
	a.Settings = settings.Open(a.store)
	a.Gallery = picture.NewGallery(a.store)
	a.Workspace = workspace.New(workspace.Services{
		Loop: c.Loop, Store: a.store, Settings: a.Settings, Gallery: a.Gallery,
		Solver: a.solver, Rand: c.Rand, Report: c.Report,
	})
	a.Mapper = mapping.New(mapping.Services{Loop: c.Loop, Store: a.store, Gallery: a.Gallery, Workspace: a.Workspace, Report: c.Report})
	a.Game = play.New(play.Services{
		Loop: c.Loop, Store: a.store, Gallery: a.Gallery, Solver: a.solver, Rand: c.Rand, Report: c.Report,
	})
	a.Course = learn.New(learn.Services{Loop: c.Loop, Store: a.store, Gallery: a.Gallery, Rand: c.Rand, Report: c.Report})
	a.Tables = &Tables{loop: c.Loop, solver: a.solver, report: c.Report}
	a.store.PruneBlobs()
	return a
}

// Close ends the background work, and waits until everything is saved.
func (a *App) Close() {
	a.Workspace.Search.Decline()
	a.Workspace.Playback.Pause()
	a.Mapper.Cancel()
	a.Game.Close()
	a.Tables.Stop()
	a.store.Flush()
}
