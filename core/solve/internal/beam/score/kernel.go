package score

// sums adds up the window whose top left is at corner in a board.
func (s *Scorer) sums(b Board, corner int, bias *lanes) (sums lanes) {
	var v [windowCells]*lanes
	for slot, index := range s.occupants(b, corner) {
		v[slot] = &s.network.vectors[index]
	}
	for i := range sums {
		sums[i] = bias[i] + v[0][i] + v[1][i] + v[2][i] + v[3][i] + v[4][i] + v[5][i] + v[6][i] + v[7][i] + v[8][i]
	}
	return sums
}

// occupants returns the vector that each cell of a window adds.
func (s *Scorer) occupants(b Board, corner int) (vectors [windowCells]int) {
	for slot := range vectors {
		vectors[slot] = slot*codes + int(b.code(corner+slot/3*s.stride+slot%3))
	}
	return vectors
}

func (s *Scorer) portableLook(b Board, slide *Slide, focus *Focus) {
	for _, t := range slide.touches[:slide.focused] {
		focus[t.to] = s.sums(b, int(t.corner), &t.window.bias)
	}
}

// portableChange returns how much a slide changes the windows, and its outlook.
// The tile has the code before in its old cell, and after in its new one.
func (s *Scorer) portableChange(b Board, slide *Slide, focus, next *Focus, before, after uint8) (change, outlook int32) {
	vectors := &s.network.vectors
	for _, t := range slide.touches {
		sums, shifted := &focus[t.to], &next[t.from]
		if t.to == windowCells {
			*sums = s.sums(b, int(t.corner), &t.window.bias)
		}
		left, entered := &vectors[t.from*codes+int16(before)], &vectors[t.to*codes+int16(after)]
		gain, outlookGain := &t.window.gain, &vectors[t.outlook]
		for i, sum := range sums {
			shifted[i] = sum - left[i] + entered[i]
			active := activate(shifted[i])
			change += (active - activate(sum)) * int32(gain[i])
			outlook += active * int32(outlookGain[i])
		}
	}
	return change, outlook
}

func activate(sum int16) int32 {
	positive := int32(sum &^ (sum >> 15))
	return positive * positive >> 16
}

// blame names the arguments of the gradient of one window's value.
type blame struct {
	bias, gain       *lanes
	toBias, toGain   *slopes
	forBias, forGain float32 // the factors that turn fixed-point products into slopes
}

// portableBlame adds the gradient of a window's value.
func (l *Lesson) portableBlame(b Board, corner int, w *blame) {
	var shares slopes
	for i, sum := range l.scorer.sums(b, corner, w.bias) {
		positive := float32(max(sum, 0))
		w.toGain[i] += float32(positive * w.forGain * positive) // the conversion forbids fusing
		shares[i] = positive * w.forBias * float32(w.gain[i])
	}
	add(w.toBias[:], shares[:])
	for _, index := range l.scorer.occupants(b, corner) {
		add(l.gradient.vectors[index][:], shares[:])
	}
}
