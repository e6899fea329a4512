package main

import (
	"context"
	"fmt"
	"strings"
	"time"

	"slidewise/core"
)

// column is one figure in a table of trials.
type column struct {
	title string
	cell  func(figures) string
}

var (
	movesColumn  = column{"Moves", func(f figures) string { return f.mean(f.moves) }}
	clicksColumn = column{"Clicks", func(f figures) string { return f.mean(f.clicks) }}
	boundColumn  = column{"Bound", func(f figures) string { return f.mean(f.bound) }}
	ratioColumn  = column{"Per Manhattan", func(f figures) string {
		return fmt.Sprintf("%.3f", float64(f.moves)/float64(max(1, f.manhattan)))
	}}
	provenColumn  = column{"Proven", func(f figures) string { return fmt.Sprint(f.proven) }}
	firstColumn   = column{"First route", func(f figures) string { return duration(f.slowestFirst) }}
	meanColumn    = column{"Mean time", func(f figures) string { return duration(f.total / time.Duration(len(f.boards))) }}
	totalColumn   = column{"In all", func(f figures) string { return duration(f.total) }}
	slowestColumn = column{"Slowest", func(f figures) string { return duration(f.slowest) }}
	memoryColumn  = column{"Peak memory", func(f figures) string { return megabytes(f.peakBytes) }}
	overrunColumn = column{"Overrun", func(f figures) string {
		if f.options.Budget == 0 || f.slowest <= f.options.Budget {
			return "none"
		}
		return fmt.Sprintf("%.1f%%", 100*(f.slowest.Seconds()/f.options.Budget.Seconds()-1))
	}}

	allColumns = []column{
		movesColumn, clicksColumn, ratioColumn, boundColumn, provenColumn,
		firstColumn, totalColumn, slowestColumn, overrunColumn, memoryColumn,
	}
)

func (f figures) mean(total int) string {
	return fmt.Sprintf("%.2f", float64(total)/float64(len(f.boards)))
}

func duration(d time.Duration) string {
	if d < time.Second {
		return fmt.Sprintf("%.1f ms", d.Seconds()*1000)
	}
	return fmt.Sprintf("%.2f s", d.Seconds())
}

func megabytes(bytes int64) string {
	if bytes == 0 {
		return "-"
	}
	return fmt.Sprintf("%.0f MB", float64(bytes)/1e6)
}

// table prints each row as it comes, so its widths are settled beforehand.
type table struct{ widths []int }

func newTable(heading string, titles ...string) table {
	const nameWidth, figureWidth = 28, 8
	t, rules := table{[]int{-nameWidth}}, []string{strings.Repeat("-", nameWidth)}
	for _, title := range titles[1:] {
		width := max(len(title), figureWidth)
		t.widths, rules = append(t.widths, width), append(rules, strings.Repeat("-", width-1)+":")
	}
	fmt.Printf("\n### %s\n\n", heading)
	t.row(titles...)
	t.row(rules...)
	return t
}

func (t table) row(cells ...string) {
	for i, cell := range cells {
		fmt.Printf("| %*s ", t.widths[i], cell)
	}
	fmt.Println("|")
}

// trialTable is a table with a row for each trial.
type trialTable struct {
	table
	columns []column
}

func newTrialTable(heading string, columns []column) trialTable {
	titles := []string{"Set", "Boards"}
	for _, c := range columns {
		titles = append(titles, c.title)
	}
	return trialTable{newTable(heading, titles...), columns}
}

func (t trialTable) add(f figures) {
	cells := []string{f.name, fmt.Sprint(len(f.boards))}
	if f.options.Metric == core.Clicks {
		cells[0] += ", clicks"
	}
	for _, c := range t.columns {
		cells = append(cells, c.cell(f))
	}
	t.row(cells...)
}

// report measures trials and prints them as one table.
func (b bench) report(ctx context.Context, heading string, columns []column, trials ...trial) error {
	table := newTrialTable(heading, columns)
	for _, t := range trials {
		f, err := b.measure(ctx, t)
		if err != nil {
			return err
		}
		table.add(f)
	}
	return nil
}
