package learnscreen

import (
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"slidewise/app/learn"
	"slidewise/core"
	"slidewise/ui/internal/boardview"
	"slidewise/ui/internal/kit"
	"slidewise/ui/internal/look"
	"slidewise/ui/internal/routeview"
)

// coachHeight fits the longest advice, so that the list below stays put.
const coachHeight = 186

// coachCard shows the aim, a warning or the finish.
func (p *practice) coachCard() fyne.CanvasObject {
	warning := func() bool { return p.Advice().Warning }
	return kit.Height(coachHeight, container.NewStack(
		p.When(func() bool { return !p.Done() && !warning() },
			p.advice(look.AccentSoft, look.Link, func() string { return "Working on " + p.Advice().Layer })),
		p.When(warning, p.advice(look.WarnSoft, look.Warn, func() string { return "Careful" })),
		p.When(p.Done, p.finish()),
	))
}

func (p *practice) advice(fill, ink look.Colour, eyebrow func() string) fyne.CanvasObject {
	var step core.Step
	var shown bool
	p.Bind(func() { step, shown = p.nextMove() })
	move := p.Text(kit.Heading, func() string {
		if !shown {
			return ""
		}
		return fmt.Sprintf("Slide %s %v", p.face().Name(step.Pushed()), step.Move)
	})
	key := p.Text(kit.Caption, func() string { return boardview.KeysFor(step.Move, p.moveFor) })
	arrow := routeview.Arrow(p.View, 30, func() fyne.Resource { return look.Arrow(step.Move) })
	return kit.TintedCard(fill,
		kit.Grow(kit.Column(4,
			p.Text(kit.Eyebrow.In(ink), eyebrow),
			p.Text(headline, func() string { return p.Advice().Title }),
			p.Paragraph(kit.Body, func() string { return p.Advice().How }),
		)),
		p.When(move.Visible, kit.Row(10, arrow, move, kit.Spacer(), key)),
	)
}

var headline = kit.Style{Size: 19, Colour: look.Ink, Bold: true}

func (p *practice) finish() fyne.CanvasObject {
	return kit.TintedCard(look.GoodSoft, kit.Column(4,
		kit.NewText(kit.Eyebrow.In(look.Good), "Well done"),
		p.Text(headline, func() string {
			if p.Puzzle().Solved() {
				return "Solved in " + p.counter()
			}
			return "Top row done in " + p.counter()
		}),
		p.Paragraph(kit.Body, p.whatNext),
	))
}

func (p *practice) whatNext() string {
	drills := learn.Drills()
	switch now := p.Drill(); {
	case p.ShowsMoves():
		return "When the steps feel familiar, turn off “Show each move” and find the moves for each aim yourself."
	case now != learn.OwnBoard && drills[now].Step > 0 && drills[now+1].Step > 0:
		return fmt.Sprintf("Deal again until it takes no thought. Then go on to step %d in the list.", drills[now+1].Step)
	}
	return "Deal again, or try a game against the clock in Play."
}
