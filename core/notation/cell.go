package notation

import (
	"math"
	"regexp"
	"strconv"
	"strings"
	"unicode"
)

type cellKind uint8

const (
	absentCell cellKind = iota // the text ended before this cell
	numberCell
	markCell // a gap written other than as 0
	wordCell
)

// cell is one value of the text.
type cell struct {
	kind   cellKind
	number int
	text   string
}

func (c cell) isNumber() bool     { return c.kind == numberCell }
func (c cell) is(number int) bool { return c.isNumber() && c.number == number }

var (
	gapMark = regexp.MustCompile(`(?i)^(?:_*|x+|\.+|\*+|-+|\?|-0?1(?:\.0*)?|none|null|nil|blank|empty|gap|space|hole|b|e)$`)
	// These may as well be a broken tile, so they are the gap only if nothing else is.
	doubtfulGap = regexp.MustCompile(`(?i)^(?:\D|nan|na|undefined)$`)
	// Spreadsheets and numeric libraries write 12 as 12.0, 12. or 1.2E+01.
	decimal = regexp.MustCompile(`(?i)^[-+]?\d+(?:\.\d*)?(?:e[-+]\d+)?$`)
	hexCell = regexp.MustCompile(`(?i)^(?:0x)?0?([0-9a-f])$`)
)

func (r *reader) parseCell(text string) cell {
	if match := hexCell.FindStringSubmatch(text); r.hex && match != nil {
		value, _ := strconv.ParseInt(match[1], 16, 0)
		return cell{numberCell, int(value), text}
	}
	if gapMark.MatchString(text) {
		return cell{kind: markCell, text: text}
	}
	if decimal.MatchString(text) {
		if value, _ := strconv.ParseFloat(text, 64); value == math.Trunc(value) {
			return cell{numberCell, int(max(-1e9, min(value, 1e9))), text}
		}
	}
	return cell{kind: wordCell, text: rearm.Replace(text)}
}

func isSeparator(r rune) bool {
	return unicode.IsSpace(r) || strings.ContainsRune(",;|/\\:&[](){}<>\"'`", r)
}

func tokens(text string) []string { return strings.FieldsFunc(text, isSeparator) }
