package notation_test

import (
	"fmt"

	"slidewise/core"
	"slidewise/core/notation"
)

func ExampleReadBoard() {
	reading, _ := notation.ReadBoard([]byte("1,2,3\n4,,5\n7,8,6"), notation.Options{})
	fmt.Println(reading.Board)
	fmt.Println(reading.Notes[0])

	_, err := notation.ReadBoard([]byte("1 2 3 4 0 5 7 80 6"), notation.Options{})
	fmt.Println(err)
	// Output:
	// 1 2 3/4 0 5/7 8 6
	// The empty cell (row 2, column 2) was read as the gap.
	// 80 is out of range (row 3, column 2) and 8 is missing
}

func ExampleStyle_Format() {
	start, _ := core.ParseBoard("1 2 3/0 4 5/7 8 6")
	route := core.Route{core.Left, core.Left, core.Up}
	fmt.Print(notation.Style{Metric: core.Clicks}.Format(start, route))
	fmt.Print(notation.Style{Form: notation.Numbers, FromZero: true}.Format(start, route))
	fmt.Print(notation.Style{Form: notation.Letters, Direction: notation.OfGap}.Format(start, route))
	// Output:
	// 2 clicks, counting a run of tiles once. Directions are the way the tile slides.
	// 1. Slide 5 left (2 tiles)
	// 2. Slide 6 up
	// 3 moves, counting each tile moved. Push each of these tiles toward the gap.
	// 3 4 5
	// 3 moves, counting each tile moved. Directions are the way the gap moves.
	// R2D
}

func ExampleReadRoute() {
	start, _ := core.ParseBoard("1 2 3/0 4 5/7 8 6")
	puzzle, _ := core.NewPuzzle(start, core.Standard.Goal(start.Size()))

	reading, _ := notation.ReadRoute([]byte("4 5 6"), puzzle, notation.Style{})
	fmt.Println(reading.Route)

	_, err := notation.ReadRoute([]byte("4 5 7"), puzzle, notation.Style{})
	fmt.Println(err)
	// Output:
	// LLU
	// move 3 is illegal: 7 is not in the gap's row or column
}
