package cli

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"slidewise/core"
	"slidewise/core/notation"
)

func checkCommand(out *output) *cobra.Command {
	var in boardInput
	replay := &routeCheck{output: out}
	cmd := &cobra.Command{
		Use:   "check [BOARD|FILE|-]",
		Short: "Tell whether a board can be solved, and why",
		Long: `Tell whether a board can be solved, and why.

With --route, replay a route and tell whether it solves the board. The route may
be in words, tile numbers or letters; --format writes it out in another form.`,
		Example: `  slidewise check "1 2 3/4 5 6/8 7 0"
  slidewise check --goal spiral board.txt
  slidewise check --batch --json boards.txt
  slidewise check "1 2 3/4 0 5/7 8 6" --route LU --format words`,
		RunE: func(cmd *cobra.Command, args []string) error {
			if cmd.Flags().Changed("route") {
				return replay.run(cmd, args, in)
			}
			return in.each(out, cmd, args, func(e entry) error { return out.printCheck(e, in.batch) })
		},
	}
	in.addTo(cmd)
	replay.addTo(cmd)
	return cmd
}

// puzzleAnswer starts every answer about a puzzle, which makes each of them
// valid input.
type puzzleAnswer struct {
	Board    core.Board `json:"board"`
	Goal     core.Board `json:"goal"`
	Solvable bool       `json:"solvable"`
	Notes    []string   `json:"notes,omitempty"`
}

func newPuzzleAnswer(e entry) puzzleAnswer {
	return puzzleAnswer{e.Start(), e.Goal(), e.Solvable(), e.notes}
}

type checkAnswer struct {
	puzzleAnswer
	Reason       string      `json:"reason"`
	LikelierGoal core.Preset `json:"likelier_goal,omitempty"`

	entry   entry
	oneLine bool
}

func (o *output) printCheck(e entry, oneLine bool) error {
	a := checkAnswer{puzzleAnswer: newPuzzleAnswer(e), Reason: e.Reason(), entry: e, oneLine: oneLine}
	if !a.Solvable {
		o.raise(statusUnsolvable)
		if preset, ok := e.LikelierGoal(); ok {
			a.LikelierGoal = preset
		}
	}
	return o.print(a)
}

func (a checkAnswer) text() string {
	verdict := "Solvable. " + a.Reason
	if !a.Solvable {
		verdict = "Impossible. " + a.Reason
	}
	if a.oneLine {
		return verdict
	}
	return paragraphs(strings.Join(a.Notes, "\n"), drawBoard(a.Board, a.entry.fromZero), verdict, a.advice())
}

func (a checkAnswer) advice() string {
	if a.Solvable {
		return ""
	}
	advice := "Check the copy, the size and the goal first.\n"
	if a.LikelierGoal != "" {
		advice += fmt.Sprintf("This board is much nearer to another goal, which it can reach: try --goal %s.\n", a.LikelierGoal)
	}
	first, second := a.entry.Repair()
	number := func(cell int) int { return notation.Number(a.Board.At(cell), a.entry.fromZero) }
	return advice + fmt.Sprintf("Swapping %d and %d would make it solvable, but that is not a legal move.", number(first), number(second))
}
