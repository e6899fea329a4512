package solver

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"slidewise/app/workspace"
	"slidewise/core"
	"slidewise/core/notation"
	"slidewise/ui/internal/boardview"
	"slidewise/ui/internal/kit"
	"slidewise/ui/internal/look"
	"slidewise/ui/internal/routeview"
)

// typing is the dialog that reads a board as it is typed. The workspace stays as
// it is until the board is whole and the user accepts it.
type typing struct {
	base
	field *kit.Entry
	entry workspace.Entry
}

func typeStart(b base, text string) {
	showTyping(b, "Type your board", text, b.work.Setup().ReadSoFar)
}

func typeGoal(b base, text string) {
	showTyping(b, "Type the goal", text, b.work.Setup().ReadGoal)
}

func showTyping(b base, title, text string, read func([]byte) workspace.Entry) {
	d := b.Window.NewDialog(title)
	d.Width = 700
	b.View = d.View
	t := &typing{base: b, field: b.Window.NewEntry(6, "1 2 3\n4 0 5\n7 8 6")}
	t.field.TextStyle.Monospace = true
	t.field.Submits = t.finished
	t.field.OnChanged = func(text string) {
		t.entry = read([]byte(text))
		d.Update()
	}
	use := d.Closing("Use this board", func() { b.work.Set(t.entry.Setup) })
	use.Enabled = t.whole

	report := container.NewVScroll(kit.Column(look.Gap, t.verdicts(), t.mistakes(), t.notes()))
	words := kit.Column(look.Gap,
		kit.Paragraph(kit.Caption, "Row by row, with spaces or commas, and 0 or _ for the gap. Enter starts a new row."),
		t.field, kit.Grow(report),
	)
	preview := kit.Width(300, kit.Height(340, boardview.New(d.View, t.scene)))
	d.Show(kit.Row(look.Margin, kit.Grow(words), preview), use)
	t.field.Fill(text)
}

func (t *typing) blank() bool { return strings.TrimSpace(t.field.Text) == "" }

func (t *typing) whole() bool { return !t.blank() && t.entry.Err == nil }

// finished reports whether Enter should accept the board. The first rows of a
// larger one, such as 1 2 3 4, can be a whole board too.
func (t *typing) finished() bool {
	size := t.entry.Board.Size()
	likely := size == t.work.Setup().Puzzle.Size() || size.Cols > core.MinSide && size.Rows >= size.Cols
	return t.whole() && (likely || strings.HasSuffix(t.field.Text, "\n"))
}

func (t *typing) scene() boardview.Scene {
	if t.whole() {
		face := routeview.Face(t.app, t.entry.Setup)
		face.Numbers = true
		return face.Scene(t.entry.Board)
	}
	mistakes, ok := t.entry.Mistakes()
	if t.blank() || !ok {
		size := t.work.Setup().Puzzle.Size()
		return boardview.Scene{Size: size, Tiles: make([]boardview.Tile, size.Cells())}
	}
	face, scene := boardview.Face{FromZero: mistakes.FromZero}, boardview.Scene{Size: mistakes.Size}
	for _, label := range mistakes.Values {
		tile := face.Tile(label)
		if label == notation.Unknown {
			tile = boardview.Tile{Label: label, Text: "?", Tone: boardview.Used}
		}
		scene.Tiles = append(scene.Tiles, tile)
	}
	if t.entry.Unfinished() {
		return scene
	}
	for _, problem := range mistakes.Problems {
		for _, cell := range problem.Cells {
			scene.Tiles[cell].Tone = boardview.Wrong
		}
	}
	return scene
}

func (t *typing) verdicts() fyne.CanvasObject {
	return t.When(t.whole, verdict(t.View, func() bool { return t.whole() && t.entry.Setup.Task().Solvable() }))
}

// mistakes names each entry error. A board that is merely unfinished is none.
func (t *typing) mistakes() fyne.CanvasObject {
	offered := func() core.Board {
		if mistakes, ok := t.entry.Mistakes(); ok {
			return mistakes.Goal
		}
		return core.Board{}
	}
	useGoal := &kit.Action{Label: "Use the goal with these numbers", Do: func() {
		t.entry = t.work.Setup().ReadFor([]byte(t.field.Text), offered())
		t.Update()
	}}
	list := func() string {
		var lines []string
		for _, problem := range t.entry.Problems() {
			lines = append(lines, kit.Sentence(problem))
		}
		return strings.Join(lines, "\n")
	}
	unfinished := func() bool { return !t.blank() && t.entry.Unfinished() }
	wrong := func() bool { return !t.blank() && t.entry.Err != nil && !unfinished() }
	return container.NewStack(
		t.When(unfinished, kit.Column(0, t.Paragraph(kit.Caption, list))),
		t.When(wrong, kit.TintedCard(look.BadSoft,
			kit.Headline(look.Exclamation, kit.Strong.In(look.Bad), "Check what you typed"),
			t.Paragraph(kit.Body, list),
			t.When(func() bool { return !offered().IsZero() }, t.Button(useGoal)),
		)),
	)
}

func (t *typing) notes() fyne.CanvasObject {
	return t.Paragraph(kit.Caption, func() string { return strings.Join(t.entry.Notes, "\n") })
}
