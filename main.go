// Slidewise solves sliding puzzles.
package main

import (
	"context"
	_ "embed"
	"os"

	"github.com/BurntSushi/toml"

	"slidewise/app/cli"
	"slidewise/core/solve"
)

//go:embed FyneApp.toml
var appFile string

func main() {
	var metadata struct{ Details struct{ Version string } }
	if _, err := toml.Decode(appFile, &metadata); err != nil {
		panic(err)
	}
	os.Exit(cli.Run(context.Background(), os.Args[1:], cli.Env{
		Stdin: os.Stdin, Stdout: os.Stdout, Stderr: os.Stderr,
		Version:  metadata.Details.Version,
		CacheDir: solve.DefaultCacheDir(),
	}))
}
