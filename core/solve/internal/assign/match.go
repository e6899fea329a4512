package assign

import (
	"math"
	"slices"
)

// matching pairs the rows of a square cost matrix with its columns at the least
// total cost. Its prices prove that: no cost is below its row's price plus its
// column's, and each chosen cost equals that sum.
type matching struct {
	costs                   [][]int
	columns, rows           []int // each row's column and each column's row, or -1
	rowPrices, columnPrices []int
}

// match is the Hungarian method, with shortest augmenting paths.
func match(costs [][]int) matching {
	n := len(costs)
	m := matching{costs, slices.Repeat([]int{-1}, n), slices.Repeat([]int{-1}, n), make([]int, n), make([]int, n)}
	for row := range n {
		m.add(row)
	}
	return m
}

// slacks returns what each column costs a row above the prices. Any matching
// costs the least total plus the slacks of its pairs.
func (m matching) slacks(row int) []int {
	slacks := make([]int, len(m.costs))
	for column := range slacks {
		slacks[column] = m.slack(row, column)
	}
	return slacks
}

func (m matching) slack(row, column int) int {
	return m.costs[row][column] - m.rowPrices[row] - m.columnPrices[column]
}

// add matches one more row, along the path of least slack to a free column.
func (m matching) add(first int) {
	n := len(m.costs)
	distance, via, reached := slices.Repeat([]int{math.MaxInt}, n), make([]int, n), make([]bool, n)
	var end, length int
	for row := first; row >= 0; row = m.rows[end] {
		end = -1
		for column := range n {
			if reached[column] {
				continue
			}
			if d := length + m.slack(row, column); d < distance[column] {
				distance[column], via[column] = d, row
			}
			if end < 0 || distance[column] < distance[end] {
				end = column
			}
		}
		reached[end], length = true, distance[end]
	}
	m.rowPrices[first] += length
	for column, row := range m.rows {
		if reached[column] && row >= 0 {
			m.rowPrices[row] += length - distance[column]
			m.columnPrices[column] -= length - distance[column]
		}
	}
	for end >= 0 {
		row := via[end]
		m.rows[end] = row
		m.columns[row], end = end, m.columns[row]
	}
}
