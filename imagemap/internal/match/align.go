package match

import (
	"slidewise/imagemap/internal/geom"
)

// The unknowns of an alignment step: a small change of perspective for the
// board and for the picture, and a change of the board's fill across and down.
const (
	warpUnknowns  = 8
	boardWarp     = 0
	pictureWarp   = warpUnknowns
	fillChange    = 2 * warpUnknowns
	alignUnknowns = fillChange + 2
)

// warpTerms returns how far each unknown of a warp moves a place on the board,
// across and down, in cells.
func (l layout) warpTerms(u, v float64) (across, down [warpUnknowns]float64) {
	x, y := 2*u-1, 2*v-1
	ratio := float64(l.Size.Rows) / float64(l.Size.Cols)
	return [...]float64{1, x, y, 0, 0, 0, x * x, x * y / ratio}, [...]float64{0, 0, 0, 1, x, y, x * y * ratio, y * y}
}

// warp moves the corners, unless that would fold the board or take it far from
// the guess.
func (l *layout) warp(unknowns []float64) {
	var moved geom.Quad
	for i, corner := range (geom.Quad{{}, {X: 1}, {X: 1, Y: 1}, {Y: 1}}) {
		across, down := l.warpTerms(corner.X, corner.Y)
		for j, amount := range unknowns[:warpUnknowns] {
			corner.X += amount * across[j] / float64(l.Size.Cols)
			corner.Y += amount * down[j] / float64(l.Size.Rows)
		}
		moved[i] = l.Corners.At(corner.X, corner.Y)
	}
	if moved.Convex() && geom.Apart(moved, l.guessed) < 0.15*max(l.guessed.Sides()) {
		l.Corners = moved
	}
}

// align takes one Gauss-Newton step towards the corners and fill at which the
// cells best cover their pieces.
func (f *Fit) align(cells, pieces []patch) {
	e, noise := newEquations(alignUnknowns), 0.0
	for cell, piece := range f.pieces {
		if cell != f.gap {
			f.addCell(e, cell, cells[cell], pieces[piece])
			noise += f.weights[cell] * (f.misfits[cell][piece].pattern + 1)
		}
	}
	// Moving both images alike changes nothing, so the surer is held harder: a
	// picture that spans its image, or else the board.
	holdBoard, holdPicture := 0.3, 5.0
	if !f.pictureSpans() {
		holdBoard, holdPicture = 1, 0.3
	}
	for i := range warpUnknowns {
		e.pull(boardWarp+i, 0, holdBoard*noise)
		e.pull(pictureWarp+i, 0, holdPicture*noise)
	}
	e.pull(fillChange, 1-f.board.fill.X, 0.3*noise)
	e.pull(fillChange+1, 1-f.board.fill.Y, 0.3*noise)
	step := e.solve()
	f.board.warp(step[boardWarp:])
	f.picture.warp(step[pictureWarp:])
	f.board.fill.X = min(max(f.board.fill.X+step[fillChange], 0.7), 1.3)
	f.board.fill.Y = min(max(f.board.fill.Y+step[fillChange+1], 0.7), 1.3)
}

// pictureSpans reports whether the guess took the picture's full width or height.
func (f *Fit) pictureSpans() bool {
	width, height := f.picture.guessed.Sides()
	whole := f.pictureImage.Bounds()
	return width > 0.98*float64(whole.Dx()) || height > 0.98*float64(whole.Dy())
}

// addCell asks that the step cancel the error at each inner spot of a cell. It
// goes by brightness, which is sharper than colour in most files.
func (f *Fit) addCell(e equations, cell int, seen, piece patch) {
	side := f.board.side
	var offset float32
	for spot, trust := range f.trust {
		offset += trust * (piece[spot][0] - seen[spot][0])
	}
	perPiece := float64(side) / f.board.cover() / 2
	for spot, trust := range f.trust {
		if col, row := spot%side, spot/side; min(col, row) == 0 || max(col, row) == side-1 {
			continue
		}
		slopeX := float64(piece[spot+1][0]-piece[spot-1][0]) * perPiece
		slopeY := float64(piece[spot+side][0]-piece[spot-side][0]) * perPiece
		boardX, boardY := f.board.warpTerms(f.board.onBoard(cell, spot))
		pictureX, pictureY := f.picture.warpTerms(f.picture.onBoard(f.pieces[cell], spot))
		var terms [alignUnknowns]float64
		for i := range warpUnknowns {
			terms[boardWarp+i] = slopeX*boardX[i] + slopeY*boardY[i]
			terms[pictureWarp+i] = -slopeX*pictureX[i] - slopeY*pictureY[i]
		}
		x, y := f.board.inPiece(spot)
		terms[fillChange], terms[fillChange+1] = slopeX*x, slopeY*y
		e.add(terms[:], float64(piece[spot][0]-seen[spot][0]-offset), f.weights[cell]*float64(trust))
	}
}
