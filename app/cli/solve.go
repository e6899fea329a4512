package cli

import (
	"context"
	"fmt"
	"strconv"
	"time"

	"github.com/spf13/cobra"

	"slidewise/core/notation"
	"slidewise/core/solve"
)

// solveRun is one run of the solve command.
type solveRun struct {
	*output
	in      boardInput
	options solve.Options
	style   notation.Style
	solver  *solve.Solver
}

func solveCommand(out *output) *cobra.Command {
	r := &solveRun{output: out}
	cmd := &cobra.Command{
		Use:   "solve [BOARD|FILE|-]",
		Short: "Find a route",
		Long: `Find a route. When the time runs out, or on Ctrl+C, the best so far is printed.

Methods:
  short     the best route found in the time (1s unless --time says otherwise)
  shortest  search until the route is proven shortest; a random 5x5 takes hours
  layers    row by row and column by column, which is easy to follow`,
		Example: `  slidewise solve "1 2 3/4 0 5/7 8 6"
  slidewise solve --time 10s --metric clicks board.txt
  slidewise solve --format letters --direction gap board.txt
  slidewise shuffle --count 100 | slidewise solve --batch --json --method shortest`,
		RunE: r.run,
	}
	r.in.addTo(cmd)
	addChoice(cmd, &r.options.Method, "method", "the `METHOD`: short, shortest or layers", solve.Short, solve.Shortest, solve.Layers)
	addStyle(cmd, &r.style)
	addFlag(cmd, &r.options.Budget, "time", "the `TIME` allowed for each board, such as 200ms", parseBudget)
	return cmd
}

func (r *solveRun) run(cmd *cobra.Command, args []string) error {
	if r.in.batch && !cmd.Flags().Changed("format") {
		r.style.Form = notation.Letters
	}
	r.options.Metric = r.style.Metric
	ctx, release := interruptible(cmd.Context())
	defer release()
	cmd.SetContext(ctx)
	r.solver = solve.New(r.CacheDir)
	defer r.solver.Close()
	return r.in.each(r.output, cmd, args, func(e entry) error {
		if !e.Solvable() {
			return r.printCheck(e, r.in.batch)
		}
		return r.answer(ctx, e)
	})
}

func (r *solveRun) answer(ctx context.Context, e entry) error {
	options, began := r.options, time.Now()
	options.TileName = func(label int) string { return strconv.Itoa(notation.Number(label, e.fromZero)) }
	line := r.startProgress(spinner, "Solving")
	options.Progress = func(result solve.Result) { line.describe(describeSearch(result)) }
	result, err := r.solver.Solve(ctx, e.Puzzle, options)
	line.end()
	if err != nil {
		return err
	}
	a := newSolveAnswer(e, result, r.style, time.Since(began))
	a.oneLine = r.in.batch
	return r.print(a)
}

func describeSearch(r solve.Result) string {
	text := fmt.Sprintf("%s so far, at least %d", r.Metric.Count(r.Length()), r.LowerBound)
	if r.Remaining > 0 {
		text += "; proof in " + roughly(r.Remaining)
	}
	return text
}

// roughly words an estimate in the largest unit that it holds twice.
func roughly(d time.Duration) string {
	const day = 24 * time.Hour
	units := []struct {
		length time.Duration
		name   string
	}{{day, "days"}, {time.Hour, "hours"}, {time.Minute, "minutes"}, {time.Second, "seconds"}}
	if d > 365*day {
		return "over a year"
	}
	for _, unit := range units {
		if d >= 2*unit.length {
			return fmt.Sprintf("about %d %s", int(d/unit.length), unit.name)
		}
	}
	return "a moment"
}
