package shell

import (
	"slidewise/ui/internal/kit"
)

// screens are the parts of the window.
type screens struct {
	solver *kit.Screen
}

// newScreens builds the screens, and the links from each to the others.
func newScreens(s *Shell) screens {
	var all screens
	all.solver = &kit.Screen{Name: "Solver", Content: kit.Spacer(), Drop: s.Window.Say}
	return all
}

// all lists the screens in the order of the bar.
func (s screens) all() []*kit.Screen { return []*kit.Screen{s.solver} }
