// Package solvetest gives tests the true answers for small puzzles.
package solvetest

import "slidewise/core"

// Costs returns the cost of the shortest route from every board that can reach
// a goal. It searches exhaustively and shares no code with the solvers.
func Costs(goal core.Board, metric core.Metric) map[core.Board]int {
	costs := map[core.Board]int{goal: 0}
	for queue := []core.Board{goal}; len(queue) > 0; queue = queue[1:] {
		cost := costs[queue[0]] + 1
		for _, m := range core.Moves() {
			for next, ok := queue[0].Slide(m); ok; next, ok = next.Slide(m) {
				if _, seen := costs[next]; !seen {
					costs[next] = cost
					queue = append(queue, next)
				}
				if metric != core.Clicks {
					break
				}
			}
		}
	}
	return costs
}
