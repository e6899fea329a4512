package notation

import (
	"cmp"
	"encoding/json"
	"fmt"
	"regexp"

	"slidewise/core"
)

var (
	goalHeading  = heading("goal|target|final")
	startHeading = heading("start|initial")
)

func heading(names string) *regexp.Regexp {
	return regexp.MustCompile(`(?im)^[ \t]*(?:` + names + `)(?:[ _]?(?:state|board|position))?[ \t]*(?:[:=]|$)`)
}

// jsonPuzzle is an answer of the command line, or another program's object.
type jsonPuzzle struct {
	Board, Start, Tiles, Puzzle, State, Grid, Goal json.RawMessage
	Width, Height, Cols, Columns, Rows             int
	Error                                          string
}

// startAndGoal decodes a text and divides it. Most texts have no goal.
func startAndGoal(data []byte) (start, goal string, err error) {
	text, err := decode(data)
	if err != nil {
		return "", "", err
	}
	var object jsonPuzzle
	if json.Unmarshal([]byte(text), &object) == nil {
		if object.Error != "" {
			return "", "", fmt.Errorf("this answer holds an error, not a board: %s", quote(object.Error))
		}
		if start = object.text(object.Board, object.Start, object.Tiles, object.Puzzle, object.State, object.Grid); start != "" {
			return start, object.text(object.Goal), nil
		}
	}
	at := goalHeading.FindStringIndex(text)
	if at == nil {
		return text, "", nil
	}
	start, goal = text[:at[0]], text[at[1]:]
	if at := startHeading.FindStringIndex(goal); at != nil {
		start, goal = goal[at[1]:], goal[:at[0]]
	}
	if countDigits(start) < fewestTiles || countDigits(goal) < fewestTiles {
		return text, "", nil
	}
	return start, goal, nil
}

// text returns the first of the values that is present, under the object's size
// if it has one. A string gives its content, and a list stays as it is written.
func (p jsonPuzzle) text(values ...json.RawMessage) string {
	for _, value := range values {
		var text string
		if json.Unmarshal(value, &text) != nil {
			text = string(value)
		}
		if text == "" {
			continue
		}
		if size := (core.Size{Cols: cmp.Or(p.Width, p.Cols, p.Columns), Rows: cmp.Or(p.Height, p.Rows)}); size.Validate() == nil {
			return size.String() + "\n" + text
		}
		return text
	}
	return ""
}
