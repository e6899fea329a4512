package workspace

import "slidewise/core"

// Example is a board that shows how solvability works.
type Example struct {
	Name  string
	Setup Setup
}

// Examples returns the boards of the Examples menu.
func Examples() []Example {
	solved := func(side int) core.Puzzle { return core.SolvedPuzzle(core.Standard.Goal(core.Square(side))) }
	threeAway, _ := solved(4).Follow(core.Route{core.Down, core.Right, core.Right})
	return []Example{
		{"3 × 3 with 7 and 8 swapped: impossible", Setup{Puzzle: solved(3).Swap(6, 7)}},
		{"4 × 4 with 14 and 15 swapped: impossible", Setup{Puzzle: solved(4).Swap(13, 14)}},
		{"4 × 4 three moves from solved", Setup{Puzzle: threeAway}},
	}
}
