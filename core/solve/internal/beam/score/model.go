// Package score guesses how far a board is from its goal, with a small
// convolutional network whose value is cheap to update after a move.
//
// Each cell is the centre of a 3x3 window. A window adds up a bias and one
// vector for each of its cells, chosen by the way from there to the occupant's
// home. Its value is the sum of the squares of the positive channels, each times
// a gain. The score is the sum of all windows, of some terms for each tile, and
// of an outlook: the windows around the last slide again, with other gains.
//
// The score counts in log-odds: of two boards at one depth, the one that scores
// 1 lower is e times as likely to lead to the best route.
package score

import (
	"encoding/binary"
	"fmt"
	"math"
	"math/rand/v2"
)

const (
	// The network applies each filter to each of a board's mirror images, which
	// makes a channel. So whatever it learns holds in every direction.
	filters  = 8
	channels = symmetries * filters

	scalarStart = vectorCount * filters
	modelSize   = scalarStart + scalarCount

	// fileUnit is the stored form of a weight of 1.
	fileUnit = 1 << 11
)

// Model holds the weights that training changes: first the vectors, then the
// scalars. It fits every size and goal.
type Model [modelSize]float32

// vector has a weight for each filter.
type vector = [filters]float32

// NewModel returns an untrained model, whose score grows a little faster than
// each tile's distance from home. That is enough to solve small boards.
func NewModel(rng *rand.Rand) *Model {
	m := new(Model)
	for slot := range windowCells {
		var byTrait [traitCount]vector
		for trait := range byTrait {
			for i := range filters {
				byTrait[trait][i] = float32(0.02 * rng.NormFloat64())
			}
		}
		m.addTraits(slot, &byTrait)
	}
	for i := range filters {
		m.vector(biasStart)[i], m.vector(gainStart)[i] = 0.3, float32(i%2*2-1)/5
	}
	scalars := m.scalars()
	scalars[curvedWeight], scalars[straightWeight], scalars[stairWeight] = 1.6, 0.5, 0.35
	return m
}

// Encode writes each weight as a little-endian 16-bit fixed-point number.
func (m *Model) Encode() []byte {
	data := make([]byte, 0, 2*len(m))
	for _, weight := range m {
		data = binary.LittleEndian.AppendUint16(data, uint16(fixed(weight, fileUnit)))
	}
	return data
}

// Decode reads what Encode wrote.
func Decode(data []byte) (*Model, error) {
	m := new(Model)
	if len(data) != 2*len(m) {
		return nil, fmt.Errorf("a model has %d bytes, not %d", 2*len(m), len(data))
	}
	for i := range m {
		m[i] = float32(int16(binary.LittleEndian.Uint16(data[2*i:]))) / fileUnit
	}
	return m, nil
}

// fixed rounds weight*unit to the nearest int16.
func fixed(weight, unit float32) int16 {
	const offset = 1 << 15 // makes the number positive, so that truncation rounds down
	return int16(min(max(int(weight*unit+offset+0.5)-offset, math.MinInt16), math.MaxInt16))
}

func (m *Model) vector(index int) *vector { return (*vector)(m[index*filters:]) }

func (m *Model) scalars() *[scalarCount]float32 { return (*[scalarCount]float32)(m[scalarStart:]) }

func add[T int16 | float32](sum, v []T) {
	for i := range v[:len(sum)] {
		sum[i] += v[i]
	}
}
