package score

import "golang.org/x/sys/cpu"

func (s *Scorer) windowChange(b Board, touches []touch, before, after uint8) int32 {
	if cpu.X86.HasAVX2 {
		return changeAVX2(s, &b[0], touches, before, after)
	}
	return s.portableChange(b, touches, before, after)
}

// changeAVX2 is portableChange, sixteen channels at a time.
//
//go:noescape
func changeAVX2(s *Scorer, b *uint16, touches []touch, before, after uint8) int32
