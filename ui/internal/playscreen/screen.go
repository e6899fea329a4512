// Package playscreen shows the game.
package playscreen

import (
	"slices"

	"fyne.io/fyne/v2"

	"slidewise/app/play"
	"slidewise/app/workspace"
	"slidewise/ui/internal/boardview"
	"slidewise/ui/internal/kit"
	"slidewise/ui/internal/look"
)

// Links hand the game's board to the other screens.
type Links struct {
	Solve, Coach func(workspace.Setup)
}

type screen struct {
	*kit.View
	game *play.Game
	do   actions
}

// New returns the Play screen.
func New(w *kit.Window, game *play.Game, links Links) *kit.Screen {
	s := &screen{View: w.NewView(), game: game}
	s.do = newActions(w, game, links)
	sizes := s.sizeActions()
	toolbar := []fyne.CanvasObject{s.Switch(sizes...), s.Button(s.do.picture), s.Button(s.do.deal)}
	content := s.Root(kit.Beside(s.board(), s.side()))
	game.Changed.Listen(s.Update)
	return &kit.Screen{
		Name:    "Play",
		Content: content,
		Toolbar: toolbar,
		Menu:    s.do.menu,
		Actions: func() []*kit.Action {
			return slices.Concat(boardview.SlideActions(game.Options.MoveFor, s.slide), s.do.keyed(), sizes)
		},
		Drop:   s.do.usePhoto,
		OnHide: game.Pause,
	}
}

func (s *screen) in(state play.State) func() bool {
	return func() bool { return s.game.State() == state }
}

func (s *screen) side() fyne.CanvasObject {
	return kit.Column(12,
		s.scoreCard(),
		s.statusCard(),
		kit.Grow(s.aidsCard()),
		kit.Column(look.Gap,
			kit.Halves(s.Button(s.do.hint), s.Button(s.do.undo)),
			s.When(func() bool { return s.game.State() != play.Won }, kit.Halves(s.Button(s.do.solve), s.Button(s.do.coach))),
			s.When(s.in(play.Won), kit.Halves(s.Button(s.do.review), s.Button(s.do.rehearse))),
		),
	)
}
