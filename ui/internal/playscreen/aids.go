package playscreen

import (
	"fmt"
	"image"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"slidewise/app/play"
	"slidewise/ui/internal/boardview"
	"slidewise/ui/internal/kit"
	"slidewise/ui/internal/look"
)

// legibleSide is the most tiles across whose numbers fit the small goal.
const legibleSide = 6

func (s *screen) aidsCard() fyne.CanvasObject {
	return kit.Card(
		kit.Row(look.Gap, kit.NewText(kit.Strong, "Goal"), s.Text(kit.Body, s.needed), kit.Spacer(), s.QuietButton(s.do.records)),
		kit.Grow(s.goal()),
		kit.Row(0, s.Toggle(s.do.guide), kit.Spacer(), s.Toggle(s.do.needed)),
	)
}

// goal shows what the player is working toward: the picture, or a small board.
func (s *screen) goal() fyne.CanvasObject {
	picture := s.Picture(fyne.NewSquareSize(48), func() image.Image { return s.game.Options.Picture().Thumbnail() })
	numbers := boardview.New(s.View, func() boardview.Scene {
		scene := boardview.Face{}.Scene(s.game.Puzzle().Goal())
		if max(scene.Size.Cols, scene.Size.Rows) > legibleSide {
			for cell := range scene.Tiles {
				scene.Tiles[cell].Text = ""
			}
		}
		return scene
	})
	return container.NewStack(picture, s.When(func() bool { return s.game.Options.Picture() == nil }, numbers))
}

func (s *screen) needed() string {
	switch moves, exact := s.game.Needed(); {
	case !s.game.ShowsNeeded() || s.game.State() == play.Won:
		return ""
	case moves == 0:
		return "counting…"
	case exact:
		return fmt.Sprintf("exactly %s away", kit.Count(moves, "move"))
	default:
		return fmt.Sprintf("at most %s away", kit.Count(moves, "move"))
	}
}
