package cli

import (
	"context"
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"slidewise/core"
	"slidewise/core/solve"
)

func tablesCommand(out *output) *cobra.Command {
	tables := &cobra.Command{
		Use:   "tables list|build|clear",
		Short: "Manage the cached search tables",
		Long: `Manage the tables that speed up proofs on boards of up to 25 cells. Small ones
are built when first needed. Large ones take hundreds of megabytes, are built
only on request, and are used by solve --method shortest.`,
		Example: `  slidewise tables build --size 4
  slidewise tables list`,
		SuggestionsMinimumDistance: 2,
		RunE: func(cmd *cobra.Command, args []string) error {
			if len(args) == 0 {
				return usageError(cmd, errors.New("choose list, build or clear"))
			}
			return unknownWord(cmd, args[0], "list, build or clear")
		},
	}
	subcommand := func(name, short string, run func(context.Context, *solve.Solver) (answer, error)) *cobra.Command {
		cmd := &cobra.Command{Use: name, Short: short, Args: noArgs, RunE: func(cmd *cobra.Command, _ []string) error {
			solver := solve.New(out.CacheDir)
			defer solver.Close()
			a, err := run(cmd.Context(), solver)
			if err != nil {
				return err
			}
			return out.print(a)
		}}
		tables.AddCommand(cmd)
		return cmd
	}
	t := &tablesRun{output: out}
	subcommand("list", "Show the tables and their folder", t.list)
	subcommand("clear", "Delete all tables", t.clear)
	build := subcommand("build", "Build the small and large tables for a size and goal (default 4x4)", t.build)
	t.goal.addTo(build)
	addMetric(build, &t.metric)
	return tables
}

// tablesRun is one run of a tables command.
type tablesRun struct {
	*output
	goal   goalFlags
	metric core.Metric
}

func (t *tablesRun) list(_ context.Context, solver *solve.Solver) (answer, error) {
	a := tablesAnswer{Folder: t.CacheDir, Tables: []tableAnswer{}}
	for _, table := range solver.Tables() {
		a.Tables = append(a.Tables, tableAnswer{
			table.Size.String(), table.GapCell, table.Metric, table.Large, table.Bytes, table.Complete,
			table.Size.CellName(table.GapCell),
		})
	}
	return a, nil
}

func (t *tablesRun) build(ctx context.Context, solver *solve.Solver) (answer, error) {
	goal, err := t.goal.goalBoard()
	if err != nil {
		return nil, err
	}
	if t.CacheDir == "" {
		return nil, errors.New("there is no cache folder to keep tables in: is the home folder set?")
	}
	ctx, release := interruptible(ctx)
	defer release()
	line := t.startProgress(barSteps, fmt.Sprintf("Building the %v tables", goal.Size()))
	err = solver.BuildTables(ctx, goal, t.metric, line.show)
	line.end()
	if errors.Is(err, context.Canceled) {
		return nil, errors.New("the build was stopped; the next one goes on from the tables that were finished")
	}
	if err != nil {
		return nil, err
	}
	a := builtAnswer{Size: goal.Size().String()}
	for _, table := range solver.Tables() {
		if table.Serves(goal, t.metric) {
			a.Bytes += table.Bytes
		}
	}
	return a, nil
}

func (t *tablesRun) clear(_ context.Context, solver *solve.Solver) (answer, error) {
	var a clearedAnswer
	for _, table := range solver.Tables() {
		a.FreedBytes += table.Bytes
	}
	return a, solver.ClearTables()
}

type tablesAnswer struct {
	Folder string        `json:"folder"`
	Tables []tableAnswer `json:"tables"`
}

type tableAnswer struct {
	Size     string      `json:"size"`
	GapCell  int         `json:"gap_cell"`
	Metric   core.Metric `json:"metric"`
	Large    bool        `json:"large"`
	Bytes    int64       `json:"bytes"`
	Complete bool        `json:"complete"`

	gap string
}

func (a tablesAnswer) text() string {
	if len(a.Tables) == 0 {
		return "No tables have been built."
	}
	text := "In " + a.Folder + ":"
	for _, t := range a.Tables {
		kind := "small"
		if t.Large {
			kind = "large"
		}
		text += fmt.Sprintf("\n  %-4s  %s  %-6s  %9s  gap in %s or its mirror image", t.Size, kind, t.Metric, megabytes(t.Bytes), t.gap)
		if !t.Complete {
			text += " (unfinished)"
		}
	}
	return text
}

type builtAnswer struct {
	Size  string `json:"size"`
	Bytes int64  `json:"bytes"`
}

func (a builtAnswer) text() string {
	if a.Bytes == 0 {
		return a.Size + " boards use no tables."
	}
	return fmt.Sprintf("The %s tables are ready (%s).", a.Size, megabytes(a.Bytes))
}

type clearedAnswer struct {
	FreedBytes int64 `json:"freed_bytes"`
}

func (a clearedAnswer) text() string { return "Freed " + megabytes(a.FreedBytes) + "." }

func megabytes(bytes int64) string { return fmt.Sprintf("%.1f MB", float64(bytes)/1e6) }
