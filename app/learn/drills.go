package learn

import (
	"math/rand/v2"
	"slices"

	"slidewise/core"
)

// A Drill is a kind of practice deal.
type Drill struct {
	Title string
	Step  int // its place in the suggested order, from 1, or 0 if it trains one part

	size       core.Size
	dealtHome  func(row, col int) bool // the cells that start finished
	topRowOnly bool
	uncounted  bool
}

// Drills returns the suggested order of practice, then the deals for one part.
func Drills() []Drill {
	return []Drill{
		{Step: 1, Title: "3×3, until it is routine", size: core.Square(3)},
		{Step: 2, Title: "The top row of a 4×4", size: core.Square(4), topRowOnly: true},
		{Step: 3, Title: "Whole 4×4s, counter hidden", size: core.Square(4), uncounted: true},
		{Step: 4, Title: "A 5×5", size: core.Square(5)},
		{
			Title: "First row nearly done", size: core.Square(4), topRowOnly: true,
			dealtHome: func(row, col int) bool { return row == 0 && col < 2 },
		},
		{
			Title: "First row and column done", size: core.Square(5),
			dealtHome: func(row, col int) bool { return row == 0 || col == 0 },
		},
		{
			Title: "The last 3×3 of a 5×5", size: core.Square(5),
			dealtHome: func(row, col int) bool { return row < 2 || col < 2 },
		},
	}
}

// deal shuffles the cells that the drill does not start with finished.
func (d Drill) deal(rng *rand.Rand) core.Puzzle {
	p := core.SolvedPuzzle(core.Standard.Goal(d.size))
	loose := block(d.size, span{0, d.size.Rows - 1}, span{0, d.size.Cols - 1})
	if d.dealtHome != nil {
		loose = slices.DeleteFunc(loose, func(cell int) bool { return d.dealtHome(d.size.RowCol(cell)) })
	}
	for !p.Solvable() || d.done(p) {
		rng.Shuffle(len(loose), func(i, j int) { p = p.Swap(loose[i], loose[j]) })
	}
	return p
}

func (d Drill) done(p core.Puzzle) bool {
	return p.Solved() || d.topRowOnly && len(finished(p, peel(p.Goal()))) > 0
}
