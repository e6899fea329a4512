package learn

import (
	"math/rand/v2"

	"slidewise/app/picture"
	"slidewise/core"
)

// OwnBoard stands for the drill while the player is coached on a board that
// they brought.
const OwnBoard = -1

// Practice is a board that the player solves with the coach beside them.
type Practice struct {
	rng      *rand.Rand
	changed  func()
	coach    *coach
	picture  *picture.Picture
	kept     *picture.Ref // names picture, even while that is loading
	drill    int
	moves    int
	ownMoves bool
}

// Drill returns the present deal's index in Drills, or OwnBoard.
func (p *Practice) Drill() int { return p.drill }

// Deal starts on a new board of one of the Drills.
func (p *Practice) Deal(drill int) {
	p.picture, p.kept = nil, nil
	p.start(must(newCoach(Drills()[drill].deal(p.rng), fromOne)), drill)
}

func (p *Practice) start(c *coach, drill int) {
	p.coach, p.drill, p.moves = c, drill, 0
	p.changed()
}

// Picture returns the picture on the tiles, or nil for numbers.
func (p *Practice) Picture() *picture.Picture { return p.picture }

// FromZero reports whether the player counts this board's tiles from 0.
func (p *Practice) FromZero() bool { return p.coach.numbering == fromZero }

// Puzzle returns the board as it stands.
func (p *Practice) Puzzle() core.Puzzle { return p.coach.puzzle }

// Advice returns what the coach says now. Once Done, it has no aim.
func (p *Practice) Advice() Advice {
	if p.Done() {
		return Advice{Finished: p.coach.advice.Finished}
	}
	return p.coach.advice
}

// Done reports whether the player has got as far as the drill asks.
func (p *Practice) Done() bool { return p.rules().done(p.Puzzle()) }

// Moves counts the tiles moved. A drill may hide the count until it is done.
func (p *Practice) Moves() (count int, shown bool) { return p.moves, p.Done() || !p.rules().uncounted }

// Slide makes the moves of a route that are legal.
func (p *Practice) Slide(route core.Route) {
	for _, m := range route {
		if !p.Done() && p.coach.slide(m) {
			p.moves++
		}
	}
	p.changed()
}

// Obey makes the move that the coach advises.
func (p *Practice) Obey() {
	if route := p.Advice().Route; len(route) > 0 {
		p.Slide(route[:1])
	}
}

// ShowsMoves reports whether the player wants each move, and not just the aim.
func (p *Practice) ShowsMoves() bool { return !p.ownMoves }

// ShowMoves sets ShowsMoves.
func (p *Practice) ShowMoves(show bool) {
	p.ownMoves = !show
	p.changed()
}

func (p *Practice) rules() Drill {
	if p.drill == OwnBoard {
		return Drill{}
	}
	return Drills()[p.drill]
}
