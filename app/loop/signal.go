package loop

// Signal tells listeners on the interface's thread that something changed.
// The zero Signal is ready to use.
type Signal struct {
	listeners []func()
}

// Listen calls f after every later change.
func (s *Signal) Listen(f func()) { s.listeners = append(s.listeners, f) }

// Emit calls the listeners, in the order they came.
func (s *Signal) Emit() {
	for _, f := range s.listeners {
		f()
	}
}
