package solver

import (
	"fmt"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"slidewise/app/workspace"
	"slidewise/core"
	"slidewise/ui/internal/kit"
	"slidewise/ui/internal/look"
)

// impossibleCard explains why no route exists, and leads to the likely causes
// before it offers to change the board.
func impossibleCard(b base, do *editActions) fyne.CanvasObject {
	check := *do.start
	check.Label = "Check my copy"
	fix := &kit.Action{Label: "Fix it", Do: b.work.Edit.Repair}
	return kit.TintedCard(look.WarnSoft,
		kit.Headline(look.Cross, kit.Heading.In(look.Warn), "This board cannot be solved"),
		b.Paragraph(kit.Body, func() string { return b.task().Reason() }),
		kit.Paragraph(kit.Strong, "First check your copy, the size and the goal."),
		likelierGoal(b),
		suspects(b),
		container.NewGridWithColumns(2, b.PrimaryButton(&check), b.Button(fix)),
		kit.Paragraph(kit.Caption, "Fix it swaps two neighbouring tiles. That is no legal move, so the route will not fit an unchanged toy or game."),
	)
}

func likelierGoal(b base) fyne.CanvasObject {
	var preset core.Preset
	var found bool
	b.Bind(func() { preset, found = b.work.Setup().LikelierGoal() })
	use := &kit.Action{Label: "Use it", Do: func() { b.work.Edit.SetPreset(preset) }}
	text := b.Paragraph(kit.Body, func() string {
		return fmt.Sprintf("It is much nearer to the %s goal, and can reach that.", workspace.PresetName(preset))
	})
	return b.When(func() bool { return found }, kit.Notice(look.Surface, text, b.QuietButton(use)))
}

// suspects offers to swap the pieces that are likeliest to have been mixed up.
func suspects(b base) fyne.CanvasObject {
	var pairs [][2]int
	b.Bind(func() { pairs = b.work.Suspects() })
	swaps := kit.Row(look.Gap)
	for i := range workspace.SuspectLimit {
		swap := &kit.Action{Tip: "Swap these two pieces", Do: func() { b.work.Edit.Swap(pairs[i][0], pairs[i][1]) }}
		swap.Title = func() string {
			if i >= len(pairs) {
				return ""
			}
			return b.nameAt(pairs[i][0]) + " ↔ " + b.nameAt(pairs[i][1])
		}
		swaps.Add(b.When(func() bool { return i < len(pairs) }, kit.Grow(b.Button(swap))))
	}
	return b.When(func() bool { return len(pairs) > 0 }, kit.Column(look.Gap,
		kit.Paragraph(kit.Body, "The marked pieces look most alike. If you mixed up a pair, swap it back:"), swaps))
}

// repairNotice stays for as long as the board is not the one that was entered.
func repairNotice(b base) fyne.CanvasObject {
	text := b.Paragraph(kit.Caption.In(look.Ink), func() string {
		cells := b.work.Edit.Repaired()
		if cells == nil {
			return ""
		}
		return fmt.Sprintf("Fix it swapped %s and %s. That is no legal move: swap them in your puzzle too.", b.nameAt(cells[0]), b.nameAt(cells[1]))
	})
	undo := &kit.Action{Label: "Undo", Do: b.work.Edit.UndoRepair}
	return b.When(func() bool { return b.work.Edit.Repaired() != nil }, kit.Notice(look.WarnSoft, text, b.QuietButton(undo)))
}

func lookAlikeNotice(b base) fyne.CanvasObject {
	var groups [][]int
	b.Bind(func() { groups = b.work.LookAlikes() })
	text := b.Paragraph(kit.Caption.In(look.Ink), func() string {
		const named = 6
		var names []string
		for _, group := range groups {
			for _, label := range group {
				names = append(names, b.face().Name(label))
			}
		}
		if len(names) > named {
			return fmt.Sprintf("%d pieces look the same as others.", len(names))
		}
		return "Some pieces look the same: " + strings.Join(names, ", ") + "."
	})
	mark := &kit.Action{
		Label: "Mark as alike", Tip: "Let them end in each other's places",
		Do: func() { b.work.Edit.MarkAlike(groups...) },
	}
	return b.When(func() bool { return len(groups) > 0 }, kit.Notice(look.AccentSoft, text, b.QuietButton(mark)))
}
