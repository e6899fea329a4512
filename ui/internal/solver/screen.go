// Package solver is the screen on which a board is entered and solved.
package solver

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"slidewise/app"
	"slidewise/app/workspace"
	"slidewise/core"
	"slidewise/ui/internal/boardview"
	"slidewise/ui/internal/kit"
	"slidewise/ui/internal/look"
	"slidewise/ui/internal/routeview"
)

// Photo turns pictures into boards.
type Photo interface {
	Start()
	TakeFile(path string)
	TakeImage(data []byte)
}

// Links lead to the other parts of the window.
type Links struct {
	Photo   Photo
	Follow  func()
	MoveFor func(key core.Move) core.Move // the move for a key that points some way
}

// base is what every part of the screen is built on.
type base struct {
	*kit.View
	app  *app.App
	work *workspace.Workspace
}

func (b base) in(mode workspace.Mode) func() bool {
	return func() bool { return b.work.Edit.Mode() == mode }
}

func (b base) sliding() bool { return b.work.Edit.Mode() == workspace.Sliding }

func (b base) showsRoute() bool { return b.sliding() && b.work.Playback.HasRoute() }

func (b base) task() core.Puzzle { return b.work.Setup().Task() }

func (b base) solvable() bool { return b.task().Solvable() }

func (b base) face() boardview.Face { return routeview.Face(b.app, b.work.Setup()) }

// nameAt returns the number of the tile in a cell of the start.
func (b base) nameAt(cell int) string { return b.face().Name(b.work.Setup().Puzzle.Start().At(cell)) }

// New returns the Solver screen.
func New(w *kit.Window, a *app.App, links Links) *kit.Screen {
	b := base{w.NewView(), a, a.Workspace}
	intake := intake{b, links.Photo}
	edit, search := newEditActions(b, links.Photo), newSearchActions(b)
	playback, files := newPlaybackActions(b, links.Follow), newFileActions(intake)

	board := newBoard(b)
	below := container.NewStack(b.When(b.showsRoute, transport(b, playback)), b.When(kit.Not(b.showsRoute), clickHint(b)))
	side := container.NewStack(
		b.When(b.showsRoute, routeSide(b, search, playback, files)),
		b.When(kit.Not(b.showsRoute), setupSide(b, edit, search)),
	)
	toolbar := []fyne.CanvasObject{
		b.IconButton(edit.undo), b.IconButton(edit.redo), b.Button(edit.sizes.Menu(w)),
		b.Button(edit.typeStart), b.Button(edit.start), b.Button(edit.photo), b.Button(edit.shuffle),
	}
	content := b.Root(kit.Beside(kit.Column(12, kit.Grow(board), kit.Height(36, below)), side))
	b.work.Changed.Listen(b.Update)

	return &kit.Screen{
		Name: "Solver", Content: content, Toolbar: toolbar,
		Menu: func() []*kit.Action {
			return slices.Concat(edit.menu(), []*kit.Action{nil}, files.menu(), []*kit.Action{search.tables})
		},
		Actions: func() []*kit.Action {
			if !b.sliding() {
				return slices.Concat([]*kit.Action{edit.done}, board.CursorActions(), edit.keyed(), files.keyed())
			}
			slides := boardview.SlideActions(links.MoveFor, b.work.Playback.Slide)
			if !b.showsRoute() {
				return slices.Concat(search.keyed(), slides, edit.keyed(), files.keyed())
			}
			for _, slide := range slides {
				slide.Keys = slide.Keys[1:] // the arrow keys step along the route
			}
			return slices.Concat(playback.keyed(), search.keyed(), slides, edit.keyed(), files.keyed())
		},
		Drop: intake.open, Type: intake.startTyping, OnHide: b.work.Playback.Pause,
	}
}

// clickHint says what a click on the board does.
func clickHint(b base) fyne.CanvasObject {
	editing := func(mode workspace.Mode, text string) fyne.CanvasObject {
		return b.When(b.in(mode), kit.Pill(text, look.Warn, look.WarnSoft))
	}
	return container.NewStack(
		b.When(b.sliding, kit.NewText(kit.Caption.Aligned(fyne.TextAlignCenter), "Click a tile in line with the gap to slide it.")),
		editing(workspace.EditingStart, "Editing the start: cells swap, and no move is made"),
		editing(workspace.EditingGoal, "Editing the goal: cells swap, and no move is made"),
		editing(workspace.MarkingAlike, "Marking alike tiles, on the goal"),
	)
}
