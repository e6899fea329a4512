package notation

import (
	"errors"
	"regexp"
	"slices"
	"strings"
)

const packedGaps = "0_xX.*- "

var (
	packedDecimal = regexp.MustCompile(`(?i)^[\d_x.*-]+$`)
	packedHex     = regexp.MustCompile(`(?i)^[\da-f_x.*-]+$`)
	digitPairs    = regexp.MustCompile(`^(?:[0-6]\d){9,64}$`)
)

// isPacked reports whether a token could be values with nothing between them.
func (r *reader) isPacked(token string) bool {
	return packedDecimal.MatchString(token) || r.hex && packedHex.MatchString(token)
}

// unpack reads values written without separators, such as "123405786" or
// "123/4_5/786". It returns nil for any other rows.
func (r *reader) unpack(rows []string) ([][]string, error) {
	groups := r.packedGroups(rows)
	if side := strings.TrimSpace(rows[0]); groups == nil && len(rows) > 1 && (side == "3" || side == "4") {
		if groups = r.packedGroups(rows[1:]); groups != nil {
			r.stated = sizeOf(side, side)
		}
	}
	switch {
	case groups == nil:
		return nil, nil
	case len(groups) == 1 && digitPairs.MatchString(groups[0]):
		r.note("Every two digits were read as one tile.")
		return [][]string{regexp.MustCompile("..").FindAllString(groups[0], -1)}, nil
	case len(groups) == 2 && strings.TrimSpace(rows[0]) == groups[0]+" "+groups[1] &&
		!strings.ContainsAny(groups[0]+groups[1], packedGaps):
		return nil, errors.New("the space could be the gap or the end of a row: write the gap as 0 or _")
	}
	r.note("Each character was read as one tile.")
	cells := make([][]string, len(groups))
	for i, group := range groups {
		for _, char := range group {
			cells[i] = append(cells[i], strings.TrimSpace(string(char)))
		}
	}
	return cells, nil
}

// packedGroups returns a string of characters for each row, or a single one for
// a flat list.
func (r *reader) packedGroups(rows []string) []string {
	all := tokens(strings.Join(rows, " "))
	if slices.ContainsFunc(all, func(token string) bool { return !r.isPacked(token) }) {
		return nil
	}
	if len(all) == 1 {
		if len(all[0]) <= fewestTiles {
			return nil
		}
		if digits, found := strings.CutPrefix(strings.ToLower(all[0]), "0x"); found && (len(digits) == 9 || len(digits) >= 15) {
			return []string{digits}
		}
		return all
	}
	groups := all
	if len(rows) > 1 {
		groups = withSpaceAsGap(rows)
	}
	joined := strings.Join(groups, "")
	shortest := len(slices.MinFunc(groups, func(a, b string) int { return len(a) - len(b) }))
	switch {
	case len(groups) > 8 || len(all) > len(groups)+1 || shortest < 2 || strings.Count(joined, ".") > 1:
		return nil
	case len(joined) > 2*len(groups) && strings.Count(joined, "0") <= len(groups):
		return groups
	}
	// Pairs of digits are ordinary numbers, unless they use no character twice.
	chars := []byte(joined)
	slices.Sort(chars)
	if len(slices.Compact(chars)) == len(joined) && strings.ContainsAny(joined, packedGaps) {
		return groups
	}
	return nil
}

// withSpaceAsGap trims each row, but keeps a space that fills a row up to the
// width of the others.
func withSpaceAsGap(rows []string) []string {
	groups, width := make([]string, len(rows)), 0
	for i, row := range rows {
		groups[i] = strings.TrimFunc(row, isSeparator)
		width = max(width, len(groups[i]))
	}
	for i, row := range rows {
		if row = strings.Trim(row, "|"); len(row) == width && strings.Count(row, " ") == 1 {
			groups[i] = row
		}
	}
	return groups
}
