package score

// The fixed-point forms of 1.
const (
	sumUnit  = 1 << 11
	gainUnit = 1 << 11
	// Unit is a score of 1. Squaring a sum keeps the product's high 16 bits.
	Unit = sumUnit * sumUnit >> 16 * gainUnit
)

// lanes has a number for each channel.
type lanes = [channels]int16

// Network is a model in the form that scores boards: in fixed point, and written
// out for every mirror image.
type Network struct {
	vectors   [vectorCount]lanes // first, for the assembly code
	terms     [termCount]int32
	stairStep int32
}

// Load makes n the network of a model.
func (n *Network) Load(m *Model) {
	var rounded [vectorCount][filters]int16
	for index := range rounded {
		unit := float32(sumUnit)
		if index >= gainStart {
			unit = gainUnit
		}
		for i, weight := range m.vector(index) {
			rounded[index][i] = fixed(weight, unit)
		}
	}
	// The gap's vectors move into the bias, so that a slide changes one occupant only.
	for slot := range windowCells {
		gap := rounded[slot*codes+gapCode]
		add(rounded[biasStart][:], gap[:])
		for code := range codes {
			for i := range gap {
				rounded[slot*codes+code][i] -= gap[i]
			}
		}
	}
	for index, images := range mirrored() {
		for s, image := range images {
			*(*[filters]int16)(n.vectors[index][s*filters:]) = rounded[image]
		}
	}
	scalars := m.scalars()
	n.stairStep = int32(scalars[stairWeight] * Unit)
	for term := range n.terms {
		var sum float32
		termWeights(term, func(scalar int, factor float32) { sum += factor * scalars[scalar] })
		n.terms[term] = int32(sum * Unit)
	}
}
