// Package boardview is the one board widget. A screen describes what it should
// show as a Scene, and it animates the difference.
package boardview

import (
	"image"
	"slices"
	"strconv"

	"slidewise/core"
	"slidewise/core/notation"
)

// Scene is a board as it should look.
type Scene struct {
	Size    core.Size
	Tiles   []Tile // by cell
	Editing bool   // the frame says so, and dragging swaps cells
	// Sample is a piece that gives the cells their shape, for a board that may
	// hold none yet.
	Sample image.Image
}

// Tile is the look of one cell.
type Tile struct {
	Label int         // which tile this is, from scene to scene; core.Gap leaves the cell empty
	Text  string      // large, or on a small plate if there is a Piece
	Note  string      // small, below the text
	Tip   string      // on hover
	Piece image.Image // a part of the picture; may be nil
	Tone  Tone
	Ring  Ring
	Arrow core.Move // drawn if Tone is Next or FocusNext
}

// Tone is a tile's state. Each has a mark as well as a colour.
type Tone int

// The tones.
const (
	Plain     Tone = iota
	Home           // in its final place: a tick
	Next           // the tile to slide: an arrow
	Focus          // the tile being talked about: a star
	FocusNext      // both of those
	Settled        // part of a finished layer: shaded, with a tick
	Doubtful       // worth checking: a question mark
	Wrong          // an entry error: an exclamation mark
	Used           // out of play: faded
	Placed         // taken from a tray: faded, with a tick
	Vacant         // a cell that is yet to be filled
	Hole           // the gap, where vacant cells need telling from it
)

// Ring is an outline around a cell.
type Ring int

// The rings.
const (
	NoRing   Ring = iota
	Selected      // picked by the user
	Target        // where something goes, or has just changed
)

// Face says how tiles are drawn.
type Face struct {
	Pieces   []image.Image // the picture's, for labels from 1; nil for a number board
	Numbers  bool          // draw numbers on the pieces too
	FromZero bool          // the user counts tiles from 0
}

// Name returns a tile's number as the user counts.
func (f Face) Name(label int) string { return strconv.Itoa(notation.Number(label, f.FromZero)) }

// Piece returns a tile's part of the picture, or nil.
func (f Face) Piece(label int) image.Image {
	if label < 1 || label > len(f.Pieces) {
		return nil
	}
	return f.Pieces[label-1]
}

// Tile returns the plain look of a label.
func (f Face) Tile(label int) Tile {
	tile := Tile{Label: label, Piece: f.Piece(label)}
	if label != core.Gap && (tile.Piece == nil || f.Numbers) {
		tile.Text = f.Name(label)
	}
	return tile
}

// Scene returns the plain look of a board.
func (f Face) Scene(board core.Board) Scene {
	scene := Scene{Size: board.Size()}
	for _, label := range board.Labels() {
		scene.Tiles = append(scene.Tiles, f.Tile(label))
	}
	return scene
}

// MarkHome ticks the tiles that stand where the goal has them.
func (s Scene) MarkHome(goal core.Board) {
	for cell, tile := range s.Tiles {
		if tile.Label != core.Gap && tile.Label == goal.At(cell) {
			s.Tiles[cell].Tone = Home
		}
	}
}

// MarkNext puts arrows on the tiles that slide next: count of them, in a run.
func (s Scene) MarkNext(m core.Move, count int) {
	cell := s.gap()
	for range count {
		var ok bool
		if cell, ok = s.Size.Neighbour(cell, m.Opposite()); ok {
			tone := Next
			if s.Tiles[cell].Tone == Focus {
				tone = FocusNext
			}
			s.Tiles[cell].Tone, s.Tiles[cell].Arrow = tone, m
		}
	}
}

// MarkGapNext is MarkNext for those who move the gap: the arrow is on the gap,
// and a ring where it goes.
func (s Scene) MarkGapNext(m core.Move, count int) {
	cell := s.gap()
	s.Tiles[cell].Tone, s.Tiles[cell].Arrow = Next, m.Opposite()
	for range count {
		cell, _ = s.Size.Neighbour(cell, m.Opposite())
	}
	s.Tiles[cell].Ring = Target
}

// Select rings the cells that the user has picked.
func (s Scene) Select(cells []int) {
	for _, cell := range cells {
		s.Tiles[cell].Ring = Selected
	}
}

// gap returns the first empty cell, or none.
func (s Scene) gap() int {
	return slices.IndexFunc(s.Tiles, func(t Tile) bool { return t.Label == core.Gap })
}

// anyPiece returns a part of the picture, or nil on a number board.
func (s Scene) anyPiece() image.Image {
	if s.Sample != nil {
		return s.Sample
	}
	for _, tile := range s.Tiles {
		if tile.Piece != nil {
			return tile.Piece
		}
	}
	return nil
}
