// Package sheet writes a route as a PDF to print and follow: the start and the
// goal, then the moves in groups, each with the board that it leaves.
//
// All lengths are in millimetres.
package sheet

import (
	"fmt"
	"image"
	"io"

	"slidewise/core"
	"slidewise/core/notation"
	"slidewise/core/solve"
)

// Sheet is what gets printed.
type Sheet struct {
	Puzzle core.Puzzle
	Route  core.Route
	Style  notation.Style // its Form is not used
	Stages []solve.Stage  // none, or enough to cover the route
	Pieces []image.Image  // a picture's pieces by goal cell; nil for numbers
}

// The page is A4, with a foot deep enough to print on US Letter too.
const (
	margin       = 14.0
	contentWidth = 210 - 2*margin
	contentEnd   = 267.0
	spacing      = 4.0 // between cards, and inside their edges
)

// Write replays the route and writes the PDF.
func Write(w io.Writer, s Sheet) error {
	if _, err := s.Puzzle.Follow(s.Route); err != nil {
		return err
	}
	if s.Pieces != nil && len(s.Pieces) != s.Puzzle.Size().Cells() {
		return fmt.Errorf("%d pieces do not fit a %v board", len(s.Pieces), s.Puzzle.Size())
	}
	s.Style.Form = notation.Words
	p := &printer{Sheet: s, pen: newPen(), format: formatFor(s.Puzzle.Size(), s.Pieces != nil), tileShape: 1}
	if err := p.embedPieces(); err != nil {
		return err
	}
	p.pdf.SetTitle(p.title(), true)
	p.pdf.SetFooterFunc(p.footer)
	p.pdf.AddPage()
	p.cards(p.opening())
	return p.pdf.Output(w)
}

type printer struct {
	Sheet
	pen
	format
	tileShape float64 // a tile's width over its height
}

func (p *printer) title() string {
	return fmt.Sprintf("%d × %d sliding puzzle", p.Puzzle.Size().Cols, p.Puzzle.Size().Rows)
}

func (p *printer) footer() {
	line := box{margin, contentEnd + 3, contentWidth, 4}
	p.text(line, "L", font{size: 7.5, colour: muted}, "Slidewise  ·  "+p.Style.Legend(p.Route))
	p.text(line, "R", font{size: 7.5, colour: muted}, fmt.Sprint("Page ", p.pdf.PageNo()))
}

// opening draws the title, the start and the goal, and returns where they end.
func (p *printer) opening() (bottom float64) {
	p.text(box{margin, margin, contentWidth, 10}, "L", font{size: 22, bold: true, colour: ink}, p.title())
	p.text(box{margin, margin + 11, contentWidth, 5}, "L", font{size: 10.5, colour: ink}, p.Style.Legend(p.Route))
	p.text(box{margin, margin + 16.5, contentWidth, 5}, "L", font{size: 9, colour: muted}, p.instructions())

	const top = margin + 26
	width, height := p.boardExtent(min(1.5*p.boardSide+8, (contentWidth-16)/2))
	start, goal := box{margin, top + 6, width, height}, box{margin + width + 16, top + 6, width, height}
	p.text(box{start.x, top, width, 5}, "L", heading, "Start")
	p.text(box{goal.x, top, width, 5}, "L", heading, "Goal")
	p.board(start, p.Puzzle.Start())
	p.board(goal, p.Puzzle.Goal())
	p.arrow(start.x+width+8, start.y+height/2, 6, core.Right, muted)
	return start.y + height + 2*spacing
}

func (p *printer) instructions() string {
	if len(p.Route) == 0 {
		return "There is nothing to move."
	}
	text := "Read each line from the left, and check your board after each group."
	if p.Style.Metric == core.Clicks {
		text += " ×3 means that three tiles slide together."
	}
	return text
}
