// Package assets holds the files built into the program. Callers share the
// byte slices and must not change them.
package assets

import _ "embed" // for go:embed

// Icon is the program's icon as a PNG, drawn from icon.svg.
//
//go:embed icon.png
var Icon []byte

// The window's typeface, Inter, as OpenType files.
var (
	//go:embed fonts/Inter-Regular.otf
	FontRegular []byte
	//go:embed fonts/Inter-SemiBold.otf
	FontBold []byte
)

var (
	//go:embed pictures/cat.jpg
	cat []byte
	//go:embed pictures/coffee.jpg
	coffee []byte
	//go:embed pictures/rocket.jpg
	rocket []byte
)

// Picture is a sample picture to play with.
type Picture struct {
	Name   string
	Credit string
	Data   []byte // a JPEG file
}

// Pictures returns the sample pictures.
func Pictures() []Picture {
	return []Picture{
		{Name: "Cat", Credit: "Stefan van der Walt, CC0", Data: cat},
		{Name: "Coffee", Credit: "Rachel Michetti, CC0", Data: coffee},
		{Name: "Rocket", Credit: "SpaceX, public domain", Data: rocket},
	}
}

// The help pages. Each is Markdown: an opening paragraph, then a "## " heading
// for each step.
var (
	//go:embed help/pictures.md
	HelpPictures string
	//go:embed help/routes.md
	HelpRoutes string
)
