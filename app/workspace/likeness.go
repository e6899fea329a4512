package workspace

import (
	"context"
	"slices"

	"slidewise/app/loop"
	"slidewise/app/picture"
	"slidewise/core"
	"slidewise/imagemap"
)

// SuspectLimit is the most pairs that Suspects returns.
const SuspectLimit = 3

// likeness is which pieces of a picture, cut to a size, resemble each other.
type likeness struct {
	imagemap.Likeness
	picture *picture.Picture
	size    core.Size
	task    *loop.Task
}

func (w *Workspace) compareLooks() {
	pic, size := w.now.Picture, w.now.Puzzle.Size()
	if pic == w.likeness.picture && size == w.likeness.size {
		return
	}
	w.likeness.task.Cancel()
	w.likeness = likeness{picture: pic, size: size}
	if pic == nil {
		return
	}
	w.likeness.task = loop.Go(w.loop, func(context.Context) (imagemap.Likeness, error) {
		return imagemap.Alike(imagemap.Slice(pic.Image(), size)), nil
	}, func(found imagemap.Likeness, _ error) {
		w.likeness.Likeness = found
		w.Changed.Emit()
	})
}

// Suspects returns the pairs of an impossible start's cells whose pieces look
// most alike, and so are likeliest to have been mixed up.
func (w *Workspace) Suspects() [][2]int {
	if w.now.Task().Solvable() {
		return nil
	}
	var suspects [][2]int
	start := w.now.Puzzle.Start()
	for _, pair := range w.likeness.Pairs {
		if cells := [2]int{start.Find(pair[0]), start.Find(pair[1])}; min(cells[0], cells[1]) >= 0 {
			if suspects = append(suspects, cells); len(suspects) == SuspectLimit {
				break
			}
		}
	}
	return suspects
}

// LookAlikes returns the groups of pieces that look the same and are not yet
// marked as alike.
func (w *Workspace) LookAlikes() [][]int {
	var groups [][]int
	start := w.now.Puzzle.Start()
	for _, same := range w.likeness.Same {
		group := slices.DeleteFunc(slices.Clone(same), func(label int) bool { return start.Find(label) < 0 })
		if slices.ContainsFunc(group, func(label int) bool { return w.now.kind(label) != w.now.kind(group[0]) }) {
			groups = append(groups, group)
		}
	}
	return groups
}
