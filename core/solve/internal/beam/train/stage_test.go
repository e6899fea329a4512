package main

import (
	"bytes"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"slidewise/core"
)

func TestStagesAreRepeatableAndChangeTheModel(t *testing.T) {
	for _, metric := range []core.Metric{core.Tiles, core.Clicks} {
		folder := t.TempDir()
		result := func(s stage) []byte {
			s.metric, s.size, s.width, s.layers, s.rate = metric, squarish(4, 5), 8, 1000, 0.003
			if err := s.run(folder); err != nil {
				t.Fatal(err)
			}
			data, err := os.ReadFile(filepath.Join(folder, s.name+".bin"))
			if err != nil {
				t.Fatal(err)
			}
			return data
		}
		first := result(stage{name: "first"})
		second := result(stage{name: "second", from: "first"})
		if bytes.Equal(first, second) {
			t.Errorf("by %s, training changed nothing", metric)
		}
		if !bytes.Equal(second, result(stage{name: "second", from: "first"})) {
			t.Errorf("by %s, a second run gave other weights", metric)
		}
	}
}

func TestRecipeMakesExactlyTheStoredModels(t *testing.T) {
	var made []string
	path := func(name string) string { return filepath.Join("..", "weights", name+".bin") }
	for _, s := range recipe {
		if s.from != "" && !slices.Contains(made, path(s.from)) {
			t.Errorf("%s comes before %s, which it starts from", s.name, s.from)
		}
		made = append(made, path(s.name))
	}
	slices.Sort(made)
	if stored, _ := filepath.Glob(path("*")); !slices.Equal(made, stored) {
		t.Errorf("the recipe makes %v, but %v are stored", made, stored)
	}
}

func TestRunRefusesWhatItCannotDo(t *testing.T) {
	for _, args := range [][]string{{}, {t.TempDir(), "unknown"}, {t.TempDir(), "tiles-small"}} {
		if run(args) == nil {
			t.Errorf("%q was accepted", args)
		}
	}
}
