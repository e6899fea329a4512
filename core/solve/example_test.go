package solve_test

import (
	"context"
	"fmt"
	"log"

	"slidewise/core"
	"slidewise/core/solve"
)

func standardPuzzle(text string) core.Puzzle {
	start, err := core.ParseBoard(text)
	if err != nil {
		log.Fatal(err)
	}
	p, err := core.NewPuzzle(start, core.Standard.Goal(start.Size()))
	if err != nil {
		log.Fatal(err)
	}
	return p
}

func Example() {
	solver := solve.New("") // or solve.DefaultCacheDir(), to keep tables between runs
	defer solver.Close()

	p := standardPuzzle("1 2 3 4/5 6 7 8/9 0 10 11/13 14 15 12")
	result, err := solver.Solve(context.Background(), p, solve.Options{Method: solve.Shortest})
	if err != nil {
		fmt.Println(err)
		return
	}
	fmt.Println(result.Route, result.Length(), result.Proven())
	// Output: LLU 3 true
}

func Example_layers() {
	solver := solve.New("")
	defer solver.Close()

	p := standardPuzzle("1 2 0 3/5 6 7 4/9 10 11 8/13 14 15 12")
	result, err := solver.Solve(context.Background(), p, solve.Options{Method: solve.Layers})
	if err != nil {
		fmt.Println(err)
		return
	}
	for _, stage := range result.Stages {
		fmt.Printf("%s (%d moves)\n", stage.Name, stage.Moves)
	}
	// Output:
	// Top row: 3 and 4 together (2 moves)
	// Last 3x3 (2 moves)
}
