package cli_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"slidewise/app/cli"
	"slidewise/core"
)

const (
	twoMoves   = "1 2 3/4 0 5/7 8 6"
	impossible = "1 2 3/4 5 6/8 7 0"
	mistyped   = "1 2 3/4 5 6/7 7 0"
)

// outcome is all that a run shows.
type outcome struct {
	stdout, stderr string
	status         int
}

func runIn(t *testing.T, env cli.Env, args ...string) outcome {
	var stdout, stderr bytes.Buffer
	env.Stdout, env.Stderr, env.Version = &stdout, &stderr, "1.2.3"
	status := cli.Run(t.Context(), args, env)
	return outcome{stdout.String(), stderr.String(), status}
}

func run(t *testing.T, stdin string, args ...string) outcome {
	return runIn(t, cli.Env{Stdin: strings.NewReader(stdin)}, args...)
}

// expect returns the output of a run that ended with a status and kept standard
// error empty.
func (o outcome) expect(t *testing.T, status int) string {
	t.Helper()
	if o.status != status || o.stderr != "" {
		t.Fatalf("got %+v, want status %d and nothing on standard error", o, status)
	}
	return o.stdout
}

// answer has the fields of every command's JSON.
type answer struct {
	Board, Goal    core.Board
	Solvable       bool
	Reason, Error  string
	Moves          core.Route
	Tiles          []int
	Length, Clicks int
	Metric         core.Metric
	LowerBound     int `json:"lower_bound"`
	Proven         bool
	Size           string
	Corners        []float64
	Doubtful       []int
	Same           [][]int
}

func decodeLines[T any](t *testing.T, stdout string) (all []T) {
	t.Helper()
	for line := range strings.Lines(stdout) {
		var one T
		if err := json.Unmarshal([]byte(line), &one); err != nil {
			t.Fatalf("%q: %v", line, err)
		}
		all = append(all, one)
	}
	return all
}

func decode[T any](t *testing.T, stdout string) T {
	t.Helper()
	all := decodeLines[T](t, stdout)
	if len(all) != 1 {
		t.Fatalf("want one line, got %q", stdout)
	}
	return all[0]
}

func (a answer) puzzle(t *testing.T) core.Puzzle {
	t.Helper()
	p, err := core.NewPuzzle(a.Board, a.Goal)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

// verify checks that an answer's route solves its board and fits its figures.
func (a answer) verify(t *testing.T) {
	t.Helper()
	if err := a.puzzle(t).Verify(a.Moves); err != nil {
		t.Errorf("%+v: %v", a, err)
	}
	cost := a.Moves.Cost(a.Metric)
	if a.Length != len(a.Moves) || len(a.Tiles) != a.Length || a.Clicks != a.Moves.Cost(core.Clicks) ||
		a.LowerBound > cost || a.Proven != (a.LowerBound == cost) {
		t.Errorf("the figures disagree with the route: %+v", a)
	}
}

func writeFile(t *testing.T, name, content string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func expectText(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("want %q in:\n%s", part, text)
		}
	}
}

func TestMistakesNameTheirCause(t *testing.T) {
	picture := writeFile(t, "board.txt", "\x89PNG\r\n\x1a\n"+strings.Repeat("\x00", 64))
	for cause, args := range map[string][]string{
		"did you mean solve?":       {"slove"},
		"put solve or check before": {twoMoves},
		"unknown flag: --fast":      {"solve", "--fast", twoMoves},
		"7 appears twice":           {"check", mistyped},
		"give a board":              {"solve"},
		"no file of that name":      {"solve", "missing.txt"},
		"is a folder":               {"solve", t.TempDir()},
		"this is a picture":         {"solve", picture},
		"this is a saved puzzle":    {"solve", writeFile(t, "saved", `{"format": "slidewise-puzzle", "version": 1}`)},
		"one board or one file":     {"solve", "a.txt", "b.txt"},
		"over 1 MB":                 {"check", writeFile(t, "huge.txt", strings.Repeat("1 ", 1<<20))},
		"3x2 or 2x3":                {"check", "1 2 3 4 0 5"},
		`"0 2/3 4" with --goal`:     {"check", "2 0/3 4"},
		"from 2 to 16":              {"shuffle", "--size", "17"},
		"size asked for is 4x4":     {"check", "--size", "4", twoMoves},
		"the goal is 2x2":           {"check", "--goal", "1 2/3 0", twoMoves},
		"the named goals are":       {"check", "--goal", "snail", twoMoves},
		"short, shortest or layers": {"solve", "--method", "fast", twoMoves},
		"tiles or clicks":           {"solve", "--metric", "taps", twoMoves},
		"with its unit":             {"solve", "--time", "5", twoMoves},
		"such as 200ms":             {"solve", "--time", "-1s", twoMoves},
		"from 1 up":                 {"shuffle", "--count", "0"},
		"at most 1000000":           {"shuffle", "--moves", "1000001"},
		"takes only flags":          {"shuffle", "5"},
		"list, build or clear":      {"tables"},
		"did you mean list?":        {"tables", "lst"},
		"no cache folder":           {"tables", "build"},
		"with --picture":            {"read", picture},
		"missing.png":               {"read", "--picture", "missing.png", picture},
		"give 8 numbers":            {"read", "--corners", "1,2,3"},
		`"NaN" is not a number`:     {"read", "--corners", "0,0,9,0,9,9,0,NaN"},
		"in order round the board":  {"read", "--corners", "0,0,9,9,9,0,0,9"},
		"move 2 is illegal":         {"check", twoMoves, "--route", "5 1"},
		"after 1 move the board":    {"check", twoMoves, "--route", "L"},
		"is not a route":            {"check", twoMoves, "--route", "missing.txt"},
		"holds no moves":            {"check", twoMoves, "--route", "solution"},
		"not for --batch":           {"check", twoMoves, "--route", "LU", "--batch"},
	} {
		t.Run(cause, func(t *testing.T) {
			if got := run(t, "", args...); got.status != 2 || got.stdout != "" || strings.Count(got.stderr, "\n") != 1 || !strings.Contains(got.stderr, cause) {
				t.Errorf("got %+v", got)
			}
			// Last, --json comes after whatever stops the parsing of flags.
			expectText(t, decode[answer](t, run(t, "", append(args, "--json")...).expect(t, 2)).Error, cause)
		})
	}
}

func TestHelpAndVersion(t *testing.T) {
	expectText(t, run(t, "", "--help").expect(t, 0), "check", "solve", "shuffle", "read", "tables")
	expectText(t, run(t, "", "solve", "--help").expect(t, 0), "--goal", "--size", "--method", "--time", "--metric", "--batch", "--json")
	if got := run(t, "", "--version").expect(t, 0); got != "slidewise 1.2.3\n" {
		t.Errorf("got %q", got)
	}
	if got := run(t, "", "--version", "--json").expect(t, 0); got != `{"version":"1.2.3"}`+"\n" {
		t.Errorf("got %q", got)
	}
}

func TestWithoutACommandTheWindowOpens(t *testing.T) {
	file := writeFile(t, "board.txt", twoMoves)
	for want, args := range map[string][]string{"": nil, file: {file}} {
		opened := "nothing"
		env := cli.Env{OpenWindow: func(file string) error { opened = file; return nil }}
		if printed := runIn(t, env, args...).expect(t, 0); opened != want || printed != "" {
			t.Errorf("%q opened %q and printed %q", args, opened, printed)
		}
	}
	env := cli.Env{OpenWindow: func(string) error { return errors.New("there is no display") }}
	if got := runIn(t, env); got.status != 2 || got.stderr != "slidewise: there is no display\n" {
		t.Errorf("got %+v", got)
	}
	expectText(t, runIn(t, env, file, file).stderr, "one file")
}
