package notation

import "regexp"

// clutter is what people write around values, but which could also be part of a
// board. It is cleared away only if the text is no board with it and a whole
// board without it.
var clutter = []struct {
	pattern     *regexp.Regexp
	replacement string
	note        string
}{
	{
		regexp.MustCompile(`(?m)^(.*\d.*?)[ \t]+(?:(?:--|;|%|<-*) ?\pL{3}.*|\([^()\n]*\pL{3}[^()\n]*\)[ \t]*|\pL{3}[\pL !?.,]*)$`), "$1",
		"The words after the numbers were left out.",
	},
	{regexp.MustCompile(`[*_]+(\d+)[*_]+`), "$1", "The marks around the numbers were left out."},
	{regexp.MustCompile(`(?m)(\d),0+([;\t]|$)`), "$1$2", "The commas were read as decimal commas."},
	{regexp.MustCompile(`(?m)^#([^#\n]*\d[^#\n]*)#$`), "|$1|", "The # signs were read as a frame."},
}

// read reads one board. If that fails, the error is about the text as written.
func read(text string, r reader) (Reading, error) {
	reading, err := readAsWritten(text, r)
	if err == nil || len(text) > maxContent || r.anyLabels {
		return reading, err // a goal has no set labels to confirm a second try
	}
	for _, c := range clutter {
		if !c.pattern.MatchString(text) {
			continue
		}
		r.notes = []string{c.note}
		if cleared, err := readAsWritten(c.pattern.ReplaceAllString(text, c.replacement), r); err == nil {
			return cleared, nil
		}
	}
	return Reading{}, err
}
