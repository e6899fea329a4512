package cli_test

import (
	"path/filepath"
	"strings"
	"testing"

	"slidewise/app/cli"
)

func TestTablesAreBuiltListedAndCleared(t *testing.T) {
	type listing struct {
		Folder string
		Tables []struct {
			Size     string
			Bytes    int64
			Complete bool
		}
	}
	env := cli.Env{CacheDir: filepath.Join(t.TempDir(), "tables")}
	tables := func(args string) string { return runIn(t, env, strings.Fields("tables "+args)...).expect(t, 0) }
	expectText(t, tables("list --json"), `"tables":[]`)
	expectText(t, tables("build --size 6"), "6x6 boards use no tables")
	expectText(t, tables("build --size 5x2 --goal snake"), "The 5x2 tables are ready")
	got := decode[listing](t, tables("list --json"))
	if got.Folder != env.CacheDir || len(got.Tables) != 1 || got.Tables[0].Size != "5x2" || got.Tables[0].Bytes == 0 || !got.Tables[0].Complete {
		t.Errorf("got %+v", got)
	}
	expectText(t, tables("list"), env.CacheDir, "5x2", "small", "MB")
	expectText(t, tables("clear"), "Freed")
	expectText(t, tables("list"), "No tables")
}

func TestACacheThatCannotBeWrittenStopsOnlyTheBuild(t *testing.T) {
	env := cli.Env{CacheDir: filepath.Join(writeFile(t, "not a folder", ""), "tables")}
	if got := runIn(t, env, "tables", "build", "--size", "5x2"); got.status != 2 || !strings.Contains(got.stderr, "could not be saved") {
		t.Errorf("got %+v", got)
	}
	got := decode[answer](t, runIn(t, env, "solve", "--json", "--method", "shortest", "0 9 8 7 6/5 4 3 2 1").expect(t, 0))
	if got.verify(t); !got.Proven {
		t.Errorf("got %+v", got)
	}
}
