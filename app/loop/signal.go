package loop

import "slices"

// Signal tells listeners on the interface's thread that something changed.
// The zero Signal is ready to use.
type Signal struct {
	listeners []*func()
}

// Listen calls f after every later change, until stop is called.
func (s *Signal) Listen(f func()) (stop func()) {
	s.listeners = append(s.listeners, &f)
	return func() {
		// A copy, as Emit may be going through the list.
		s.listeners = slices.DeleteFunc(slices.Clone(s.listeners), func(other *func()) bool { return other == &f })
	}
}

// Emit calls the listeners, in the order they came.
func (s *Signal) Emit() {
	for _, f := range s.listeners {
		(*f)()
	}
}
