//go:build !amd64

package score

func (s *Scorer) windowChange(b Board, touches []touch, before, after uint8) int32 {
	return s.portableChange(b, touches, before, after)
}
