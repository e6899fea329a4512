package cli

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"strconv"

	"github.com/spf13/cobra"

	"slidewise/core"
)

// maxWalk is far more moves than it takes to mix the largest board.
const maxWalk = 1_000_000

func shuffleCommand(out *output) *cobra.Command {
	var (
		flags  goalFlags
		boards = 1
		moves  int
		seed   int64
	)
	cmd := &cobra.Command{
		Use:   "shuffle",
		Short: "Deal solvable boards",
		Long:  "Deal solvable boards, one a line: 4x4 unless --size or --goal says otherwise.",
		Example: `  slidewise shuffle --size 5
  slidewise shuffle --size 6x4 --goal snake --count 20 --seed 7
  slidewise shuffle --size 8 --moves 30`,
		Args: noArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			goal, err := flags.goalBoard()
			if err != nil {
				return err
			}
			if moves > maxWalk {
				return fmt.Errorf("--moves can be at most %d", maxWalk)
			}
			if !cmd.Flags().Changed("seed") {
				seed = rand.Int64()
			}
			rng := rand.New(rand.NewPCG(uint64(seed), 0))
			for i := 0; i < boards && err == nil; i++ {
				err = out.print(shuffleAnswer{newPuzzleAnswer(entry{Puzzle: deal(goal, moves, rng)})})
			}
			return err
		},
	}
	flags.addTo(cmd)
	addFlag(cmd, &boards, "count", "deal `N` boards (default 1)", parseCount)
	addFlag(cmd, &moves, "moves", "scramble by `N` random moves, not completely", parseCount)
	addFlag(cmd, &seed, "seed", "deal the same boards each time that `N` is the same", parseSeed)
	return cmd
}

func parseSeed(text string) (int64, error) {
	seed, err := strconv.ParseInt(text, 10, 64)
	if err != nil {
		return 0, errors.New("give a whole number of up to 18 digits")
	}
	return seed, nil
}

func deal(goal core.Board, moves int, rng *rand.Rand) core.Puzzle {
	if moves > 0 {
		return core.Walk(goal, moves, rng)
	}
	return core.Shuffle(goal, rng)
}

type shuffleAnswer struct{ puzzleAnswer }

func (a shuffleAnswer) text() string { return a.Board.String() }
