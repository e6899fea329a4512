package learn

import (
	"errors"
	"fmt"
	"slices"

	"slidewise/core"
)

// longestTakeBack is how far a player may go on after breaking a layer before
// the coach stops asking for the moves back and plans from where they are.
const longestTakeBack = 8

// Advice is what the coach has to say about the board as it stands.
type Advice struct {
	Aim
	Layer    string // the layer in hand, such as "row 1"; empty once all is done
	Warning  bool   // the aim is to mend a finished layer that was broken
	Finished []int  // the cells of the finished layers
}

// A coach follows a player's moves and always knows the next job of the layer
// method.
type coach struct {
	puzzle    core.Puzzle
	numbering numbering
	layers    []layer
	done      int // how many layers are finished, or were before one was broken
	advice    Advice
}

func newCoach(p core.Puzzle, n numbering) (*coach, error) {
	if p.Goal().HasRepeats() {
		return nil, errors.New("the coach needs a board on which every tile is different")
	}
	if !p.Solvable() {
		return nil, errors.New("this board cannot be solved, so the coach cannot lead you through it")
	}
	c := &coach{puzzle: p, numbering: n, layers: peel(p.Goal())}
	c.plan()
	return c, nil
}

// slide makes a move, advised or not, and reports whether it was legal.
func (c *coach) slide(m core.Move) bool {
	after, err := c.puzzle.Follow(core.Route{m})
	if err != nil {
		return false
	}
	c.puzzle = after
	done, route := len(finished(after, c.layers)), c.advice.Route
	switch {
	case done < c.done:
		c.warn(m, c.layers[done])
	case done == c.done && len(route) > 1 && route[0] == m && !c.advice.Warning:
		c.advice.Route = route[1:]
	default:
		c.plan()
	}
	return true
}

// warn asks for the moves back that were made since a layer was broken.
func (c *coach) warn(m core.Move, broken layer) {
	back := core.Route{m.Opposite()}
	if c.advice.Warning {
		back = slices.Concat(back, c.advice.Route).Simplified()
	}
	if len(back) > longestTakeBack {
		c.plan()
		return
	}
	c.advice.Warning, c.advice.Layer = true, broken.name
	c.advice.Aim = Aim{
		Title: fmt.Sprintf("That broke %s", broken.name),
		How:   "A finished layer never has to move again. Slide back, and keep the gap out of the shaded cells.",
		Route: back,
	}
}

func (c *coach) plan() {
	done := finished(c.puzzle, c.layers)
	freeing := c.advice.freeing && len(done) == c.done
	c.done, c.advice = len(done), Advice{Finished: cellsOf(done)}
	if c.done < len(c.layers) {
		c.advice.Layer = c.layers[c.done].name
		c.advice.Aim = c.nextAim(freeing)
	}
}

func (c *coach) nextAim(freeing bool) Aim {
	line := c.layers[c.done]
	if c.done == len(c.layers)-1 {
		return rotateBlock(c.puzzle, line.cells, c.advice.Finished, c.numbering)
	}
	singles := line.cells[:len(line.cells)-2]
	placed := inPlace(c.puzzle, singles)
	held := slices.Concat(c.advice.Finished, singles[:placed])
	if placed < len(singles) {
		return placeTile(c.puzzle, singles[placed], held, c.numbering)
	}
	return newLineEnd(c.puzzle, line, held, c.numbering).aim(freeing)
}
