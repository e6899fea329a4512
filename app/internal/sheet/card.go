package sheet

import (
	"fmt"
	"slices"
	"strconv"

	"slidewise/core"
)

const (
	headingHeight = 5.5
	stageHeight   = 4.5
	indent        = 7.0 // for the number in front of a line
	arrowWidth    = 3.8 // of the part of a step that holds its arrow
	stepSpacing   = 1.1
)

// format is the shape of the cards, which grow with the board to keep it legible.
type format struct {
	columns   int // cards side by side
	lines     int // in a card
	boardSide float64
	tileSide  float64 // in a step
}

func formatFor(size core.Size, pictures bool) format {
	side := float64(max(size.Cols, size.Rows))
	switch {
	case pictures:
		boardSide := min(max(9*side, 40), 70)
		return format{columns: 1, lines: int(boardSide / 13), boardSide: boardSide, tileSide: 10}
	case side <= 5:
		return format{columns: 2, lines: 3, boardSide: 29, tileSide: 5.8}
	}
	boardSide := min(max(5*side, 38), 70)
	return format{columns: 1, lines: int(boardSide / 9.5), boardSide: boardSide, tileSide: 6}
}

func (f format) cardWidth() float64  { return (contentWidth+spacing)/float64(f.columns) - spacing }
func (f format) textWidth() float64  { return f.cardWidth() - 2*spacing - f.boardSide - 2 }
func (f format) stepWidth() float64  { return f.tileSide + arrowWidth + stepSpacing }
func (f format) lineHeight() float64 { return f.tileSide + 2 }
func (f format) stepsPerLine() int   { return int((f.textWidth() - indent) / f.stepWidth()) }

// cards draws every group, from a height on the first page.
func (p *printer) cards(top float64) {
	reached := p.Puzzle.Start()
	_, boardHeight := p.boardExtent(p.boardSide)
	for row := range slices.Chunk(p.groups(), p.columns) {
		height := boardHeight
		for _, g := range row {
			height = max(height, g.height(p.lineHeight()))
		}
		height += 2 * spacing
		if top+height > contentEnd {
			p.pdf.AddPage()
			top = margin
		}
		for i, g := range row {
			reached, _ = reached.Follow(p.Route[g.firstMove():g.endMove()]) // Write has replayed it
			p.card(box{margin + float64(i)*(p.cardWidth()+spacing), top, p.cardWidth(), height}, g, reached)
		}
		top += height + spacing
	}
}

func (p *printer) card(card box, g group, reached core.Board) {
	p.outline(card, 2.5)
	inner := card.inset(spacing)
	width, height := p.boardExtent(p.boardSide)
	p.board(box{inner.x + inner.w - width, inner.y, width, height}, reached)

	x, y := inner.x, inner.y
	p.text(box{x, y - 1, p.textWidth(), headingHeight}, "L", heading, g.title(p.Style.Metric))
	y += headingHeight
	for _, l := range g {
		if l.stage != "" {
			p.text(box{x, y - 1, p.textWidth(), stageHeight}, "L", font{size: 8, bold: true, colour: blue}, l.stage)
			y += stageHeight
		}
		p.text(box{x, y, indent - 1, p.tileSide}, "L", font{size: 6.5, colour: muted}, strconv.Itoa(l.number))
		for i, step := range l.steps {
			p.step(x+indent+float64(i)*p.stepWidth(), y, step)
		}
		y += p.lineHeight()
	}
}

// step draws the tile to push and its arrow on one chip.
func (p *printer) step(x, y float64, step core.Step) {
	side := p.tileSide
	p.fill(box{x, y, side + arrowWidth, side}, 1.2, chipTile.fill)
	width, height := fit(p.tileShape, side)
	p.tile(box{x + (side-width)/2, y + (side-height)/2, width, height}, step.Pushed(), chipTile)
	x, y = x+side+arrowWidth/2-0.2, y+side/2
	if len(step.Labels) > 1 {
		p.text(box{x - 1.8, y + 0.6, 3.6, 2.2}, "C", font{size: 6, bold: true, colour: ink}, fmt.Sprint("×", len(step.Labels)))
		y -= 1.1
	}
	p.arrow(x, y, 2.8, p.Style.Direction.Way(step.Move), ink)
}
