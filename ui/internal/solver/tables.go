package solver

import (
	"fmt"

	"slidewise/ui/internal/kit"
	"slidewise/ui/internal/look"
)

// showTables tells the size of the large tables, and builds or clears them.
func showTables(b base) {
	tables, goal := b.app.Tables, b.work.Setup().Puzzle.Goal()
	d := b.Window.NewDialog("Proof tables")
	d.Width = 480
	building := tables.Building
	build := &kit.Action{Label: "Build", Enabled: tables.CanBuild, Do: tables.Build}
	deleteAll := &kit.Action{Label: "Clear all", Enabled: func() bool { return tables.Status.Stored > 0 && !building() }, Do: tables.Clear}
	large := d.Paragraph(kit.Body, func() string {
		size, status := kit.SizeName(goal.Size()), tables.Status
		switch {
		case status.Needed == 0:
			return "There are no large tables for this " + size + " goal. There are for 4 × 4 and 5 × 5."
		case status.Built:
			return fmt.Sprintf("The large tables for this %s goal are built (%s).", size, megabytes(status.Needed))
		}
		return fmt.Sprintf("The large tables for this %s goal take %s of disk, and as much memory while in use.", size, megabytes(status.Needed))
	})
	d.Dismiss.Label = "Close"
	d.OnClose = tables.Changed.Listen(d.Update)
	d.Show(kit.Column(look.Gap,
		kit.Paragraph(kit.Body, "Tables make Prove shortest faster. Small ones are built when they are needed; large ones only here."),
		kit.Height(40, kit.Column(0, large)),
		d.Text(kit.Caption, func() string { return "On disk now: " + megabytes(tables.Status.Stored) }),
		kit.Height(28, d.When(building, kit.Row(look.Gap,
			kit.Grow(d.Progress(tables.Done)), d.QuietButton(&kit.Action{Label: "Stop", Do: tables.Stop})))),
	), deleteAll, build)
	tables.Inspect(goal, b.app.Settings.Metric)
}

func megabytes(bytes int64) string { return fmt.Sprintf("%.0f MB", float64(bytes)/1e6) }
