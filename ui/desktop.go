//go:build !ci

package ui

import (
	"errors"
	"math/rand/v2"
	"os"
	"runtime"
	"sync/atomic"

	"fyne.io/fyne/v2"
	fyneapp "fyne.io/fyne/v2/app"
	"github.com/go-gl/glfw/v3.3/glfw"

	"slidewise/app"
	"slidewise/app/loop"
	"slidewise/assets"
	"slidewise/ui/internal/clip"
	_ "slidewise/ui/internal/locale" // quiets Fyne's start-up
	"slidewise/ui/internal/shell"
)

func run(c Config, file string) error {
	if err := checkDisplay(); err != nil {
		return err
	}
	// A plain go build does not carry FyneApp.toml over.
	fyneapp.SetMetadata(fyne.AppMetadata{
		ID: c.ID, Name: c.Name, Version: c.Version, Release: true,
		Icon:       fyne.NewStaticResource("icon.png", assets.Icon),
		Migrations: map[string]bool{"fyneDo": true},
	})
	var stopped atomic.Bool
	s := shell.New(fyneapp.NewWithID(c.ID).NewWindow(c.Name), c.Version, app.Config{
		DataDir: c.DataDir, CacheDir: c.CacheDir,
		Loop: loop.New(relay(&stopped)),
		Rand: rand.New(rand.NewPCG(rand.Uint64(), rand.Uint64())),
	})
	s.Window.PastedImage = clip.Image
	if file != "" {
		s.Open(file)
	}
	s.Window.ShowAndRun()
	stopped.Store(true)
	s.App.Close()
	return nil
}

// relay returns a fyne.Do that always queues. Fyne's own runs a function on the
// spot before the window is up, and again once it has gone.
func relay(stopped *atomic.Bool) func(func()) {
	queue := make(chan func(), 64)
	go func() {
		for f := range queue {
			if !stopped.Load() {
				fyne.Do(f)
			}
		}
	}()
	return func(f func()) { queue <- f }
}

// checkDisplay fails with a message where Fyne would panic.
func checkDisplay() (err error) {
	noDisplay := errors.New("there is no display to open the window on: for the command line, see slidewise --help")
	if runtime.GOOS == "windows" || runtime.GOOS == "darwin" {
		return nil
	}
	if os.Getenv("DISPLAY") == "" {
		return noDisplay
	}
	defer func() {
		if recover() != nil {
			err = noDisplay
		}
	}()
	err = glfw.Init()
	glfw.GetMonitors() // Init only logs a display that it cannot reach; this then panics
	return err
}
