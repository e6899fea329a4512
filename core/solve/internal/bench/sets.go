package main

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"slidewise/core"
)

// set is some boards that are measured together.
type set struct {
	name   string
	boards []board
}

type board struct {
	core.Puzzle
	shortest int // in tiles; 0 if unknown
}

func standard(side int) core.Board { return core.Standard.Goal(core.Square(side)) }

// withSky makes the tiles of a goal's upper half interchangeable.
func withSky(goal core.Board) core.Board {
	return goal.Relabel(func(label int) int { return max(label, goal.Size().Cells()/2) })
}

// random deals boards uniformly.
func (b bench) random(goal core.Board, count int) set {
	return b.deal(describe(goal), count, func(rng *rand.Rand) core.Puzzle { return core.Shuffle(goal, rng) })
}

// scrambled deals boards as games do, by sliding tiles at random.
func (b bench) scrambled(goal core.Board, moves, count int) set {
	name := fmt.Sprintf("%s, %d slides", describe(goal), moves)
	return b.deal(name, count, func(rng *rand.Rand) core.Puzzle { return core.Walk(goal, moves, rng) })
}

func (b bench) deal(name string, count int, next func(*rand.Rand) core.Puzzle) set {
	s, rng := set{name: name}, rand.New(rand.NewPCG(b.seed, 0))
	for range cmp.Or(b.count, count) {
		s.boards = append(s.boards, board{Puzzle: next(rng)})
	}
	return s
}

func describe(goal core.Board) string {
	switch preset, _ := core.PresetOf(goal); {
	case goal.HasRepeats():
		return goal.Size().String() + ", half alike"
	case preset != core.Standard:
		return fmt.Sprintf("%v %s", goal.Size(), preset)
	}
	return goal.Size().String()
}

// readSet reads one board a line, each with an optional tab and its shortest
// length. A line "# goal: BOARD" replaces the standard goal from there on.
func readSet(path string) (set, error) {
	text, err := os.ReadFile(path)
	if err != nil {
		return set{}, err
	}
	s := set{name: filepath.Base(path)}
	var goal core.Board
	for i, line := range strings.Split(string(text), "\n") {
		line = strings.TrimSpace(line)
		if goalText, ok := strings.CutPrefix(line, "# goal:"); ok {
			goal, err = core.ParseBoard(strings.TrimSpace(goalText))
		} else if line != "" && line[0] != '#' {
			var b board
			b, err = parseBoard(line, goal)
			s.boards = append(s.boards, b)
		}
		if err != nil {
			return set{}, fmt.Errorf("%s, line %d: %w", path, i+1, err)
		}
	}
	if len(s.boards) == 0 {
		return set{}, fmt.Errorf("%s holds no boards", path)
	}
	return s, nil
}

func parseBoard(line string, goal core.Board) (b board, err error) {
	text, length, hasLength := strings.Cut(line, "\t")
	start, err := core.ParseBoard(text)
	if err != nil {
		return b, err
	}
	if b.Puzzle, err = core.NewPuzzle(start, cmp.Or(goal, core.Standard.Goal(start.Size()))); err == nil && hasLength {
		b.shortest, err = strconv.Atoi(length)
	}
	return b, err
}
