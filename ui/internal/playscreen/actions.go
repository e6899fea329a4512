package playscreen

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"slidewise/app/play"
	"slidewise/assets"
	"slidewise/ui/internal/kit"
)

// actions is everything that the player can do besides sliding tiles.
type actions struct {
	deal, again, pause, resume, hint, undo, solve, coach *kit.Action
	guide, needed, counter, keysPush                     *kit.Action
	review, rehearse, picture, records                   *kit.Action

	usePhoto func(path string)
}

func newActions(w *kit.Window, game *play.Game, links Links) actions {
	options := game.Options
	in := func(state play.State) func() bool { return func() bool { return game.State() == state } }
	unfinished := func() bool { return game.State() != play.Won }
	failed := func(err error) { w.Fail("That picture cannot be used", err) }
	a := actions{usePhoto: func(path string) { options.UsePhoto(path, failed) }}

	a.deal = &kit.Action{Label: "New game", Keys: kit.Press(fyne.KeyN), Do: func() { game.Deal(game.Puzzle().Size()) }}
	a.again = &kit.Action{Label: "Play again", Keys: kit.Enter(), Enabled: in(play.Won), Do: a.deal.Do}
	pauseKeys := kit.Press(fyne.KeySpace, fyne.KeyP)
	a.pause = &kit.Action{Label: "Pause", Icon: theme.MediaPauseIcon(), Keys: pauseKeys, Enabled: in(play.Running), Do: game.Pause}
	a.resume = &kit.Action{Label: "Resume", Icon: theme.MediaPlayIcon(), Keys: pauseKeys, Enabled: in(play.Paused), Do: game.Resume}
	a.hint = &kit.Action{
		Label: "Hint", Tip: "Show the next move; once more makes it. The game then sets no record",
		Keys: kit.Press(fyne.KeyH), Enabled: unfinished, Do: game.AskHint,
		Title: func() string {
			if _, shown := game.Hint(); shown {
				return "Make the move"
			}
			return "Hint"
		},
	}
	a.undo = &kit.Action{
		Label: "Undo", Tip: "Take back a move. The game then sets no record",
		Keys: slices.Concat(kit.Ctrl(fyne.KeyZ), kit.Press(fyne.KeyU)), Enabled: game.CanUndo, Do: game.Undo,
	}
	a.solve = &kit.Action{
		Label: "Solve from here", Tip: "Give this board to the solver. The game is kept, but sets no record",
		Do: func() { links.Solve(game.HandOver()) },
	}
	a.coach = &kit.Action{
		Label: "Coach me", Tip: "Work through this board with the coach. The game is kept, but sets no record",
		Do: func() { links.Coach(game.HandOver()) },
	}
	a.review = &kit.Action{Label: "See a short route", Tip: "Give this deal to the solver", Do: a.solve.Do}
	a.rehearse = &kit.Action{Label: "Redo with the coach", Tip: "Work through this deal with the coach", Do: a.coach.Do}
	a.needed = &kit.Action{
		Label: "Moves still needed", Tip: "Count the best known route from here. The game then sets no record",
		Keys: kit.Press(fyne.KeyM), Enabled: unfinished, Checked: game.ShowsNeeded,
		Do: func() { game.ShowNeeded(!game.ShowsNeeded()) },
	}
	a.guide = toggle(options, "Guide", func(c *play.Choices) *bool { return &c.Guide })
	a.guide.Tip, a.guide.Keys = "Show on each tile the row and column where it belongs", kit.Press(fyne.KeyG)
	a.counter = toggle(options, "Hide the counter and clock", func(c *play.Choices) *bool { return &c.HideCounter })
	a.keysPush = toggle(options, "Keys point the way the tile goes", func(c *play.Choices) *bool { return &c.KeysPush })
	a.records = &kit.Action{Label: "Records…", Keys: kit.Press(fyne.KeyR), Do: func() {
		game.Pause()
		showRecords(w, game.Records)
	}}
	a.picture = pictureAction(options, failed, func() {
		game.Pause()
		w.ChooseFile("Choose a photo to play with", a.usePhoto)
	})
	return a
}

func (a *actions) keyed() []*kit.Action {
	return []*kit.Action{a.deal, a.again, a.pause, a.resume, a.hint, a.undo, a.guide, a.needed, a.records}
}

func (a *actions) menu() []*kit.Action { return []*kit.Action{a.records, a.counter, a.keysPush} }

func toggle(options *play.Options, label string, field func(*play.Choices) *bool) *kit.Action {
	return &kit.Action{
		Label:   label,
		Checked: func() bool { return *field(&options.Choices) },
		Do:      func() { options.Set(func(c *play.Choices) { *field(c) = !*field(c) }) },
	}
}

func pictureAction(options *play.Options, failed func(error), choosePhoto func()) *kit.Action {
	choice := func(label, name string, do func()) *kit.Action {
		return &kit.Action{Label: label, Checked: func() bool { return options.PictureName == name }, Do: do}
	}
	menu := []*kit.Action{choice("Numbers", "", options.UseNumbers)}
	for _, bundled := range assets.Pictures() {
		menu = append(menu, choice(bundled.Name, bundled.Name, func() { options.UseBundled(bundled, failed) }))
	}
	bare := toggle(options, "Pieces without numbers", func(c *play.Choices) *bool { return &c.BarePieces })
	bare.Enabled = func() bool { return options.Picture() != nil }
	menu = append(menu, choice(play.OwnPhoto+"…", play.OwnPhoto, choosePhoto), nil, bare)
	return &kit.Action{
		Label: "Picture",
		Title: func() string {
			if options.Loading() {
				return "Opening…"
			}
			return "Picture"
		},
		Menu: func() []*kit.Action { return menu },
	}
}
