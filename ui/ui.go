// Package ui is the window. A build with the tag ci has none, and needs no C.
package ui

// Config describes the program to the window.
type Config struct {
	ID, Name, Version string
	DataDir           string // for what the user keeps
	CacheDir          string // for the solver's tables
}

// Run shows the window, with a file unless that is "", until it is closed.
func Run(c Config, file string) error { return run(c, file) }
