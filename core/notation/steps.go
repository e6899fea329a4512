package notation

import (
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"slidewise/core"
)

// writtenRoute is what a text says, before it meets a board.
type writtenRoute struct {
	steps     []writtenStep
	metric    core.Metric // zero if the text does not say
	direction Direction   // zero if the text does not say
	notes     []string
}

// writtenStep names a tile, a way, or both.
type writtenStep struct {
	tile            int
	way             core.Move
	hasTile, hasWay bool
	whose           Direction // zero if the step does not say
	count           int       // the tiles moved; zero if the step does not say
}

func (s writtenStep) isBareWay() bool  { return !s.hasTile && s.whose == "" }
func (s writtenStep) isBareTile() bool { return !s.hasWay }

const (
	verbPattern  = `(?:(?:slide|move|push|click|tap) +)?(?:the +)?`
	gapPattern   = `(?:gap|blank|space|hole|empty(?: cell| space)?)`
	wayPattern   = `(?:to the +)?(?P<way>(?:up|down|left|right)(?:wards?)?\b|[↑↓←→⬆⬇⬅➡])`
	countPattern = `(?: *x? *(?P<count>[1-9]\d*)(?: +(?:cells?|tiles?|times)\b)?)?`
)

// The forms of a step, tried in order.
var (
	letterStep = regexp.MustCompile(`^(?P<way>[udlr])(?P<count>[1-9]\d*)?`)
	stepForms  = []*regexp.Regexp{
		regexp.MustCompile(`^` + verbPattern + `(?:tile +)?(?P<tile>\d+)\b(?:[ \t,]*` + wayPattern + `(?: *\((?P<count>[1-9]\d*) tiles?\))?)?`),
		regexp.MustCompile(`^` + verbPattern + `(?:(?P<gap>` + gapPattern + `) +)?` + wayPattern + countPattern),
	}
)

var (
	letterWord  = regexp.MustCompile(`^(?:[udlr](?:[1-9]\d*)?)+\b`)
	stepNumber  = regexp.MustCompile(`^\s*(?:(?:(?:step|move) +)?\d+[.):]|step \d+(?: -)?)\s+|\b\d+[.)] +(slide|move)`)
	firstStep   = regexp.MustCompile(`(?m)^\s*1[.)] `)
	routeLabel  = regexp.MustCompile(`^\s*(?:solution|route|path|moves|steps|tiles|(?:tile|` + gapPattern + `) moves)\s*[:=]`)
	routeLength = regexp.MustCompile(`^\s*(?:\d+ (move|click|step)s?\b|(?:moves|steps)\s*[:=]\s*\d+\s*$)`)
	lengthAside = regexp.MustCompile(`\(\d+ (?:moves|steps)\)`)
	// Arrows that only part the steps, as in "4 → 5 → 6".
	arrowChain = regexp.MustCompile(`^[^↑↓←→]*\w(?: *→ *\w+)+\s*$`)
	// Two letters or more of a word such as "llx", ahead of its mistake.
	goodLetters = regexp.MustCompile(`^(?:[udlr](?:[1-9]\d*)?){2,}`)
	countOrTile = regexp.MustCompile(`^(?:\d+[udlr]+)+\b`)
	caption     = regexp.MustCompile(`^\W*\pL{3}`)
	moveLike    = regexp.MustCompile(`^\W*(?:[udlr]{2}|(?:slide|move|push|click|tap|up|down|left|right|gap|blank|tile)\b)|\d (?:up|down|left|right)\s*$`)
	saysGap     = regexp.MustCompile(`\b` + gapPattern + `(?: moves|'s direction)`)
	saysTile    = regexp.MustCompile(`\btile(?: slides| moves|'s direction)`)
)

var errCountOrTile = errors.New(`the numbers between the directions could be tiles or counts: write a count as in R2, and a tile as in "2 right"`)

func parseRoute(text string) (writtenRoute, error) {
	var route writtenRoute
	var answer struct{ Moves *string }
	if json.Unmarshal([]byte(text), &answer) == nil && answer.Moves != nil {
		route.direction = OfTile
		return route, route.scan(strings.ToLower(*answer.Moves))
	}
	var skipped []string
	hasLegend, numbered := false, firstStep.MatchString(text)
	for original := range strings.Lines(text) {
		line := strings.ToLower(original)
		route.readDirection(line)
		line = lengthAside.ReplaceAllString(comment.ReplaceAllString(line, ""), "")
		if arrowChain.MatchString(line) {
			line = strings.ReplaceAll(line, "→", ",")
		}
		if match := routeLength.FindStringSubmatch(line); match != nil {
			hasLegend = true
			route.metric = map[string]core.Metric{"move": core.Tiles, "click": core.Clicks}[match[1]]
			_, line, _ = strings.Cut(strings.TrimPrefix(line, match[0]), ":") // as in "3 moves: LLU"
		}
		before := len(route.steps)
		err := route.scan(stepNumber.ReplaceAllString(routeLabel.ReplaceAllString(line, ""), "$1"))
		if err == nil {
			continue
		}
		if !isCaption(line, numbered) {
			return route, err
		}
		route.steps, skipped = route.steps[:before], append(skipped, original)
	}
	switch {
	case len(route.steps) == 0 && (!hasLegend || skipped != nil):
		return route, errors.New(`the text holds no moves: write them as "Slide 9 left", as tile numbers, or as letters such as R2D3`)
	case slices.ContainsFunc(route.steps, writtenStep.isBareWay) && slices.ContainsFunc(route.steps, writtenStep.isBareTile):
		return route, errCountOrTile
	case skipped != nil:
		route.notes = []string{skippedNote(skipped, "route")}
	}
	return route, nil
}

// isCaption tells a title or a stage's name from a mistyped move.
func isCaption(line string, stepsAreNumbered bool) bool {
	if stepsAreNumbered {
		return !stepNumber.MatchString(line)
	}
	return caption.MatchString(line) && !moveLike.MatchString(line) && !routeLabel.MatchString(line)
}

func (w *writtenRoute) readDirection(line string) {
	if saysGap.MatchString(line) {
		w.direction = OfGap
	} else if saysTile.MatchString(line) {
		w.direction = OfTile
	}
}

// scan adds the steps of one line.
func (w *writtenRoute) scan(line string) error {
	for {
		line = strings.TrimLeftFunc(line, func(r rune) bool { return isSeparator(r) || strings.ContainsRune(".-*_", r) })
		if line == "" {
			return nil
		}
		length := w.scanStep(line)
		if length == 0 {
			return w.unreadable(line)
		}
		line = line[length:]
	}
}

// unreadable names the move at which a line stops making sense.
func (w *writtenRoute) unreadable(line string) error {
	if countOrTile.MatchString(line) {
		return errCountOrTile
	}
	good := goodLetters.FindString(line)
	w.scanStep(good)
	return fmt.Errorf("move %d cannot be read: %s is not a tile number or a direction", len(w.steps)+1, quote(tokens(line)[0][len(good):]))
}

// scanStep reads a step, or a word of letters, and returns its length in bytes.
func (w *writtenRoute) scanStep(line string) int {
	for _, filler := range []string{"then ", "and "} {
		if strings.HasPrefix(line, filler) {
			return len(filler)
		}
	}
	if word := letterWord.FindString(line); word != "" {
		for rest := word; rest != ""; {
			rest = rest[w.match(letterStep, rest):]
		}
		return len(word)
	}
	for _, form := range stepForms {
		if length := w.match(form, line); length > 0 {
			return length
		}
	}
	return 0
}

// match adds the step that a form finds at the start of a text, and returns its
// length in bytes.
func (w *writtenRoute) match(form *regexp.Regexp, text string) int {
	groups := form.FindStringSubmatch(text)
	if groups == nil {
		return 0
	}
	var step writtenStep
	for i, name := range form.SubexpNames() {
		switch group := groups[i]; {
		case group == "":
		case name == "tile":
			step.tile, step.hasTile = atoi(group), true
		case name == "way":
			step.way, step.hasWay = wayOf(group), true
		case name == "gap":
			step.whose = OfGap
		case name == "count":
			step.count = atoi(group)
		}
	}
	w.steps = append(w.steps, step)
	return len(groups[0])
}

// wayOf reads a direction's name, its first letter or its arrow.
func wayOf(name string) core.Move {
	moves := core.Moves()
	return moves[slices.Index([]rune("udlr↑↓←→⬆⬇⬅➡"), []rune(name)[0])%len(moves)]
}
