// Package score guesses how far a board is from its goal, with a small
// convolutional network whose value is cheap to update after a move.
//
// Each cell is the centre of a 3x3 window. A window adds up one vector for each
// of its cells, chosen by how far the occupant is from home, and a bias. Its
// value is the sum of the squares of the positive channels, each times a gain.
// The score is the sum of all windows and of one weight for each tile. It
// counts in log-odds: of two boards at one depth, the one that scores 1 lower
// is e times as likely to lead to the best route.
package score

import (
	"encoding/binary"
	"fmt"
	"math"
	"math/rand/v2"

	"slidewise/core"
)

const (
	channels    = 32
	windowCells = 9
	spans       = 2*core.MaxSide - 1 // the differences between two rows, or two columns
	bands       = 13                 // the classes that a window sorts those differences into
	wallCode    = bands * bands
	gapCode     = wallCode + 1 // its vectors stay zero, so that a move changes one tile only
	codes       = gapCode + 1
	near        = 3 // how far from the gap's home each window has weights of its own
	placeCount  = 1 + 2*spans + 4*core.MaxSide + (2*near+1)*(2*near+1)
)

// Where each part of a Model begins.
const (
	biasStart      = windowCells * codes * channels
	gainStart      = biasStart + placeCount*channels
	tileStart      = gainStart + placeCount*channels
	stairStep      = tileStart + 3*spans*spans
	curvedWeight   = stairStep + 1
	straightWeight = curvedWeight + 1
	modelSize      = straightWeight + 1
)

// fileUnit is the stored form of a weight of 1.
const fileUnit = 1 << 10

// Model holds the network's weights. One model fits every size and goal.
type Model [modelSize]float32

type vector = [channels]float32

// NewModel returns an untrained model, whose score grows a little faster than
// each tile's distance from home. That is enough to solve small boards.
func NewModel(rng *rand.Rand) *Model {
	m := new(Model)
	for slot := range windowCells {
		var byTrait [traitCount]vector
		for i := range byTrait {
			randomize(&byTrait[i], 0.03, rng)
		}
		for code := range uint8(gapCode) {
			for _, trait := range traits(code)[:min(3, len(traits(code)))] {
				add(m.occupant(slot, code), &byTrait[trait])
			}
		}
	}
	for i := range channels {
		m.bias(0)[i], m.gain(0)[i] = 0.3, float32(i%2)*0.6-0.3
	}
	m[curvedWeight] = 0.8
	m[stairStep] = 0.2
	return m
}

func (m *Model) Stair() *float32 { return &m[stairStep] }

func randomize(v *vector, spread float64, rng *rand.Rand) {
	for i := range v {
		v[i] = float32(spread * rng.NormFloat64())
	}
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

func (m *Model) occupant(slot int, code uint8) *vector {
	return (*vector)(m[(slot*codes+int(code))*channels:])
}

func (m *Model) bias(place int) *vector { return (*vector)(m[biasStart+place*channels:]) }

func (m *Model) gain(place int) *vector { return (*vector)(m[gainStart+place*channels:]) }

// window adds up the bias and the gain of the window around a cell.
func (m *Model) window(l *Layout, cell int) (bias, gain vector) {
	for _, place := range l.places(cell) {
		add(&bias, m.bias(place))
		add(&gain, m.gain(place))
	}
	return bias, gain
}

func add(sum, v *vector) {
	for i := 0; i < channels; i += 4 {
		sum[i] += v[i]
		sum[i+1] += v[i+1]
		sum[i+2] += v[i+2]
		sum[i+3] += v[i+3]
	}
}
