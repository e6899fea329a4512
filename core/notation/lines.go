package notation

import (
	"cmp"
	"errors"
	"regexp"
	"slices"
	"strings"
	"unicode"
)

// maxContent is many times what the largest board takes, even drawn as a grid.
// It keeps a wrong file from holding up the window.
const maxContent = 32 << 10

var (
	comment = regexp.MustCompile(`(?m)(?s:/\*.*?\*/)|(?:#|//|^[ \t]*%).*`)
	// What a spreadsheet shows in a broken cell is neither a comment nor two rows.
	brokenCell = regexp.MustCompile(`(?i)#(?:div/0!|[a-z]+[!?])|#?\bn/a\b`)
	disarm     = strings.NewReplacer("#", "＃", "/", "∕")
	rearm      = strings.NewReplacer("＃", "#", "∕", "/")
	hashAsGap  = regexp.MustCompile(`(?m)^[^\pL#\n]*(?:\d[^\pL#\n]*#|#[ \t,;|]+\d)[^\pL#\n]*$`)
	anyGap     = regexp.MustCompile(`(?i)\b(?:0+|x+)\b|[_*]`)

	innerList  = regexp.MustCompile(`[\[({][^\[\](){}]*[\])}]`)
	nestedList = regexp.MustCompile(`[\[({]\s*[\[({]`)
	listStart  = regexp.MustCompile(`^\s*[\[({]`)
	// The code around a list: "np.array(", "new int[][]{" and ", dtype=int".
	code = regexp.MustCompile(`(?:new |(?:\[\d*\])+)?\pL[\w.!]*(?:\[\])*([\[({]\s*(?:[\[({]|-?\d+[, ]))|,\s*dtype=[\w.]+`)
	// A table in HTML or LaTeX.
	tableTag = regexp.MustCompile(`\s*</?(?:table|tbody|tr|td)\b[^<>]*>\s*|\\(?:begin|end)(?:\{[\w|]+\})+|\\hline`)
	tagMeans = map[string]string{"</td>": "\t", "</tr>": "\n"}

	lineLabel = regexp.MustCompile(`^[^:=]*\pL[^:=]*:?[:=]|^\s*\d+[:)]\s`)
	boardName = regexp.MustCompile(`(?i)^\W*(?:board|puzzle|start|initial|state|tiles|grid|scramble|goal|solve)\b`)
	rowName   = regexp.MustCompile(`(?i)^\s*(?:row\b|\d)`)
	titleWord = regexp.MustCompile(`(?i)^\W*(?:\d+\W)?(?:level|puzzle|stage|board|game|round|day|test|case|example|problem|size)\b|^-- \pL{3}|=`)
	sentence  = regexp.MustCompile(`^\s*(?:\pL[\pL'?!,.]+ ){2,}`)
	year      = regexp.MustCompile(`\b(?:19|20)\d\d\b`)
	date      = regexp.MustCompile(`\b(?:(?:19|20)\d\d[-/.]\d\d?[-/.]\d\d?|\d\d?[-/.]\d\d?[-/.](?:19|20)\d\d)\b`)
	// Lines that say nothing about the board: a code fence, a separator's name,
	// a horizontal line.
	markup = regexp.MustCompile("^\\s*(?:```\\w*|sep=.|[\\s|:/\\\\]*(?:[-_=+*.~][\\s|:]*){3,}[/\\\\]?)\\s*$")

	hexLine    = regexp.MustCompile(`(?i)^[^\pL+]*(?:[a-fx][^\pL+]*)*$`)
	hexLetter  = regexp.MustCompile(`(?i)[a-f]`)
	hexGap     = regexp.MustCompile(`(?i)[0_x.*-]`)
	tenOrAbove = regexp.MustCompile(`\b1[0-6]\b`)
)

// contentLines returns the lines that say something, without comments and code.
func contentLines(text string) ([]string, error) {
	text = brokenCell.ReplaceAllStringFunc(text, disarm.Replace)
	if strings.Count(text, "#") == 1 && hashAsGap.MatchString(text) && !anyGap.MatchString(text) {
		text = strings.Replace(text, "#", "_", 1)
	}
	text = comment.ReplaceAllString(text, "")
	if contentLength(text) > maxContent {
		return nil, errors.New("the text is far too long for one board: the largest has 256 values")
	}
	text = tableTag.ReplaceAllStringFunc(text, func(tag string) string { return tagMeans[strings.TrimSpace(tag)] })
	text = code.ReplaceAllString(strings.ReplaceAll(text, `\n`, "\n"), "$1")
	if nestedList.MatchString(text) && len(innerList.FindAllString(text, 2)) == 2 {
		// Each inner list is a row, however it is spread over lines.
		text = innerList.ReplaceAllStringFunc(text, func(row string) string { return strings.ReplaceAll(row, "\n", " ") })
	}
	return slices.DeleteFunc(withTokens(strings.Split(text, "\n")), markup.MatchString), nil
}

// contentLength leaves out the empty lines and cells that pad a spreadsheet.
func contentLength(text string) (length int) {
	for line := range strings.Lines(text) {
		length += len(strings.TrimFunc(line, isSeparator))
	}
	return length
}

// usesHex tells hex digits from column letters and from a "b" for "blank".
func usesHex(lines []string) bool {
	var values strings.Builder
	mixed := false
	for _, line := range lines {
		line = line[len(lineLabel.FindString(line)):]
		if hexLine.MatchString(line) {
			values.WriteString(line + "\n")
			mixed = mixed || countDigits(line) > 0 && len(hexLetter.FindAllString(line, 2)) == 2
		}
	}
	text := values.String()
	goesPastNine := strings.Contains(text, "9") && hexLetter.MatchString(text) && hexGap.MatchString(text)
	return (mixed || goesPastNine) && !tenOrAbove.MatchString(text)
}

// withoutCaptions drops the words above and below the board, and the labels in
// front of its lines. A row with a mistyped value stays, to be reported.
func (r *reader) withoutCaptions(lines []string) []string {
	widest := 0
	for i, line := range lines {
		lines[i] = r.withoutLabel(line)
		if values, words := r.tally(lines[i]); values > words && !date.MatchString(line) {
			widest = max(widest, values)
		}
	}
	lines = withTokens(lines)
	first := slices.IndexFunc(lines, func(line string) bool { return r.isRow(line, widest) })
	if first < 0 {
		return lines
	}
	end := len(lines)
	for !r.isRow(lines[end-1], widest) {
		end--
	}
	r.findSize(strings.Join(lines[:first], "\n"))
	if skipped := slices.Concat(lines[:first], lines[end:]); len(skipped) > 0 {
		r.notes = append(r.notes, skippedNote(skipped, "board"))
	}
	return lines[first:end]
}

// withoutLabel blanks the "board =" or "Row 1:" in front of values, keeping the
// columns. A line such as "Moves: 31" stays as it is.
func (r *reader) withoutLabel(line string) string {
	label := cmp.Or(lineLabel.FindString(line), sentence.FindString(line), boardName.FindString(line))
	rest := line[len(label):]
	values, words := r.tally(rest)
	if label == "" || words > 0 && values <= words || date.MatchString(rest) {
		return line
	}
	named, punctuated := boardName.MatchString(label), strings.ContainsAny(label, ":=)")
	switch {
	case values > fewestTiles, punctuated && rowName.MatchString(label):
	case named && (countDigits(rest) > 4 || punctuated && values > 1):
	case punctuated && (values == 0 || listStart.MatchString(rest)):
	default:
		return line
	}
	r.findSize(label)
	return strings.Repeat(" ", len(label)) + rest
}

// isRow reports whether a line belongs to a board whose fullest line has widest
// values.
func (r *reader) isRow(line string, widest int) bool {
	values, words := r.tally(line)
	switch {
	case date.MatchString(line):
		return false
	case words == 0, sizeAlone.MatchString(line):
		return true
	case lineLabel.MatchString(line), titleWord.MatchString(line), year.MatchString(line):
		return false
	case unicode.IsDigit(rune(strings.TrimLeftFunc(line, isSeparator)[0])) && values >= words:
		return values > words || values+words == widest && !sizeInTitle.MatchString(line)
	}
	return values > words && values+words >= widest
}

// tally counts the tokens of a line that could be on a board, and the others.
func (r *reader) tally(line string) (values, words int) {
	for _, token := range tokens(line) {
		if r.parseCell(token).kind != wordCell || r.isPacked(token) {
			values++
		} else {
			words++
		}
	}
	return values, words
}
