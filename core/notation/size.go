package notation

import (
	"cmp"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"slidewise/core"
)

var (
	sizeAlone = regexp.MustCompile(`(?i)^\s*(\d{1,6})(?:\s*(?:x|\*|by)\s*(\d{1,6}))?\s*$`)
	// A size on a line of its own, or ahead of the values as in "4x4:1,2,3".
	sizeFirst   = regexp.MustCompile(`(?i)^\s*[\[(]?([1-9]\d?)(?: ?(?:x|\*|by) ?([1-9]\d?)[\])\s,;:]*$|x([1-9]\d?)[\])\s,;:]+)`)
	sizeInTitle = regexp.MustCompile(`(?i)\b([1-9]\d?) ?(?:x|by) ?([1-9]\d?)\b`)
	sideInTitle = regexp.MustCompile(`(?i)\b(\d+) (rows|col(?:umn)?s)\b|\b(rows|height|col(?:umn)?s|width)[ :=]+(\d+)`)
)

// ParseSize reads columns by rows, such as "4x3". "4" means "4x4".
func ParseSize(text string) (core.Size, error) {
	match := sizeAlone.FindStringSubmatch(strings.Map(plain, text))
	if match == nil {
		return core.Size{}, fmt.Errorf("%s is not a size: write columns by rows, such as 4x3, or 4 for 4x4", quote(text))
	}
	size := sizeOf(match[1], cmp.Or(match[2], match[1]))
	if err := size.Validate(); err != nil {
		return core.Size{}, err
	}
	return size, nil
}

// cutSize takes a size such as "4x3" from the start of a board's lines.
func cutSize(lines []string) (size core.Size, rest []string, found bool) {
	if len(lines) == 0 {
		return size, nil, false
	}
	match := sizeFirst.FindStringSubmatch(lines[0])
	if match == nil {
		return size, nil, false
	}
	rest = append([]string{lines[0][len(match[0]):]}, lines[1:]...)
	return sizeOf(match[1], match[2]+match[3]), rest, true
}

// findSize remembers the size in a caption such as "Puzzle 3 (4x3)" or
// "3 rows, 4 columns".
func (r *reader) findSize(caption string) {
	var named core.Size
	for _, match := range sideInTitle.FindAllStringSubmatch(caption, -1) {
		length := atoi(match[1] + match[4])
		if name := strings.ToLower(match[2] + match[3]); name == "rows" || name == "height" {
			named.Rows = length
		} else {
			named.Cols = length
		}
	}
	if named.Cells() > 0 {
		r.stated = named
	} else if match := sizeInTitle.FindStringSubmatch(caption); match != nil {
		r.stated = sizeOf(match[1], match[2])
	}
}

func sizeOf(cols, rows string) core.Size { return core.Size{Cols: atoi(cols), Rows: atoi(rows)} }

func turned(size core.Size) core.Size { return core.Size{Cols: size.Rows, Rows: size.Cols} }

// atoi reads digits that a pattern has matched. No digits give 0, and too many
// give the largest int.
func atoi(digits string) int {
	n, _ := strconv.Atoi(digits)
	return n
}
