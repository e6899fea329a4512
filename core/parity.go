package core

import "fmt"

// Solvable reports, without searching, whether any route reaches the goal.
//
// A move swaps the gap with a tile and takes it one cell further or nearer, so
// the swaps needed and the gap's distance from home are both even or both odd.
// Two tiles with one label can trade goals, which makes either parity work.
func (p Puzzle) Solvable() bool {
	return p.goal.HasRepeats() || p.swaps()%2 == p.gapDistance()%2
}

// Reason explains the verdict of Solvable with this puzzle's own numbers.
func (p Puzzle) Reason() string {
	switch {
	case p.goal.HasRepeats():
		return "Some tiles are interchangeable, so every arrangement can be solved."
	case p.goal != Standard.Goal(p.Size()):
		return fmt.Sprintf("Lifting tiles out, the goal is %s away (%s, the gap included), and the gap is %s "+
			"from its place (%s). The two must be both even or both odd.",
			count(p.swaps(), "swap"), parity(p.swaps()), count(p.gapDistance(), "step"), parity(p.gapDistance()))
	}
	inversions := p.start.inversions()
	found := fmt.Sprintf("This board has %s (a higher number before a lower one)", count(inversions, "inversion"))
	if p.Size().Cols%2 == 1 {
		return fmt.Sprintf("%s, which is %s. With an odd width the count must be even.", found, parity(inversions))
	}
	gapRow, _ := p.Size().RowCol(p.start.gap)
	fromBottom := p.Size().Rows - gapRow
	sum := inversions + fromBottom
	return fmt.Sprintf("%s and the gap is in row %d from the bottom: %d + %d = %d, which is %s. "+
		"With an even width the sum must be odd.", found, fromBottom, inversions, fromBottom, sum, parity(sum))
}

// swaps counts the fewest exchanges of two cells that turn the start into the
// goal: a cycle of n cells takes n-1. Labels must not repeat.
func (p Puzzle) swaps() int {
	homes, swaps := p.goalCells(), 0
	seen := make([]bool, p.Size().Cells())
	for first := range seen {
		for cell := first; !seen[cell]; cell = homes[p.start.At(cell)][0] {
			seen[cell] = true
			if cell != first {
				swaps++
			}
		}
	}
	return swaps
}

func (p Puzzle) gapDistance() int { return p.Size().Distance(p.start.gap, p.goal.gap) }

func (b Board) inversions() int {
	labels, inversions := b.Labels(), 0
	for i, earlier := range labels {
		for _, later := range labels[i+1:] {
			if later != Gap && later < earlier {
				inversions++
			}
		}
	}
	return inversions
}

func parity(n int) string { return [...]string{"even", "odd"}[n%2] }

func count(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}
