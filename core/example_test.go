package core_test

import (
	"fmt"

	"slidewise/core"
)

func ExamplePuzzle_Solvable() {
	start, _ := core.ParseBoard("1 2 3/4 5 6/8 7 0")
	puzzle, _ := core.NewPuzzle(start, core.Standard.Goal(start.Size()))
	fmt.Println(puzzle.Solvable())
	fmt.Println(puzzle.Reason())
	// Output:
	// false
	// This board has 1 inversion (a higher number before a lower one), which is odd. With an odd width the count must be even.
}
