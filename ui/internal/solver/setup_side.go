package solver

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"slidewise/app/workspace"
	"slidewise/core"
	"slidewise/ui/internal/kit"
	"slidewise/ui/internal/look"
)

// setupSide is the column beside the board until there is a route.
func setupSide(b base, edit *editActions, search *searchActions) fyne.CanvasObject {
	while := func(holds func() bool, card fyne.CanvasObject) fyne.CanvasObject {
		return b.When(func() bool { return b.sliding() && holds() }, card)
	}
	strayed := b.work.Playback.Strayed
	showsStart := func() bool { return b.sliding() || b.in(workspace.EditingStart)() }
	changeGoal := *edit.goal
	changeGoal.Checked = nil

	return container.NewVScroll(kit.Column(look.Gap,
		while(func() bool { return b.task().Solved() }, welcomeCard(b, edit)),
		while(func() bool { return b.work.Search.Possible() && !strayed() }, readyCard(b, search)),
		while(func() bool { return b.work.Search.Possible() && strayed() }, strayedCard(b, search)),
		while(kit.Not(b.solvable), impossibleCard(b, edit)),
		b.When(b.in(workspace.EditingStart), startEditor(b, edit)),
		b.When(b.in(workspace.EditingGoal), goalEditor(b, edit)),
		b.When(b.in(workspace.MarkingAlike), alikeEditor(b, edit)),
		repairNotice(b),
		lookAlikeNotice(b),
		b.When(showsStart, kit.Grow(goalCard(b, &changeGoal))),
	))
}

func welcomeCard(b base, do *editActions) fyne.CanvasObject {
	typeNumbers, usePhoto := *do.typeStart, *do.photo
	typeNumbers.Label, usePhoto.Label = "Type numbers", "Use a photo"
	return kit.Card(
		b.Text(kit.Title, func() string {
			if b.work.Edit.Repaired() != nil {
				return "Now it is solved"
			}
			return "Copy your puzzle in"
		}),
		kit.Paragraph(kit.Body.In(look.Muted), "Just start typing its numbers, row by row, with 0 for the gap. You can also paste or drop a board or a picture."),
		do.sizes.Switch(b.View),
		container.NewGridWithColumns(2, b.PrimaryButton(&typeNumbers), b.Button(&usePhoto)),
	)
}

func readyCard(b base, do *searchActions) fyne.CanvasObject {
	return kit.Card(
		kit.Headline(look.Check, kit.Title.In(look.Good), "It can be solved"),
		b.Paragraph(kit.Body, func() string { return "It takes at least " + core.Tiles.Count(b.task().Manhattan()) + "." }),
		b.Paragraph(kit.Caption, func() string { return b.task().Reason() }),
		container.NewGridWithColumns(2, b.PrimaryButton(do.solve), b.Button(do.aim)),
	)
}

func strayedCard(b base, do *searchActions) fyne.CanvasObject {
	solveHere := *do.solve
	solveHere.Label = "Solve from here"
	return kit.Card(
		kit.NewText(kit.Title, "You left the route"),
		kit.Paragraph(kit.Body.In(look.Muted), "Go back to where you left it, or find a new one from this board."),
		container.NewGridWithColumns(2,
			b.PrimaryButton(&solveHere),
			b.Button(&kit.Action{Label: "Undo my moves", Do: b.work.Playback.Rejoin})),
	)
}

// verdict says in a line whether a puzzle can be solved.
func verdict(v *kit.View, solvable func() bool) fyne.CanvasObject {
	return container.NewStack(
		v.When(solvable, kit.Headline(look.Check, kit.Strong.In(look.Good), "This board can be solved")),
		v.When(kit.Not(solvable), kit.Headline(look.Cross, kit.Strong.In(look.Warn), "This board cannot be solved")),
	)
}
