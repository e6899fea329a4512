package core

import "math/rand/v2"

// Shuffle deals one of the unsolved boards that can reach a goal, each as
// likely as any other.
func Shuffle(goal Board, rng *rand.Rand) Puzzle {
	for {
		p := SolvedPuzzle(goal)
		rng.Shuffle(goal.size.Cells(), p.start.swap)
		if !p.Solved() && p.Solvable() {
			return p
		}
	}
}

// Walk deals a board by sliding tiles at random from the goal, never straight
// back. It goes on past the given number of moves while it stands on the goal.
func Walk(goal Board, moves int, rng *rand.Rand) Puzzle {
	p := SolvedPuzzle(goal)
	previousGap := -1
	for made := 0; made < moves || p.Solved(); {
		from, ok := p.start.mover(Moves()[rng.IntN(4)])
		if !ok || from == previousGap {
			continue
		}
		previousGap = p.start.gap
		p.start.swap(from, previousGap)
		made++
	}
	return p
}
