package imagemap

import (
	"cmp"
	"image"
	"math"
	"slices"

	"github.com/disintegration/imaging"
)

// Likeness tells which pieces resemble each other. Pieces are numbered from 1.
type Likeness struct {
	Pairs []Pair  // every pair, the most alike first
	Same  [][]int // groups in which the eye cannot tell any two apart
}

// Alike compares the pieces that Slice cut.
func Alike(pieces []*image.NRGBA) Likeness {
	looks := make([]look, len(pieces))
	for i, piece := range pieces {
		looks[i] = lookOf(piece)
	}
	var pairs []Pair
	distance := map[Pair]float64{}
	for b := range looks {
		for a := range b {
			pair := Pair{a + 1, b + 1}
			pairs, distance[pair] = append(pairs, pair), looks[a].distance(looks[b])
		}
	}
	slices.SortStableFunc(pairs, func(a, b Pair) int { return cmp.Compare(distance[a], distance[b]) })
	return Likeness{Pairs: pairs, Same: sameGroups(len(pieces), distance)}
}

// sameGroups needs every two of a group to be close, so that a slow gradient
// does not chain its two ends together.
func sameGroups(pieces int, distance map[Pair]float64) [][]int {
	const visible = 2.5
	var groups [][]int
	for piece := 1; piece <= pieces; piece++ {
		differs := func(other int) bool { return distance[Pair{other, piece}] > visible }
		if i := slices.IndexFunc(groups, func(g []int) bool { return !slices.ContainsFunc(g, differs) }); i >= 0 {
			groups[i] = append(groups[i], piece)
		} else {
			groups = append(groups, []int{piece})
		}
	}
	return slices.DeleteFunc(groups, func(group []int) bool { return len(group) < 2 })
}

// A look is a thumbnail of a piece without its rim, where a frame may show.
type look []uint8

func lookOf(piece *image.NRGBA) look {
	const side = 16
	inner := piece.Rect.Inset(min(piece.Rect.Dx(), piece.Rect.Dy()) / 16)
	return imaging.Resize(piece.SubImage(inner), side, side, imaging.Box).Pix
}

// distance is in levels out of 255. It is a mean of fourth powers, so that one
// small mark, such as a star, counts for more than faint noise all over.
func (l look) distance(other look) float64 {
	total := 0.0
	for i, value := range l {
		d := float64(value) - float64(other[i])
		total += d * d * d * d
	}
	return math.Pow(total/float64(len(l)), 0.25)
}
