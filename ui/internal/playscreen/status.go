package playscreen

import (
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"slidewise/app/play"
	"slidewise/core"
	"slidewise/ui/internal/boardview"
	"slidewise/ui/internal/kit"
	"slidewise/ui/internal/look"
	"slidewise/ui/internal/routeview"
)

// statusHeight fits the tallest status, so that nothing below it jumps.
const statusHeight = 104

// statusCard shows the one of its faces that fits the moment.
func (s *screen) statusCard() fyne.CanvasObject {
	hinting := func() bool {
		_, found := s.game.Hint()
		return (found || s.game.AwaitsHint()) && s.game.State() != play.Paused
	}
	won, ready := s.in(play.Won), s.in(play.Ready)
	return kit.Height(statusHeight, container.NewStack(
		s.When(func() bool { return !hinting() && ready() }, s.welcome()),
		s.When(func() bool { return !hinting() && !ready() && !won() }, s.progress()),
		s.When(hinting, s.hint()),
		s.When(won, s.finish()),
	))
}

func (s *screen) welcome() fyne.CanvasObject {
	return kit.TintedCard(look.AccentSoft,
		kit.NewText(kit.Heading, "Put the tiles in order"),
		s.Paragraph(kit.Body, func() string {
			switch {
			case s.game.CanGoBack():
				return "The clock starts with your first move. Until then, Undo brings back the game you left."
			case s.game.Options.KeysPush:
				return "Click or swipe a tile, or push one into the gap with the arrow key for the way it goes."
			}
			return "Click or swipe a tile, or pull one into the gap with the arrow key for the side it is on."
		}),
	)
}

func (s *screen) progress() fyne.CanvasObject {
	return kit.TintedCard(look.AccentSoft,
		s.Text(kit.Heading, func() string {
			home, all := tilesHome(s.game.Puzzle())
			return fmt.Sprintf("%d of %d tiles home", home, all)
		}),
		kit.Padded(0, 10, s.Progress(func() float64 {
			home, all := tilesHome(s.game.Puzzle())
			return float64(home) / float64(all)
		})),
		s.Text(kit.Caption, func() string {
			if s.game.Assisted() {
				return "With help, so this game sets no record."
			}
			return "No help so far: this game can set a record."
		}),
	)
}

func tilesHome(p core.Puzzle) (home, all int) {
	for cell, label := range p.Start().Labels() {
		if label != core.Gap && label == p.Goal().At(cell) {
			home++
		}
	}
	return home, p.Size().Cells() - 1
}

func (s *screen) hint() fyne.CanvasObject {
	options := s.game.Options
	var step core.Step
	var found bool
	s.Bind(func() { step, found = s.game.Hint() })
	move := s.Text(kit.Title, func() string {
		switch {
		case !found:
			return "Thinking…"
		case s.face().Tile(step.Pushed()).Text == "":
			return fmt.Sprintf("Slide it %v", step.Move)
		}
		return fmt.Sprintf("Slide %d %v", step.Pushed(), step.Move)
	})
	key := s.Text(kit.Caption, func() string {
		if !found {
			return "Looking for a short route"
		}
		return boardview.KeysFor(step.Move, options.MoveFor)
	})
	arrow := routeview.Arrow(s.View, 60, func() fyne.Resource { return look.Arrow(step.Move) })
	return kit.TintedCard(look.AccentSoft, kit.Grow(kit.Row(look.Gap,
		kit.Grow(kit.Column(0, kit.NewText(kit.Eyebrow, "Hint"), kit.Grow(move), key)),
		s.When(func() bool { return found }, arrow),
	)))
}

func (s *screen) finish() fyne.CanvasObject {
	return kit.TintedCard(look.GoodSoft,
		s.Text(kit.Heading.In(look.Good), func() string { return verdict(s.game.Finish(), s.game.Assisted()) }),
		s.Paragraph(kit.Body, func() string { return comparison(s.game.Finish(), s.game.Moves()) }),
	)
}

func verdict(f play.Finish, assisted bool) string {
	switch {
	case assisted:
		return "Solved, with help"
	case f.FewestMoves && f.Fastest:
		return "Solved! Two new records"
	case f.FewestMoves:
		return "Solved! A record for moves"
	case f.Fastest:
		return "Solved! A record for time"
	}
	return "Solved!"
}

func comparison(f play.Finish, moves int) string {
	switch {
	case f.Best == 0:
		return "Looking for the best route for this deal…"
	case f.Best == moves && f.Shortest:
		return "Your route was the shortest possible."
	case f.Best == moves:
		return "No shorter route than yours is known."
	case f.Shortest:
		return fmt.Sprintf("The shortest possible route takes %d moves. Yours took %d more.", f.Best, moves-f.Best)
	}
	return fmt.Sprintf("The best known route takes %d moves. Yours took %d more.", f.Best, moves-f.Best)
}
