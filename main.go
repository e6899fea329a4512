// Slidewise solves sliding puzzles.
package main

import (
	"context"
	_ "embed"
	"fmt"
	"os"
	"path/filepath"

	"github.com/BurntSushi/toml"

	"slidewise/app/cli"
	"slidewise/core/solve"
	"slidewise/ui"
)

//go:embed FyneApp.toml
var appFile string

func main() {
	var metadata struct{ Details ui.Config }
	if _, err := toml.Decode(appFile, &metadata); err != nil {
		panic(err)
	}
	config := metadata.Details
	config.CacheDir = solve.DefaultCacheDir()

	os.Exit(cli.Run(context.Background(), os.Args[1:], cli.Env{
		Stdin: os.Stdin, Stdout: os.Stdout, Stderr: os.Stderr,
		Version:  config.Version,
		CacheDir: config.CacheDir,
		OpenWindow: func(file string) error {
			dir, err := os.UserConfigDir()
			if err != nil {
				return fmt.Errorf("there is no folder to keep your puzzles in: %w", err)
			}
			config.DataDir = filepath.Join(dir, "slidewise")
			return ui.Run(config, file)
		},
	}))
}
