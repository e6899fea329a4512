// Package lattice proposes places where an image may show a board, going by
// straight lines alone. Edges join into lines, four lines make a box that gives
// the perspective, and evenly spaced lines along the box make a grid.
package lattice

import (
	"image"
	"sync"

	"slidewise/core"
	"slidewise/imagemap/internal/geom"
	"slidewise/imagemap/internal/raster"
)

const maxGrids = 100

// Grid is a board's place in an image.
type Grid struct {
	Corners geom.Quad
	Size    core.Size
	Drawn   float64 // the share of its length in which the faintest inner line shows
}

// Cell returns the mean width and height of a cell.
func (g Grid) Cell() (width, height float64) {
	width, height = g.Corners.Sides()
	return width / float64(g.Size.Cols), height / float64(g.Size.Rows)
}

// Near reports whether each corner is within some cells of the grid's own.
func (g Grid) Near(corners geom.Quad, cells float64) bool {
	return geom.Apart(g.Corners, corners) <= cells*min(g.Cell())
}

// Turned returns the grid as read a quarter turn further clockwise.
func (g Grid) Turned() Grid {
	q := g.Corners
	g.Corners, g.Size = geom.Quad{q[1], q[2], q[3], q[0]}, core.Size{Cols: g.Size.Rows, Rows: g.Size.Cols}
	return g
}

// A proposal is a grid that lines speak for.
type proposal struct {
	Grid
	score float64
}

// Survey is what the lines of an image suggest, the likeliest first.
type Survey struct {
	Grids []Grid
	Boxes []geom.Quad // a board with few inner lines, or none, is one of these
}

// Find surveys part of an image, for grids of any size if size is zero.
func Find(img *raster.Raster, part image.Rectangle, size core.Size) Survey {
	s := newSheet(img, part)
	var edges [2][]edge
	var lines [2][]line
	var both sync.WaitGroup
	for family := range edges {
		both.Go(func() {
			edges[family] = s.edges(family)
			lines[family] = findLines(edges[family])
		})
	}
	both.Wait()
	var survey Survey
	var found []proposal
	for _, b := range newMesh(lines).boxes() {
		survey.Boxes = append(survey.Boxes, s.quadInImage(b.corners))
		found = append(found, s.grids(edges, b.corners, size)...)
	}
	alike := func(a, b proposal) bool { return a.Size == b.Size && a.Near(b.Corners, 0.2) }
	for _, p := range distinct(found, maxGrids, func(p proposal) float64 { return p.score }, alike) {
		survey.Grids = append(survey.Grids, p.Grid)
	}
	return survey
}

// CloseUps returns overlapping parts of an image that is too large for Find to
// see a small board in it.
func CloseUps(whole image.Rectangle) []image.Rectangle {
	if max(whole.Dx(), whole.Dy()) < 2*sheetSide {
		return nil
	}
	part := image.Rectangle{Max: whole.Size().Mul(4).Div(7)}
	room := whole.Size().Sub(part.Max)
	return []image.Rectangle{part, part.Add(image.Pt(room.X, 0)), part.Add(image.Pt(0, room.Y)), part.Add(room)}
}

// grids pairs the combs of a box's two directions.
func (s *sheet) grids(edges [2][]edge, box geom.Quad, size core.Size) []proposal {
	const longestTile = 4 // times its width
	width, height := box.Sides()
	columns := findCombs(findPeaks(edges[upright], box), width, size.Cols)
	rows := findCombs(findPeaks(edges[level], transposed(box)), height, size.Rows)
	var found []proposal
	for _, across := range columns {
		for _, down := range rows {
			grid := Grid{
				Corners: geom.ViewOf(box).Part(across.from, down.from, across.to(), down.to()),
				Size:    core.Size{Cols: across.cells, Rows: down.cells},
				Drawn:   min(across.weakest, down.weakest),
			}
			w, h := grid.Cell()
			onSheet := geom.Bounds(grid.Corners).In(image.Rect(0, 0, s.width, s.height).Inset(-int(min(w, h) / 2)))
			if onSheet && grid.Corners.Convex() && max(w, h) < longestTile*min(w, h) {
				grid.Corners = s.quadInImage(grid.Corners)
				found = append(found, proposal{grid, across.score * down.score})
			}
		}
	}
	return found
}

func (s *sheet) quadInImage(q geom.Quad) geom.Quad {
	return geom.Quad{s.inImage(q[0]), s.inImage(q[1]), s.inImage(q[2]), s.inImage(q[3])}
}

func transposed(q geom.Quad) geom.Quad {
	flip := func(p geom.Point) geom.Point { return geom.Point{X: p.Y, Y: p.X} }
	return geom.Quad{flip(q[0]), flip(q[3]), flip(q[2]), flip(q[1])}
}
