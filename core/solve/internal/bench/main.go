// Bench measures the solver on seeded boards, or on those of a file, and prints
// Markdown tables. docs/benchmarks.md explains the figures.
package main

import (
	"cmp"
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/signal"
	"runtime"
	"slices"
	"strings"

	"slidewise/core"
	"slidewise/core/solve"
)

// bench is one run of the program.
type bench struct {
	cacheDir string
	count    int // boards in each set; 0 leaves that to the section
	seed     uint64
}

func main() {
	if err := run(); err != nil {
		fmt.Fprintln(os.Stderr, "bench:", err)
		os.Exit(1)
	}
}

func run() (err error) {
	var (
		b       bench
		options solve.Options
	)
	only := flag.String("only", strings.Join(sectionNames(), ","), "the `sections` to run")
	file := flag.String("boards", "", "measure the boards of this `file` instead")
	flag.IntVar(&b.count, "count", 0, "take `n` boards of each set")
	flag.Uint64Var(&b.seed, "seed", 1, "deal other boards")
	flag.StringVar(&b.cacheDir, "cache", "", "for -boards: use the tables in this `folder`, not in a temporary one")
	flag.StringVar((*string)(&options.Method), "method", string(solve.Short), "for -boards: short, shortest or layers")
	flag.StringVar((*string)(&options.Metric), "metric", string(core.Tiles), "for -boards: tiles or clicks")
	flag.DurationVar(&options.Budget, "time", 0, "for -boards: the time for each board")
	flag.Parse()
	if flag.NArg() > 0 || b.count < 0 {
		return errors.New("see -help for the flags")
	}
	chosen := strings.Split(*only, ",")
	for _, name := range chosen {
		if !slices.Contains(sectionNames(), name) {
			return fmt.Errorf("%q is not one of %q", name, sectionNames())
		}
	}
	if b.cacheDir == "" || *file == "" {
		if b.cacheDir, err = os.MkdirTemp("", "slidewise-bench"); err != nil {
			return err
		}
		defer os.RemoveAll(b.cacheDir)
	}
	ctx, release := signal.NotifyContext(context.Background(), os.Interrupt)
	defer release()

	fmt.Printf("%s, %s/%s, %d cores\n", runtime.Version(), runtime.GOOS, runtime.GOARCH, runtime.GOMAXPROCS(0))
	if *file != "" {
		return b.measureFile(ctx, *file, options)
	}
	for _, s := range sections {
		if slices.Contains(chosen, s.name) {
			if err := s.run(b, ctx); err != nil {
				return err
			}
		}
	}
	return nil
}

func (b bench) measureFile(ctx context.Context, path string, options solve.Options) error {
	s, err := readSet(path)
	if err != nil {
		return err
	}
	s.boards = s.boards[:min(len(s.boards), cmp.Or(b.count, len(s.boards)))]
	return b.report(ctx, "Method "+string(options.Method), allColumns, trial{s, options})
}
