//go:build !amd64

package score

func (s *Scorer) look(b Board, slide *Slide, focus *Focus) { s.portableLook(b, slide, focus) }

func (s *Scorer) windowChange(b Board, slide *Slide, focus, next *Focus, before, after uint8) (change, outlook int32) {
	return s.portableChange(b, slide, focus, next, before, after)
}

func (l *Lesson) blameWindow(b Board, corner int, w *blame) { l.portableBlame(b, corner, w) }
