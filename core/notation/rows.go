package notation

import (
	"errors"
	"regexp"
	"slices"
	"strings"

	"slidewise/core"
)

var (
	tightHyphen  = regexp.MustCompile(`[\w*.]-(?:\b|[*.])`)
	spacedHyphen = regexp.MustCompile(`\w +- `)
	spacedDigits = regexp.MustCompile(`\d[ \t,]+\d`)
	chained      = regexp.MustCompile(`\d([._+]| ?-> ?)\d+([._+]| ?-> ?)\d`)
	rowBreak     = regexp.MustCompile(`[\])}][\s,;]*[\[({]| / |\\+`)
	blankCell    = regexp.MustCompile(`([,;|\t])["']? +["']?([,;|\t])`)
	ruled        = regexp.MustCompile(`^[-_=+*.~:|\s]*$`)
)

// cells cuts a board's lines into rows of cells. A flat list is one row.
func (r *reader) cells(lines []string) ([][]cell, error) {
	var rows []string
	for _, line := range withCommas(withoutRules(lines)) {
		rows = append(rows, splitRows(line)...)
	}
	if len(rows) == 0 || countDigits(strings.Join(rows, "")) == 0 {
		return nil, errors.New("the text holds no numbers: type the tiles row by row, with 0 or _ for the gap")
	}
	if len(rows) == 1 {
		rows = splitLoneLine(rows[0])
	}
	if len(rows) > 1 && len(tokens(rows[0])) == 1 && len(tokens(rows[1])) > core.MinSide {
		rows[0] = tokens(rows[0])[0] // a size, which a spreadsheet pads with empty cells
	}
	texts, err := r.unpack(rows)
	if err != nil {
		return nil, err
	}
	if texts == nil {
		texts = splitCells(rows)
	}
	cells := make([][]cell, len(texts))
	for i, row := range texts {
		for _, text := range row {
			cells[i] = append(cells[i], r.parseCell(text))
		}
	}
	return cells, nil
}

// withoutRules drops lines with no more than a dash or two. With one value a
// line, that is the gap instead.
func withoutRules(lines []string) []string {
	oneALine := len(lines) > fewestTiles && !slices.ContainsFunc(lines, func(line string) bool {
		return !ruled.MatchString(line) && (len(tokens(line)) > 1 || countDigits(line) > 3)
	})
	if oneALine {
		return lines
	}
	return slices.DeleteFunc(slices.Clone(lines), ruled.MatchString)
}

// withCommas replaces hyphens, dots and the like that stand between values, where
// they cannot be a gap, a minus sign or a decimal point.
func withCommas(lines []string) []string {
	text := strings.Join(lines, "\n")
	twice := func(pattern *regexp.Regexp) bool { return len(pattern.FindAllString(text, 2)) == 2 }
	switch links := chained.FindStringSubmatch(text); {
	case links != nil && links[1] == links[2]:
		text = strings.ReplaceAll(text, links[1], ",")
	case twice(tightHyphen), twice(spacedHyphen) && !spacedDigits.MatchString(text):
		text = strings.NewReplacer("---", ",-,", "-", ",").Replace(text)
	}
	return strings.Split(text, "\n")
}

// splitRows cuts a line at slashes and between bracketed lists, unless these
// part single values, as in "[4][ ][5]".
func splitRows(line string) []string {
	parts := strings.Split(rowBreak.ReplaceAllString(line, "/"), "/")
	if mostTokens(parts) > 1 {
		return withTokens(parts)
	}
	return withTokens([]string{strings.Join(parts, "|")})
}

// splitLoneLine finds the rows of a board on one line that has two kinds of
// separator, as in "1 2 3; 4 0 5". Commas and spaces are mixed too freely to
// mean rows unless the groups are equal.
func splitLoneLine(line string) []string {
	line = blankCell.ReplaceAllString(line, "$1$2") // its space parts no rows
	for _, separator := range []string{";", "|", ",", " "} {
		parts := withTokens(strings.Split(line, separator))
		most := mostTokens(parts)
		equal := most*len(parts) == len(tokens(line))
		if len(parts) > 1 && most > 1 && (equal || separator == ";" || separator == "|") {
			return parts
		}
	}
	return []string{line}
}

func withTokens(parts []string) []string {
	return slices.DeleteFunc(parts, func(part string) bool { return strings.TrimFunc(part, isSeparator) == "" })
}

func mostTokens(parts []string) (most int) {
	for _, part := range parts {
		most = max(most, len(tokens(part)))
	}
	return most
}
