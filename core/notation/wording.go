package notation

import (
	"fmt"
	"strconv"
	"strings"

	"slidewise/core"
)

// place names cells by row and column, from 1.
func place(size core.Size, cells []int) string {
	var places []string
	for _, cell := range cells {
		places = append(places, size.CellName(cell))
	}
	return strings.Join(abridged(places, 3, "other cell"), "; ")
}

func count(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

func times(n int) string {
	switch n {
	case 1:
		return "once"
	case 2:
		return "twice"
	}
	return count(n, "time")
}

// join writes a list of at least one item as "a, b and c".
func join(items []string, conjunction string) string {
	last := len(items) - 1
	if last == 0 {
		return items[0]
	}
	return strings.Join(items[:last], ", ") + " " + conjunction + " " + items[last]
}

// abridged keeps the first items of a long list and counts the rest.
func abridged(items []string, keep int, noun string) []string {
	if len(items) <= keep+1 {
		return items
	}
	return append(items[:keep:keep], count(len(items)-keep, noun))
}

// clip shortens a user's text to fit in a message.
func clip(text string) string {
	const most = 60
	if chars := []rune(text); len(chars) > most {
		return string(chars[:most]) + "…"
	}
	return text
}

// quote makes a user's text safe to show, control characters included.
func quote(text string) string { return strconv.Quote(clip(strings.TrimSpace(text))) }

func skippedNote(lines []string, subject string) string {
	quoted := make([]string, len(lines))
	for i, line := range lines {
		quoted[i] = quote(strings.TrimRight(line, ",;\t "))
	}
	return fmt.Sprintf("Left out %s as not part of the %s.", join(abridged(quoted, 2, "other line"), "and"), subject)
}
