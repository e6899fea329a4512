package playscreen

import (
	"fmt"
	"image"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"slidewise/app/play"
	"slidewise/core"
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

// goal shows what the player is working toward: the picture, a small board, or
// words where that would be too small to read.
func (s *screen) goal() fyne.CanvasObject {
	size := func() core.Size { return s.game.Puzzle().Size() }
	legible := func() bool { return max(size().Cols, size().Rows) <= legibleSide }
	picture := s.Picture(fyne.NewSquareSize(48), func() image.Image { return s.game.Options.Picture().Thumbnail() })
	board := boardview.New(s.View, func() boardview.Scene {
		if !legible() {
			return boardview.Scene{}
		}
		return boardview.Face{}.Scene(s.game.Puzzle().Goal())
	})
	words := s.Paragraph(kit.Body.In(look.Muted).Aligned(fyne.TextAlignCenter), func() string {
		return fmt.Sprintf("1 to %d, row by row,\nwith the gap at bottom right", size().Cells()-1)
	})
	numbers := container.NewStack(s.When(legible, board), s.When(func() bool { return !legible() }, kit.Grow(words)))
	return container.NewStack(picture, s.When(func() bool { return s.game.Options.Picture() == nil }, numbers))
}

func (s *screen) needed() string {
	switch moves, exact := s.game.Needed(); {
	case !s.game.ShowsNeeded() || s.game.State() == play.Won:
		return ""
	case moves == 0:
		return "counting…"
	case exact:
		return fmt.Sprintf("exactly %s away", core.Tiles.Count(moves))
	default:
		return fmt.Sprintf("at most %s away", core.Tiles.Count(moves))
	}
}
