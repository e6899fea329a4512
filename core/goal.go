package core

import "slices"

// Preset names a common goal.
type Preset string

// The presets. In Snake and Spiral the gap ends the path.
const (
	Standard   Preset = "standard"    // ascending, the gap at bottom right
	BlankFirst Preset = "blank-first" // the gap at top left, then ascending
	Snake      Preset = "snake"       // every second row runs right to left
	Spiral     Preset = "spiral"      // clockwise from top left, inward
)

// Presets returns every preset, Standard first.
func Presets() []Preset { return []Preset{Standard, BlankFirst, Snake, Spiral} }

// Goal returns the preset's board for a valid size.
func (p Preset) Goal(size Size) Board {
	path := p.path(size)
	goal := Board{size: size, gap: path[len(path)-1]}
	for i, cell := range path[:len(path)-1] {
		goal.labels[cell] = uint16(i + 1)
	}
	return goal
}

// PresetOf returns the preset that a goal equals, if any.
func PresetOf(goal Board) (Preset, bool) {
	for _, preset := range Presets() {
		if preset.Goal(goal.size) == goal {
			return preset, true
		}
	}
	return "", false
}

// GoalWithout returns the goal of a picture cut to a valid size: each piece is
// labelled by its place, from 1, and the one in the missing cell is left out.
func GoalWithout(size Size, missing int) Board {
	goal := Board{size: size, gap: missing}
	for cell := range size.Cells() {
		goal.labels[cell] = uint16(cell + 1)
	}
	goal.labels[missing] = Gap
	return goal
}

// path lists the cells in the order of their labels, with the gap's last.
func (p Preset) path(size Size) []int {
	if p == Spiral {
		return spiralPath(size)
	}
	path := make([]int, size.Cells())
	for cell := range path {
		path[cell] = cell
	}
	if p == BlankFirst {
		return slices.Concat(path[1:], path[:1])
	}
	if p == Snake {
		for row := 1; row < size.Rows; row += 2 {
			slices.Reverse(path[row*size.Cols : (row+1)*size.Cols])
		}
	}
	return path
}

func spiralPath(size Size) []int {
	clockwise := [...]Move{Up: Right, Right: Down, Down: Left, Left: Up}
	visited := make([]bool, size.Cells())
	path, cell, heading := []int{0}, 0, Right
	for len(path) < size.Cells() {
		visited[cell] = true
		next, ok := size.Neighbour(cell, heading)
		if !ok || visited[next] {
			heading = clockwise[heading]
			continue
		}
		cell = next
		path = append(path, cell)
	}
	return path
}
