//go:build ci

package ui

import "errors"

func run(Config, string) error {
	return errors.New("this build has no window: give a command, such as solve (see slidewise --help)")
}
