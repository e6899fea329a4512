package match

import (
	"math"

	"slidewise/core"
)

// rarity settles ties: games mostly leave out the last piece, or else a corner.
func rarity(size core.Size, piece int) float64 {
	switch piece {
	case size.Cells() - 1:
		return 0
	case 0:
		return 0.08
	case size.Cols - 1, size.Cells() - size.Cols:
		return 0.1
	}
	return 0.2
}

// gapSigns says how much each piece looks like a gap drawn in the picture: it
// is plain, and breaks with every neighbour. The result is a cost saved by
// leaving that piece out. A picture with gutters is a solved board, which must
// have a gap, so there it also counts against a piece that it blends in.
func gapSigns(l layout, pieces []patch, guttered bool) []float64 {
	least := 0.0
	if guttered {
		least = -6
	}
	signs := make([]float64, len(pieces))
	last := l.side - 1
	for piece, p := range pieces {
		inner := p[l.side+1 : len(p)-l.side-1]
		plain := p[len(p)/2+l.side/2]
		roughness := median(len(inner), func(spot int) float64 { return inner[spot].minus(plain).square() })
		weakest := math.Inf(1)
		for _, way := range core.Moves() {
			neighbour, ok := l.Size.Neighbour(piece, way)
			if !ok {
				continue
			}
			down, right := way.Offset()
			weakest = min(weakest, median(l.side, func(i int) float64 {
				facing := [...]int{last - 1, i, 1} // just inside the neighbour's near rim
				return pieces[neighbour][facing[down+1]*l.side+facing[right+1]].minus(plain).square()
			}))
		}
		signs[piece] = min(max(2*math.Log((weakest+1)/(5*roughness+50)), least), 4)
	}
	return signs
}
