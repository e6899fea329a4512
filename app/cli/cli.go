// Package cli is the command line. docs/cli.md describes it for users.
package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"regexp"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"slidewise/core/notation"
)

// Env is what the command line has from the program around it.
type Env struct {
	Stdin          io.Reader
	Stdout, Stderr io.Writer
	Version        string
	CacheDir       string // for the solver's tables; "" keeps them in memory

	// OpenWindow shows the window, with a file unless that is "", and returns
	// once it is closed.
	OpenWindow func(file string) error
}

// The exit statuses. A run ends with the highest that it met.
const (
	statusDone = iota
	statusUnsolvable
	statusBadInput
)

// Run carries out the arguments that follow the program's name, and returns the
// exit status. Ctrl+C ends a search just as ctx does.
func Run(ctx context.Context, args []string, env Env) int {
	// A mistake in the flags can stop their parsing short of --json.
	out := &output{Env: env, json: slices.Contains(args, "--json") || slices.Contains(args, "--json=true")}
	root := rootCommand(out)
	root.SetArgs(shieldBoards(args))
	if err := root.ExecuteContext(ctx); err != nil {
		out.fail(err)
	}
	return out.status
}

func init() {
	// Otherwise cobra refuses to start from a double click on Windows.
	cobra.MousetrapHelpText = ""
}

func rootCommand(out *output) *cobra.Command {
	var version bool
	root := &cobra.Command{
		Use:   "slidewise [FILE]",
		Short: "Solve sliding puzzles",
		Long: `Slidewise solves sliding puzzles from 2x2 to 16x16.

Without a command it opens the window, with a saved puzzle, a board file or a
picture if one is named. A board is written row by row, with 0 for the gap.

Exit status: 0 done, 1 the board cannot be solved, 2 bad input or usage.`,
		Example: `  slidewise
  slidewise solve "1 2 3/4 0 5/7 8 6"
  slidewise shuffle --size 5 | slidewise solve -`,
		Args:                       cobra.ArbitraryArgs,
		SuggestionsMinimumDistance: 2,
		SilenceErrors:              true,
		SilenceUsage:               true,
		CompletionOptions:          cobra.CompletionOptions{DisableDefaultCmd: true},
		RunE: func(cmd *cobra.Command, args []string) error {
			if version {
				return out.print(versionAnswer{out.Version})
			}
			return openWindow(out.Env, cmd, args)
		},
	}
	root.Flags().BoolVarP(&version, "version", "v", false, "print the version")
	root.PersistentFlags().BoolVar(&out.json, "json", out.json, "print one JSON object a line, errors included")
	root.SetOut(out.Stdout)
	root.SetErr(out.Stderr)
	root.SetFlagErrorFunc(usageError)
	root.AddCommand(checkCommand(out), solveCommand(out), shuffleCommand(out), readCommand(out), tablesCommand(out))
	return root
}

type versionAnswer struct {
	Version string `json:"version"`
}

func (a versionAnswer) text() string { return "slidewise " + a.Version }

func openWindow(env Env, root *cobra.Command, args []string) error {
	file := ""
	if len(args) > 0 {
		file = args[0]
		if _, err := os.Stat(file); err != nil {
			if _, err := notation.ReadBoard([]byte(strings.Join(args, " ")), notation.Options{}); err == nil {
				return usageError(root, errors.New("put solve or check before a board"))
			}
			return unknownWord(root, file, "a command or a file")
		}
	}
	if len(args) > 1 {
		return usageError(root, fmt.Errorf("the window opens one file, not %d", len(args)))
	}
	return env.OpenWindow(file)
}

func unknownWord(cmd *cobra.Command, word, wanted string) error {
	if similar := cmd.SuggestionsFor(word); len(similar) > 0 {
		return fmt.Errorf("%q is not %s: did you mean %s?", word, wanted, strings.Join(similar, " or "))
	}
	return usageError(cmd, fmt.Errorf("%q is not %s", word, wanted))
}

func usageError(cmd *cobra.Command, err error) error {
	return fmt.Errorf("%w (see %s --help)", err, cmd.CommandPath())
}

func noArgs(cmd *cobra.Command, args []string) error {
	if len(args) > 0 {
		return usageError(cmd, fmt.Errorf("%s takes only flags, not %q", cmd.Name(), args[0]))
	}
	return nil
}

var leadingGap = regexp.MustCompile(`^-1?[\s,;/|]|^-1$`)

// shieldBoards keeps a board that starts with - or -1 for its gap from being
// taken for a flag. Its result is never nil, for which cobra would read os.Args.
func shieldBoards(args []string) []string {
	shielded := make([]string, len(args))
	for i, arg := range args {
		if shielded[i] = arg; leadingGap.MatchString(arg) {
			shielded[i] = " " + arg
		}
	}
	return shielded
}
