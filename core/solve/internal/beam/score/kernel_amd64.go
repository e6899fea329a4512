package score

import "golang.org/x/sys/cpu"

func (s *Scorer) look(b Board, slide *Slide, focus *Focus) {
	if cpu.X86.HasAVX2 {
		lookAVX2(s.network, &b[0], s.stride, slide, focus)
		return
	}
	s.portableLook(b, slide, focus)
}

func (s *Scorer) windowChange(b Board, slide *Slide, focus, next *Focus, before, after uint8) (change, outlook int32) {
	if cpu.X86.HasAVX2 {
		return changeAVX2(s.network, &b[0], s.stride, slide, focus, next, before, after)
	}
	return s.portableChange(b, slide, focus, next, before, after)
}

func (l *Lesson) blameWindow(b Board, corner int, w *blame) {
	if cpu.X86.HasAVX2 {
		blameAVX2(l.scorer.network, &b[corner], l.scorer.stride, l.gradient, w)
		return
	}
	l.portableBlame(b, corner, w)
}

// lookAVX2 is portableLook, sixteen channels at a time.
//
//go:noescape
func lookAVX2(n *Network, b *uint16, stride int, slide *Slide, focus *Focus)

// changeAVX2 is portableChange, sixteen channels at a time.
//
//go:noescape
func changeAVX2(n *Network, b *uint16, stride int, slide *Slide, focus, next *Focus, before, after uint8) (change, outlook int32)

// blameAVX2 is portableBlame, eight channels at a time.
//
//go:noescape
func blameAVX2(n *Network, corner *uint16, stride int, to *gradient, w *blame)
