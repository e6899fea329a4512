// Command train makes the beam's weights from seeded random boards.
//
//	train FOLDER [STAGE...]
//
// It runs the named stages, or else all of them. Each reads the model that it
// starts from in the folder, and writes its own there.
package main

import (
	"errors"
	"fmt"
	"log"
	"os"
	"slices"
)

func main() {
	if err := run(os.Args[1:]); err != nil {
		log.Fatal(err)
	}
}

func run(args []string) error {
	if len(args) == 0 {
		return errors.New("usage: train FOLDER [STAGE...]")
	}
	folder, chosen := args[0], recipe
	if len(args) > 1 {
		chosen = nil
	}
	for _, name := range args[1:] {
		i := slices.IndexFunc(recipe, func(s stage) bool { return s.name == name })
		if i < 0 {
			return fmt.Errorf("there is no stage %q", name)
		}
		chosen = append(chosen, recipe[i])
	}
	for _, s := range chosen {
		if err := s.run(folder); err != nil {
			return fmt.Errorf("%s: %w", s.name, err)
		}
	}
	return nil
}
