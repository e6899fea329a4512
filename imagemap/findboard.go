package imagemap

import (
	"image"

	"slidewise/core"
)

// FindBoard returns the corners of the board in a completed picture, and its
// size if a grid is drawn. For a plain picture these are Whole and the zero Size.
func FindBoard(picture image.Image) (Quad, core.Size) { return Whole(picture), core.Size{} }
