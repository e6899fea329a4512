package look

import (
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"slidewise/core"
)

// Icons that Fyne's set lacks, or draws too thin to read on a tile.
var (
	Check       = shape("check", "M9.5 19 2.5 12l2.4-2.4 4.6 4.6 9.6-9.6L21.5 7z")
	Star        = shape("star", "M12 1.5l3.1 7 7.4.7-5.6 5 1.7 7.4-6.6-3.9-6.6 3.9 1.7-7.4-5.6-5 7.4-.7z")
	Exclamation = shape("exclamation", "M9.5 1h5l-.8 14h-3.4zM9.7 18h4.6v4.6H9.7z")
	Question    = shape("question", "M12 1C7.8 1 5 3.5 5 7.5h4C9 5.7 10.2 4.6 12 4.6s3 1 3 2.6c0 2.8-5.1 3.2-5.1 8.3h4c0-3.1 5.3-3.7 5.3-8.5C19.2 3.4 16.2 1 12 1zM9.7 18h4.4v4.6H9.7z")
	Cross       = shape("cross", "M5.4 3 3 5.4 9.6 12 3 18.6 5.4 21l6.6-6.6 6.6 6.6 2.4-2.4-6.6-6.6L21 5.4 18.6 3 12 9.6z")
	StepBack    = shape("step-back", "M15 4l2.3 2.3-5.7 5.7 5.7 5.7L15 20l-8-8z")
	StepForward = shape("step-forward", "M9 4 6.7 6.3l5.7 5.7-5.7 5.7L9 20l8-8z")

	arrows = [...]fyne.Resource{
		core.Up:    shape("up", "M12 2l9 10h-6v10H9V12H3z"),
		core.Down:  shape("down", "M12 22l9-10h-6V2H9v10H3z"),
		core.Left:  shape("left", "M2 12l10-9v6h10v6H12v6z"),
		core.Right: shape("right", "M22 12 12 3v6H2v6h10v6z"),
	}
)

// Arrow returns the icon that points the way of a move.
func Arrow(m core.Move) fyne.Resource { return arrows[m] }

// Tint returns an icon in a colour.
func Tint(icon fyne.Resource, colour Colour) fyne.Resource {
	return theme.NewColoredResource(icon, colour)
}

func shape(name, path string) fyne.Resource {
	const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="24" height="24" viewBox="0 0 24 24"><path d=%q/></svg>`
	return fyne.NewStaticResource("slidewise-"+name+".svg", fmt.Appendf(nil, svg, path))
}
