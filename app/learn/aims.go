package learn

import (
	"fmt"
	"slices"

	"slidewise/core"
	"slidewise/core/notation"
)

// A Target is a tile, or the gap, and the cell it should go to.
type Target struct{ Label, Cell int }

// homes returns a target for the tile that belongs in each of some cells.
func homes(p core.Puzzle, cells []int) []Target {
	var targets []Target
	for _, cell := range cells {
		if label := p.Goal().At(cell); label != core.Gap {
			targets = append(targets, Target{label, cell})
		}
	}
	return targets
}

// An Aim is one small job of the layer method.
type Aim struct {
	Title   string
	How     string
	Targets []Target
	Route   core.Route // one way to do the job

	freeing bool // the job is to free a trapped tile
}

// numbering is how the player counts tiles. Labels always start at 1.
type numbering bool

const fromOne, fromZero numbering = false, true

func (n numbering) of(label int) int { return notation.Number(label, n == fromZero) }

// placeTile is the aim for all but the last two cells of a row or column.
func placeTile(p core.Puzzle, cell int, held []int, number numbering) Aim {
	label, board := p.Goal().At(cell), p.Start()
	from := position{board.GapCell(), board.Find(label), nowhere}
	return Aim{
		Title: fmt.Sprintf("Bring %d home", number.of(label)),
		How: fmt.Sprintf("It belongs in %s. Walk the gap round to the side it should move to, "+
			"slide it in, and repeat.", p.Size().CellName(cell)),
		Targets: []Target{{label, cell}},
		Route:   steer(p.Size(), from, held, func(at position) bool { return at.tile == cell }),
	}
}

// rotateBlock is the last aim. Three tiles in a 2x2 block keep their order, so
// when one of them and the gap are home, all are.
func rotateBlock(p core.Puzzle, cells, held []int, number numbering) Aim {
	targets := homes(p, cells)
	from := position{p.Start().GapCell(), p.Start().Find(targets[0].Label), nowhere}
	home := position{p.Goal().GapCell(), targets[0].Cell, nowhere}
	return Aim{
		Title: "Rotate the last 2×2",
		How: fmt.Sprintf("Slide %d, %d and %d round and round, always the same way. They come home together.",
			number.of(targets[0].Label), number.of(targets[1].Label), number.of(targets[2].Label)),
		Targets: targets,
		Route:   steer(p.Size(), from, held, func(at position) bool { return at == home }),
	}
}

// lineEnd is the last two tiles of a row or column, which go in together. For
// the top row of a 4x4, tile is 3 and last is 4, and the cells are:
//
//	1  2  beside  corner
//	.  .  door    beyond
//	.  .  .       away
type lineEnd struct {
	size       core.Size
	held       []int
	inward     core.Move
	tile, last int // as the player numbers them
	labels     struct{ tile, last int }
	now        position // of the gap, tile and last

	beside, corner, door, beyond, away int
}

func newLineEnd(p core.Puzzle, line layer, held []int, number numbering) lineEnd {
	e := lineEnd{size: p.Size(), held: held, inward: line.inward}
	e.beside, e.corner = line.cells[len(line.cells)-2], line.cells[len(line.cells)-1]
	e.door, _ = e.size.Neighbour(e.beside, line.inward)
	e.beyond, _ = e.size.Neighbour(e.corner, line.inward)
	e.away, _ = e.size.Neighbour(e.beyond, line.inward)
	e.labels.tile, e.labels.last = p.Goal().At(e.beside), p.Goal().At(e.corner)
	e.tile, e.last = number.of(e.labels.tile), number.of(e.labels.last)
	e.now = position{p.Start().GapCell(), p.Start().Find(e.labels.tile), p.Start().Find(e.labels.last)}
	return e
}

// aim picks the next job. Freeing a tile undoes the parking, so a job of that
// kind, once begun, goes on until the tile is clear.
func (e lineEnd) aim(freeing bool) Aim {
	switch e.now {
	case position{e.beside, e.corner, e.beyond}, position{e.corner, e.beside, e.beyond}:
		return e.rotate()
	}
	parked := e.now.tile == e.corner
	switch {
	case parked && e.now.other == e.beyond:
		return e.bringGap()
	case parked && e.trapped(e.now), freeing && e.size.Distance(e.now.other, e.corner) <= 2 && e.now.other != e.away:
		return e.free()
	case parked:
		return e.bringLast()
	}
	return e.park()
}

// trapped reports whether, with the corner held, the last tile is in the dead
// end beside it or must go there with the next move.
func (e lineEnd) trapped(at position) bool {
	return at.other == e.beside || at.gap == e.beside && at.other == e.door
}

func (e lineEnd) park() Aim {
	// Only when both tiles are close is it cheap to watch the last one too, and
	// so keep it out of the trap.
	const near = 4
	from := e.now
	if max(e.size.Distance(from.tile, e.corner), e.size.Distance(from.other, e.corner)) > near {
		from.other = nowhere
	}
	return Aim{
		Title: fmt.Sprintf("Park %d in the corner", e.tile),
		How: fmt.Sprintf("%d and %d go in together. Start by putting %[1]d where %[2]d belongs.",
			e.tile, e.last),
		Targets: []Target{{e.labels.tile, e.corner}},
		Route:   steer(e.size, from, e.held, func(at position) bool { return at.tile == e.corner && !e.trapped(at) }),
	}
}

func (e lineEnd) free() Aim {
	return Aim{
		Title: fmt.Sprintf("Free %d", e.last),
		How: fmt.Sprintf("It is trapped by the dead end beside the corner. Let %d out of the corner, "+
			"and take %d to the ringed cell. Then park %[1]d again.", e.tile, e.last),
		Targets: []Target{{e.labels.last, e.away}},
		Route:   e.steerLast(e.away, e.held),
		freeing: true,
	}
}

func (e lineEnd) bringLast() Aim {
	side := [...]string{core.Up: "above", core.Down: "below", core.Left: "to the left of", core.Right: "to the right of"}
	return Aim{
		Title:   fmt.Sprintf("Put %d %s %d", e.last, side[e.inward], e.tile),
		How:     fmt.Sprintf("Leave %d parked in the corner while you walk %d there.", e.tile, e.last),
		Targets: []Target{{e.labels.last, e.beyond}, {e.labels.tile, e.corner}},
		Route:   e.steerLast(e.beyond, slices.Concat(e.held, []int{e.corner})),
	}
}

func (e lineEnd) steerLast(cell int, held []int) core.Route {
	from := position{e.now.gap, nowhere, e.now.other}
	return steer(e.size, from, held, func(at position) bool { return at.other == cell })
}

func (e lineEnd) bringGap() Aim {
	held := slices.Concat(e.held, []int{e.corner, e.beyond})
	return Aim{
		Title:   "Bring the gap beside the corner",
		How:     fmt.Sprintf("Go round %d and %d without moving them, to the cell where %[1]d belongs.", e.tile, e.last),
		Targets: []Target{{core.Gap, e.beside}, {e.labels.tile, e.corner}, {e.labels.last, e.beyond}},
		Route:   steer(e.size, e.now, held, func(at position) bool { return at.gap == e.beside }),
	}
}

func (e lineEnd) rotate() Aim {
	home := position{e.beyond, e.beside, e.corner}
	return Aim{
		Title:   fmt.Sprintf("Rotate %d and %d in", e.tile, e.last),
		How:     fmt.Sprintf("Slide %d home, and let %d follow it into the corner.", e.tile, e.last),
		Targets: []Target{{e.labels.tile, e.beside}, {e.labels.last, e.corner}},
		Route:   steer(e.size, e.now, e.held, func(at position) bool { return at == home }),
	}
}
