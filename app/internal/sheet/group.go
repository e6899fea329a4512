package sheet

import (
	"fmt"
	"slices"

	"slidewise/core"
	"slidewise/core/solve"
)

// line is a row of steps on a card.
type line struct {
	stage  string // the name to print above it, if any
	number int    // of its first step, from 1
	steps  []core.Step
}

// group is the lines of one card.
type group []line

// groups divides the route into cards. Short stages share one, but a stage is
// split only if it is too long for a card of its own.
func (p *printer) groups() (groups []group) {
	steps, number := p.Route.Steps(p.Puzzle.Start(), p.Style.Metric), 1
	end := 0
	// The nameless last stage takes whatever the named ones leave.
	for _, stage := range append(slices.Clip(p.Stages), solve.Stage{Moves: len(p.Route)}) {
		end += stage.Moves
		var lines group
		own := slices.IndexFunc(steps, func(step core.Step) bool { return step.First >= end })
		if own < 0 {
			own = len(steps)
		}
		for chunk := range slices.Chunk(steps[:own], p.stepsPerLine()) {
			lines = append(lines, line{number: number, steps: chunk})
			number += len(chunk)
		}
		steps = steps[own:]
		for part := range slices.Chunk(lines, p.lines) {
			part[0].stage = stage.Name
			if last := len(groups) - 1; last >= 0 && len(groups[last])+len(part) <= p.lines {
				groups[last] = append(groups[last], part...)
			} else {
				groups = append(groups, part)
			}
		}
	}
	return groups
}

func (g group) firstMove() int { return g[0].steps[0].First }

func (g group) endMove() int {
	last := g[len(g)-1].steps
	return last[len(last)-1].End()
}

func (g group) title(metric core.Metric) string {
	unit, end := "Move", g[len(g)-1]
	if metric == core.Clicks {
		unit = "Click"
	}
	first, last := g[0].number, end.number+len(end.steps)-1
	if first == last {
		return fmt.Sprintf("%s %d", unit, first)
	}
	return fmt.Sprintf("%ss %d–%d", unit, first, last)
}

func (g group) height(lineHeight float64) float64 {
	height := headingHeight - 2.0 // nothing follows the last line
	for _, l := range g {
		height += lineHeight
		if l.stage != "" {
			height += stageHeight
		}
	}
	return height
}
