package learn

import (
	"fmt"

	"slidewise/core"
)

// A Lesson is a short film on one board.
type Lesson struct {
	Title  string
	Scenes []Scene
}

// A Scene is a caption and the moves that go with it.
type Scene struct {
	Title    string // the lesson's, unless the scene has its own
	Caption  string
	Start    core.Puzzle
	Route    core.Route
	Targets  []Target
	Finished []int // the cells to shade
}

// A script writes a lesson, each scene starting where the last one ended. Its
// boards and moves are constants, so it panics on one that is wrong.
type script struct {
	Lesson
	puzzle core.Puzzle
}

func newScript(title, board string) *script {
	return &script{Lesson{Title: title}, standard(board)}
}

// standard reads a board that has the standard goal.
func standard(text string) core.Puzzle {
	board := must(core.ParseBoard(text))
	return must(core.NewPuzzle(board, core.Standard.Goal(board.Size())))
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(fmt.Sprintf("learn: a lesson is miswritten: %v", err))
	}
	return value
}

func (s *script) add(caption string, route core.Route, targets []Target) {
	shaded := cellsOf(finished(s.puzzle, peel(s.puzzle.Goal())))
	s.Scenes = append(s.Scenes, Scene{s.Title, caption, s.puzzle, route, targets, shaded})
	s.puzzle = must(s.puzzle.Follow(route))
}

// show adds a scene that marks some tiles and their homes.
func (s *script) show(caption string, marked []int, route ...core.Move) {
	var targets []Target
	for _, label := range marked {
		targets = append(targets, Target{label, s.puzzle.Goal().Find(label)})
	}
	s.add(caption, route, targets)
}

// aim adds a scene in which the coach's next job is done.
func (s *script) aim(caption string) {
	aim := must(newCoach(s.puzzle, fromOne)).advice.Aim
	s.add(caption, aim.Route, aim.Targets)
}

// layer adds a scene in which the next layer is finished.
func (s *script) layer(caption string) {
	c := must(newCoach(s.puzzle, fromOne))
	targets := homes(s.puzzle, c.layers[c.done].cells)
	var route core.Route
	for before := c.done; c.done == before; {
		route = append(route, c.advice.Route[0])
		c.slide(c.advice.Route[0])
	}
	s.add(caption, route, targets)
}

// rest adds a scene for each job that is left, in the coach's words.
func (s *script) rest() {
	for c := must(newCoach(s.puzzle, fromOne)); !c.puzzle.Solved(); {
		advice := c.advice
		s.add(advice.How, advice.Route, advice.Targets)
		s.Scenes[len(s.Scenes)-1].Title = advice.Title
		for _, m := range advice.Route {
			c.slide(m)
		}
	}
}
