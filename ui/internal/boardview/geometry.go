package boardview

import (
	"math"

	"fyne.io/fyne/v2"

	"slidewise/core"
)

// geometry places a board in the middle of the room it has, in whole units so
// that edges stay sharp.
type geometry struct {
	size   core.Size
	origin fyne.Position // of the frame
	frame  fyne.Size
	tile   fyne.Size
	border float32
	gutter float32
	radius float32 // of a tile's corners
}

func newGeometry(scene Scene, room fyne.Size) geometry {
	cols, rows, aspect := float32(scene.Size.Cols), float32(scene.Size.Rows), float32(1)
	rough := min(room.Width/cols, room.Height/rows)
	g := geometry{size: scene.Size, border: whole(max(3, min(14, rough*0.16, min(room.Width, room.Height)*0.028)))}
	g.gutter, g.radius = whole(max(1, min(8, rough*0.06))), min(12, rough*0.1)
	if piece := scene.anyPiece(); piece != nil {
		aspect = max(0.25, min(4, float32(piece.Bounds().Dx())/float32(piece.Bounds().Dy())))
		g.gutter, g.radius = whole(max(1, g.gutter*0.4)), g.radius/2 // the picture should read as one
	}
	inner := room.SubtractWidthHeight(2*g.border+(cols-1)*g.gutter, 2*g.border+(rows-1)*g.gutter)
	height := max(1, min(inner.Height/rows, inner.Width/cols/aspect))
	g.tile = fyne.NewSize(max(1, whole(height*aspect)), whole(height))
	g.frame = fyne.NewSize(cols*(g.tile.Width+g.gutter), rows*(g.tile.Height+g.gutter)).
		Add(fyne.NewSquareSize(2*g.border - g.gutter))
	g.origin = fyne.NewPos(whole((room.Width-g.frame.Width)/2), whole((room.Height-g.frame.Height)/2))
	return g
}

func whole(length float32) float32 { return float32(math.Floor(float64(length))) }

func (g geometry) position(cell int) fyne.Position {
	row, col := g.size.RowCol(cell)
	return g.origin.AddXY(g.border+float32(col)*(g.tile.Width+g.gutter), g.border+float32(row)*(g.tile.Height+g.gutter))
}

// cellAt returns the cell at a point, or none.
func (g geometry) cellAt(point fyne.Position) int {
	offset := point.Subtract(g.position(0)).AddXY(g.gutter/2, g.gutter/2)
	row, col := int(offset.Y/(g.tile.Height+g.gutter)), int(offset.X/(g.tile.Width+g.gutter))
	if offset.X < 0 || offset.Y < 0 || row >= g.size.Rows || col >= g.size.Cols {
		return none
	}
	return g.size.Cell(row, col)
}
