package cli

import (
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"slidewise/core"
	"slidewise/core/notation"
)

// answer is what a command has to say. It is printed as JSON or as its text.
type answer interface{ text() string }

// output prints answers and keeps the exit status.
type output struct {
	Env
	json   bool
	status int
}

// print writes an answer at once, so that a batch can be read as it runs.
func (o *output) print(a answer) error {
	if !o.json {
		_, err := fmt.Fprintln(o.Stdout, a.text())
		return err
	}
	encoder := json.NewEncoder(o.Stdout)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(a)
}

func (o *output) raise(status int) { o.status = max(o.status, status) }

type errorAnswer struct {
	Error string `json:"error"`
}

func (a errorAnswer) text() string { return "error: " + a.Error }

// fail reports the error that ends a run.
func (o *output) fail(err error) {
	o.raise(statusBadInput)
	if !o.json || o.print(errorAnswer{err.Error()}) != nil {
		fmt.Fprintln(o.Stderr, "slidewise:", err)
	}
}

// drawBoard lays a board out in indented rows, with _ for the gap.
func drawBoard(b core.Board, fromZero bool) string {
	cells, width := make([]string, b.Size().Cells()), 0
	for cell, label := range b.Labels() {
		if cells[cell] = strconv.Itoa(notation.Number(label, fromZero)); label == core.Gap {
			cells[cell] = "_"
		}
		width = max(width, len(cells[cell]))
	}
	var drawn strings.Builder
	for cell, text := range cells {
		if cell > 0 && cell%b.Size().Cols == 0 {
			drawn.WriteByte('\n')
		}
		fmt.Fprintf(&drawn, " %*s", width+1, text)
	}
	return drawn.String()
}

// paragraphs joins the texts that are not empty, with blank lines between.
func paragraphs(texts ...string) string {
	return strings.Join(slices.DeleteFunc(texts, func(text string) bool { return text == "" }), "\n\n")
}
