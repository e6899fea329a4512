package core

import "math"

// Repair returns two neighbouring cells, neither the gap, whose exchange makes
// an impossible puzzle solvable. Any such pair would; this one leaves the tiles
// nearest to their goals, so it undoes a slip of the pen where there was one.
func (p Puzzle) Repair() (cellA, cellB int) {
	size, homes := p.Size(), p.goalCells()
	gain := func(from, to int) int {
		home := homes[p.start.At(from)][0]
		return size.Distance(from, home) - size.Distance(to, home)
	}
	best := math.MinInt
	for a := range size.Cells() {
		for _, way := range []Move{Down, Right} {
			b, ok := size.Neighbour(a, way)
			if !ok || a == p.start.gap || b == p.start.gap {
				continue
			}
			if total := gain(a, b) + gain(b, a); total >= best {
				best, cellA, cellB = total, a, b
			}
		}
	}
	return cellA, cellB
}

// LikelierGoal returns a preset that the start was probably meant for: one it
// can reach, and is at most half as far from as from its own goal. Being able
// to reach it would prove nothing alone, as half of all boards can.
func (p Puzzle) LikelierGoal() (Preset, bool) {
	var likeliest Preset
	limit := p.Manhattan() / 2
	for _, preset := range Presets() {
		other, err := NewPuzzle(p.start, preset.Goal(p.Size()))
		if err == nil && other != p && other.Solvable() && other.Manhattan() <= limit {
			likeliest, limit = preset, other.Manhattan()-1
		}
	}
	return likeliest, likeliest != ""
}
