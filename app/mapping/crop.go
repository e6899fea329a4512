package mapping

import (
	"cmp"

	"slidewise/app/picture"
	"slidewise/core"
	"slidewise/imagemap"
)

// Crop is how the completed picture is to be cut. It reaches the Board only
// when the user goes on, so that trying another size loses no work.
type Crop struct {
	Grid
	Missing int  `json:"missing"`
	Free    bool `json:"free,omitempty"`    // the corners need not make a rectangle
	New     bool `json:"new,omitempty"`     // the user is yet to go on with this picture
	Guessed bool `json:"guessed,omitempty"` // the user has neither confirmed nor changed the grid

	picture *picture.Picture
	moved   bool
	changed func()
}

func newCrop(p *picture.Picture, grid Grid, missing int, changed func()) *Crop {
	c := &Crop{Grid: grid, Missing: missing, picture: p, changed: changed}
	if upright := Around(grid.Corners); near(upright, grid.Corners) {
		c.Corners = upright
	} else {
		c.Free = true
	}
	return c
}

func cornersOf(p *picture.Picture) imagemap.Quad {
	return cmp.Or(p.Ref().Crop, imagemap.Whole(p.Source()))
}

// SetCorners moves the grid.
func (c *Crop) SetCorners(corners imagemap.Quad) {
	c.Corners, c.moved = corners, true
	c.touch()
}

// TakeAll puts the grid on the whole picture.
func (c *Crop) TakeAll() { c.SetCorners(imagemap.Whole(c.picture.Source())) }

// TakeSquares puts the grid on the largest middle part whose pieces are square.
func (c *Crop) TakeSquares() {
	c.SetCorners(Middle(c.picture.Source(), float64(c.Size.Cols)/float64(c.Size.Rows), 1))
}

// SetFree lets the corners go their own ways, or makes them a rectangle again.
func (c *Crop) SetFree(free bool) {
	if c.Free = free; !free {
		c.Corners = Around(c.Corners)
	}
	c.changed()
}

// SetSize divides the grid anew, unless no board has that size. A missing piece
// in the first row or column stays in it; any other goes to the last.
func (c *Crop) SetSize(size core.Size) {
	if size.Validate() != nil {
		return
	}
	if size != c.Size {
		row, col := c.Size.RowCol(c.Missing - 1)
		c.Size, c.Missing = size, 1+size.Cell(min(row, 1)*(size.Rows-1), min(col, 1)*(size.Cols-1))
	}
	c.touch()
}

// LeaveOut makes the piece in a cell the missing one.
func (c *Crop) LeaveOut(cell int) {
	c.Missing = cell + 1
	c.changed()
}

func (c *Crop) touch() {
	c.Guessed = false
	c.changed()
}

// confirm takes note of the picture that was cut this way.
func (c *Crop) confirm(p *picture.Picture) {
	c.picture, c.moved, c.New, c.Guessed = p, false, false, false
}

// pending reports whether the picture is yet to be cut this way.
func (c *Crop) pending() bool { return c.moved || !near(c.Corners, cornersOf(c.picture)) }
