// Package lattice proposes places where an image may show a board, going by
// straight lines alone. Edges join into lines, four lines make a box that gives
// the perspective, and evenly spaced lines along the box make a grid.
package lattice

import (
	"context"
	"image"
	"slices"

	"slidewise/core"
	"slidewise/imagemap/internal/geom"
	"slidewise/imagemap/internal/parallel"
	"slidewise/imagemap/internal/raster"
)

const (
	maxGrids  = 80
	maxCombed = 44 // boxes
)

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

// Find surveys part of an image, for grids of any size if size is zero. Once
// ctx is done, the result is worthless.
func Find(ctx context.Context, img *raster.Raster, part image.Rectangle, size core.Size) Survey {
	s := newSheet(ctx, img, part)
	var edges [2][]edge
	var lines [2][]line
	parallel.Each(ctx, len(edges), func(family int) {
		edges[family] = s.edges(family)
		lines[family] = findLines(edges[family])
	})
	var boxes []geom.Quad
	for _, b := range findBoxes(lines) {
		boxes = append(boxes, s.quadInImage(b.corners))
	}
	survey := Survey{Boxes: framedFirst(img, boxes)}
	found := make([][]proposal, min(len(survey.Boxes), maxCombed))
	parallel.Each(ctx, len(found), func(i int) { found[i] = s.grids(edges, s.quadOnSheet(survey.Boxes[i]), size) })
	for _, p := range checked(ctx, img, best(slices.Concat(found...)), size) {
		survey.Grids = append(survey.Grids, p.Grid)
	}
	return survey
}

// framedFirst adds the openings of frames, and puts all that is framed ahead.
func framedFirst(img *raster.Raster, boxes []geom.Quad) []geom.Quad {
	var framed, bare []geom.Quad
	for _, box := range boxes {
		if Framed(img, box) {
			framed = append(framed, box)
		} else {
			bare = append(bare, box)
		}
		if inner, ok := Opening(img, box); ok {
			framed = append(framed, inner)
		}
	}
	const few = 6
	framed = distinct(framed, few, geom.Area, func(a, b geom.Quad) bool { return geom.Apart(a, b) < 0.015*max(a.Sides()) })
	return append(framed, bare...)
}

func best(found []proposal) []proposal {
	alike := func(a, b proposal) bool { return a.Size == b.Size && a.Near(b.Corners, 0.2) }
	return distinct(found, maxGrids, func(p proposal) float64 { return p.score }, alike)
}

// checked looks at the proposals cell by cell. It ranks them anew, and puts a
// better extent ahead of each of the leaders.
func checked(ctx context.Context, img *raster.Raster, found []proposal, size core.Size) []proposal {
	const leaders = 8
	parallel.Each(ctx, len(found), func(i int) {
		// A few seams may be there by chance.
		found[i].score *= (0.2 + found[i].Seams(img)) * min(1, float64(found[i].Size.Cells())/9)
	})
	found = best(found)
	fitted := slices.Clone(found[:min(len(found), leaders)])
	parallel.Each(ctx, len(fitted), func(i int) {
		if grid := fitted[i].fitted(img); size == (core.Size{}) || size == grid.Size {
			fitted[i] = proposal{grid, 1.2 * fitted[i].score}
		}
	})
	return best(append(found, fitted...))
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
			}
			w, h := grid.Cell()
			if grid.Corners.Convex() && grid.Within(image.Rect(0, 0, s.width, s.height)) && max(w, h) < longestTile*min(w, h) {
				grid.Corners = s.quadInImage(grid.Corners)
				squareness := min(1, 1.5*min(w, h)/max(w, h))
				found = append(found, proposal{grid, across.score * down.score * squareness})
			}
		}
	}
	return found
}

func (s *sheet) quadInImage(q geom.Quad) geom.Quad {
	return geom.Quad{s.inImage(q[0]), s.inImage(q[1]), s.inImage(q[2]), s.inImage(q[3])}
}

func (s *sheet) quadOnSheet(q geom.Quad) geom.Quad {
	for i, p := range q {
		q[i] = geom.Point{X: (p.X-s.origin.X)/s.step + margin - 0.5, Y: (p.Y-s.origin.Y)/s.step + margin - 0.5}
	}
	return q
}

func transposed(q geom.Quad) geom.Quad {
	flip := func(p geom.Point) geom.Point { return geom.Point{X: p.Y, Y: p.X} }
	return geom.Quad{flip(q[0]), flip(q[3]), flip(q[2]), flip(q[1])}
}
