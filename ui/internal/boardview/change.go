package boardview

import "slidewise/core"

// origins returns, for each cell of the next scene, the cell of the previous
// one that its tile comes from, and whether the change is one to animate: a
// slide of a tile or a run, or a swap of two.
func origins(previous, next Scene) (from []int, animate bool) {
	if from, ok := slideOrigins(previous, next); ok {
		return from, true
	}
	from = make([]int, len(next.Tiles))
	left := map[int][]int{} // by label, the cells that lost it
	var changed []int
	for cell, tile := range previous.Tiles {
		if from[cell] = cell; tile.Label != next.Tiles[cell].Label {
			left[tile.Label] = append(left[tile.Label], cell)
			changed = append(changed, cell)
		}
	}
	// Keeping a tile with its label spares drawing it again.
	for _, cell := range changed {
		cells := left[next.Tiles[cell].Label]
		if len(cells) == 0 {
			return unmoved(len(from)), false
		}
		from[cell], left[next.Tiles[cell].Label] = cells[0], cells[1:]
	}
	return from, len(changed) <= 2
}

// slideOrigins tries the change as a slide. Labels alone would not tell, as
// they may repeat along a run.
func slideOrigins(previous, next Scene) ([]int, bool) {
	oldGap, newGap := previous.gap(), next.gap()
	if oldGap < 0 || newGap < 0 {
		return nil, false
	}
	way, ok := wayBetween(next.Size, oldGap, newGap)
	if !ok {
		return nil, false
	}
	from := unmoved(len(next.Tiles))
	for cell := oldGap; cell != newGap; cell = from[cell] {
		from[cell], _ = next.Size.Neighbour(cell, way)
	}
	from[newGap] = oldGap
	for cell, origin := range from {
		if previous.Tiles[origin].Label != next.Tiles[cell].Label {
			return nil, false
		}
	}
	return from, true
}

// wayBetween returns the direction from one cell to another in its row or column.
func wayBetween(size core.Size, from, to int) (core.Move, bool) {
	for _, way := range core.Moves() {
		for cell, ok := size.Neighbour(from, way); ok; cell, ok = size.Neighbour(cell, way) {
			if cell == to {
				return way, true
			}
		}
	}
	return 0, false
}

func unmoved(cells int) []int {
	from := make([]int, cells)
	for cell := range from {
		from[cell] = cell
	}
	return from
}
