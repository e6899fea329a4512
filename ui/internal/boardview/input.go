package boardview

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"slidewise/core"
	"slidewise/ui/internal/kit"
)

// swipeLength is how far the pointer goes before a click counts as a swipe.
const swipeLength = 18

// pointer is the state of the mouse, and of the keyboard's stand-in for it.
type pointer struct {
	hovered, held, cursor int

	dragging, swiped bool
	start, now       fyne.Position
}

// Tapped implements fyne.Tappable.
func (b *Board) Tapped(event *fyne.PointEvent) {
	b.moveCursor(none)
	b.tap(b.geometry.cellAt(event.Position))
}

func (b *Board) tap(cell int) {
	b.window.HideTip()
	if cell != none && b.OnTap != nil {
		b.OnTap(cell)
	}
}

// Dragged carries a tile while editing, and is a swipe otherwise.
func (b *Board) Dragged(event *fyne.DragEvent) {
	if !b.dragging {
		b.dragging, b.swiped, b.start = true, false, event.Position.Subtract(event.Dragged)
		b.held = b.geometry.cellAt(b.start)
	}
	b.now = event.Position
	offset := b.now.Subtract(b.start)
	switch {
	case b.held == none || b.swiped:
	case b.carries():
		b.views[b.held].box.Move(b.views[b.held].to.Add(offset))
		b.stack()
	case !b.scene.Editing && max(offset.X, -offset.X, offset.Y, -offset.Y) >= swipeLength:
		b.swiped = true
		b.swipe(wayOf(offset))
	}
}

// DragEnd implements fyne.Draggable.
func (b *Board) DragEnd() {
	from, to := b.held, b.geometry.cellAt(b.now)
	b.dragging, b.held = false, none
	switch {
	case from == none || b.swiped:
		return
	case b.carries() && to != from && to != none:
		b.OnSwap(from, to)
	case !b.carries() || to == from:
		b.tap(from) // the hand slipped a little during a click
	}
	b.settle(true)
}

func (b *Board) carries() bool { return b.scene.Editing && b.OnSwap != nil }

// swipe pushes the held tile if the gap lies that way. From a tile that is not
// in line with the gap, it slides the one tile that can go that way.
func (b *Board) swipe(way core.Move) {
	gap := b.scene.gap()
	if gap == none {
		return
	}
	if toGap, inLine := wayBetween(b.scene.Size, b.held, gap); inLine && toGap == way {
		b.tap(b.held)
	} else if mover, ok := b.scene.Size.Neighbour(gap, way.Opposite()); ok && (!inLine || toGap != way.Opposite()) {
		b.tap(mover)
	}
}

func wayOf(offset fyne.Position) core.Move {
	switch max(offset.X, -offset.X, offset.Y, -offset.Y) {
	case offset.X:
		return core.Right
	case -offset.X:
		return core.Left
	case offset.Y:
		return core.Down
	}
	return core.Up
}

// MouseIn implements desktop.Hoverable.
func (b *Board) MouseIn(event *desktop.MouseEvent) { b.MouseMoved(event) }

// MouseMoved shows the tip of the tile under the pointer.
func (b *Board) MouseMoved(event *desktop.MouseEvent) {
	switch cell := b.geometry.cellAt(event.Position); cell {
	case b.hovered:
	case none:
		b.MouseOut()
	default:
		b.hovered = cell
		b.window.ShowTip(b.scene.Tiles[cell].Tip, b.views[cell].box)
	}
}

// MouseOut implements desktop.Hoverable.
func (b *Board) MouseOut() {
	b.hovered = none
	b.window.HideTip()
}

// ArrowKey returns the key that points the way of a move.
func ArrowKey(m core.Move) fyne.KeyName {
	return [...]fyne.KeyName{core.Up: fyne.KeyUp, core.Down: fyne.KeyDown, core.Left: fyne.KeyLeft, core.Right: fyne.KeyRight}[m]
}

// CursorActions let the keyboard click cells: the arrow keys move a cursor, and
// Space taps the cell under it.
func (b *Board) CursorActions() []*kit.Action {
	var actions []*kit.Action
	for _, way := range core.Moves() {
		actions = append(actions, &kit.Action{Label: "Cursor " + way.String(), Keys: kit.Press(ArrowKey(way)), Do: func() {
			next := 0
			if b.cursor != none {
				next, _ = b.scene.Size.Neighbour(b.cursor, way)
			}
			b.moveCursor(next)
		}})
	}
	return append(actions, &kit.Action{Label: "Pick the cell at the cursor", Keys: kit.Press(fyne.KeySpace), Do: func() {
		b.moveCursor(max(0, b.cursor))
		b.tap(b.cursor)
	}})
}

// HasCursor reports whether the cursor shows.
func (b *Board) HasCursor() bool { return b.cursor != none }

// HideCursor takes the cursor away until a key brings it back.
func (b *Board) HideCursor() { b.moveCursor(none) }

func (b *Board) moveCursor(cell int) {
	if cell != b.cursor {
		b.cursor = cell
		b.draw(false, false)
	}
}
