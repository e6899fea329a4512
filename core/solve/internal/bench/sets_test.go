package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"slidewise/core/solve"
)

func setFromText(t *testing.T, text string) (set, error) {
	t.Helper()
	path := filepath.Join(t.TempDir(), "boards.tsv")
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return readSet(path)
}

func TestAFileIsMeasured(t *testing.T) {
	s, err := setFromText(t, "# two boards\r\n1 2 3/0 4 5/7 8 6\t3\r\n\r\n# goal: 0 1/2 3\r\n1 0/2 3\r\n")
	if err != nil {
		t.Fatal(err)
	}
	f, err := solveAll(t.Context(), "", trial{s, solve.Options{}})
	if err != nil || f.moves != 4 || f.clicks != 3 || f.proven != 2 || movesColumn.cell(f) != "2.00" {
		t.Errorf("got %+v, %v", f, err)
	}
}

func TestFaultsAreNamed(t *testing.T) {
	for text, want := range map[string]string{
		"# nothing":            "no boards",
		"1 2/3 0\n1 2/3":       "line 2",
		"1 2/3 0\tfew":         "line 1",
		"2 1/3 0":              "cannot be solved",
		"1 2 3/0 4 5/7 8 6\t1": "1 moves suffice",
	} {
		s, err := setFromText(t, text)
		if err == nil {
			_, err = solveAll(t.Context(), "", trial{s, solve.Options{}})
		}
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", text, err, want)
		}
	}
}
