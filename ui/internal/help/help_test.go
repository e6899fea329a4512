package help_test

import (
	"testing"

	"fyne.io/fyne/v2"

	"slidewise/ui/internal/uitest"
)

func TestHelpTurnsItsPagesAndListsTheKeysOfTheScreen(t *testing.T) {
	u := uitest.Start(t)
	u.Press(fyne.KeyF1)
	u.Sees("Give it the completed picture")
	u.Fits(900, 600)
	u.Press(fyne.KeyRight)
	u.Sees("If you lose your place")
	u.SeesNo("##")
	u.Press(fyne.KeyEscape)

	u.Click("Play")
	u.Choose("More", "Help")
	u.Sees("Slide a tile left\n→\nD", "Hint\nH")
	u.Click("Following a route")
	u.SeesNo("Hint")
}
