package learnscreen

import (
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"slidewise/app/learn"
	"slidewise/core"
	"slidewise/ui/internal/boardview"
	"slidewise/ui/internal/kit"
	"slidewise/ui/internal/look"
)

// practice is the half of the screen where the player moves and the coach talks.
type practice struct {
	*kit.View
	*learn.Practice
	moveFor func(key core.Move) core.Move

	deal, again, obey, showMoves, ownBoard *kit.Action
}

func newPractice(v *kit.View, course *learn.Course, links Links) *practice {
	p := &practice{View: v, Practice: &course.Practice, moveFor: links.MoveFor}
	p.deal = &kit.Action{Label: "New deal", Keys: kit.Press(fyne.KeyN), Do: func() { p.Deal(max(0, p.Drill())) }}
	p.again = &kit.Action{Label: "Deal again", Keys: kit.Enter(), Enabled: p.Done, Do: p.deal.Do}
	p.obey = &kit.Action{
		Label: "Make the move", Tip: "Let the coach make the next move", Keys: kit.Press(fyne.KeySpace),
		Enabled: func() bool { return !p.Done() }, Do: p.Obey,
	}
	p.showMoves = &kit.Action{
		Label: "Show each move", Tip: "Turn this off to be told only the aim", Keys: kit.Press(fyne.KeyM),
		Checked: p.ShowsMoves, Do: func() { p.ShowMoves(!p.ShowsMoves()) },
	}
	p.ownBoard = &kit.Action{Label: "Coach my board", Menu: func() []*kit.Action {
		return []*kit.Action{
			{Label: "The board in Solver", Do: func() { links.Coach(links.SolverBoard()) }},
			{Label: "The game in Play", Do: func() { links.Coach(links.GameBoard()) }},
		}
	}}
	return p
}

func (p *practice) actions() []*kit.Action {
	return append(boardview.SlideActions(p.moveFor, p.Slide), p.obey, p.showMoves, p.deal, p.again)
}

func (p *practice) content() fyne.CanvasObject {
	board := boardview.New(p.View, p.scene)
	board.OnTap = func(cell int) { p.Slide(p.Puzzle().Start().Push(cell)) }
	below := kit.Row(look.Gap, p.Toggle(p.showMoves), kit.Spacer(), kit.Padded(4, 0, p.Text(kit.Strong, p.counter)))
	unfinished := func() bool { return !p.Done() }
	buttons := container.NewStack(
		p.When(unfinished, kit.Halves(p.Button(p.deal), p.PrimaryButton(p.obey))),
		p.When(p.Done, p.PrimaryButton(p.again)),
	)
	return kit.Beside(
		kit.Column(12, kit.Grow(board), kit.Height(36, below)),
		kit.Column(12, p.coachCard(), kit.Grow(p.drills()), buttons),
	)
}

func (p *practice) face() boardview.Face {
	return boardview.Face{Pieces: p.Practice.Picture().Pieces(p.Puzzle().Size()), Numbers: true, FromZero: p.FromZero()}
}

func (p *practice) scene() boardview.Scene {
	advice := p.Advice()
	scene := marked(p.face(), p.Puzzle(), advice.Finished, advice.Targets)
	if step, ok := p.nextMove(); ok {
		scene.MarkNext(step.Move, 1)
	}
	return scene
}

// nextMove returns the move to point out. The way back from a broken layer is
// shown even to a player who wants only the aims.
func (p *practice) nextMove() (core.Step, bool) {
	advice := p.Advice()
	if len(advice.Route) == 0 || !p.ShowsMoves() && !advice.Warning {
		return core.Step{}, false
	}
	return advice.Route[:1].Steps(p.Puzzle().Start(), core.Tiles)[0], true
}

func (p *practice) counter() string {
	if count, shown := p.Moves(); shown {
		return core.Tiles.Count(count)
	}
	return "Counter hidden"
}

func (p *practice) drills() fyne.CanvasObject {
	heading := func(text string) []fyne.CanvasObject {
		return []fyne.CanvasObject{kit.Padded(7, 2, kit.NewText(kit.Caption, text))}
	}
	ordered, parts := heading("Practise in this order"), heading("Or one part at a time")
	for i, drill := range learn.Drills() {
		action := &kit.Action{Label: drill.Title, Checked: func() bool { return p.Drill() == i }, Do: func() {
			p.Window.Canvas().Unfocus() // Space makes a move from here on
			p.Deal(i)
		}}
		if drill.Step > 0 {
			ordered = append(ordered, p.ListButton(strconv.Itoa(drill.Step), action))
		} else {
			parts = append(parts, p.ListButton("•", action))
		}
	}
	return listCard(append(ordered, parts...))
}
