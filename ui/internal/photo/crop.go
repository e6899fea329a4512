package photo

import (
	"context"
	"fmt"
	"image"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"slidewise/app/loop"
	"slidewise/app/mapping"
	"slidewise/app/picture"
	"slidewise/core"
	"slidewise/imagemap"
	"slidewise/ui/internal/boardview"
	"slidewise/ui/internal/kit"
	"slidewise/ui/internal/look"
	"slidewise/ui/internal/photo/gridview"
)

// cropPage cuts the completed picture: the crop, the size and the missing piece.
func cropPage(f *Flow, v *kit.View) (fyne.CanvasObject, func() []*kit.Action) {
	m := f.mapper
	zoom := zoomAction(v, func() (*image.NRGBA, bool) {
		source := m.Picture.Source()
		return source, 2*max(m.Crop.Corners.Sides()) < max(imagemap.Whole(source).Sides())
	})
	grid := gridview.New(v, func() gridview.Scene {
		return gridview.Scene{
			Image: m.Picture.Source(), Grid: m.Crop.Grid, Free: m.Crop.Free, Zoom: zoom.Checked(), Numbers: f.settings.Numbers,
			Marks: map[int]gridview.Mark{m.Crop.Missing - 1: gridview.Missing},
		}
	})
	grid.OnDrag = func(corners imagemap.Quad) { m.Crop.SetCorners(corners) }
	grid.OnTap = func(cell int) { m.Crop.LeaveOut(cell) }

	size := kit.SizePicker{Current: func() core.Size { return m.Crop.Size }, Choose: func(size core.Size) { m.Crop.SetSize(size) }}
	squares, other := size.Usual(), size.Other(f.window)
	ask := other.Do
	other.Keys, other.Do = kit.Press(fyne.KeyO), func() { f.window.Loop.Post(ask) } // or the key's letter would land in the field
	for _, square := range squares {
		square.Keys = kit.Press(fyne.KeyName(square.Label[:1]))
	}
	next := &kit.Action{Label: "Next: your scramble", Keys: kit.Enter(), Do: m.ShowBoard}
	whole := &kit.Action{Label: "Whole picture", Keys: kit.Press(fyne.KeyW), Do: func() { m.Crop.TakeAll() }}
	square := &kit.Action{Label: "Square pieces", Tip: "Take the middle, as many games do", Keys: kit.Press(fyne.KeyS), Do: func() { m.Crop.TakeSquares() }}
	free := &kit.Action{
		Label: "Free corners, for a photo at an angle", Keys: kit.Press(fyne.KeyF),
		Checked: func() bool { return m.Crop.Free }, Do: func() { m.Crop.SetFree(!m.Crop.Free) },
	}
	missing := func() string { return fmt.Sprintf("Missing piece: %d", m.Crop.Missing) }
	side := kit.Column(10,
		v.When(func() bool { return m.Crop.New && m.Review == nil }, completedCard(f, v)),
		kit.Card(
			kit.Row(look.Gap, v.Text(kit.Heading, func() string { return "Size: " + kit.SizeName(m.Crop.Size) }), kit.Spacer(), v.QuietButton(other)),
			v.Switch(squares...)),
		kit.Card(
			kit.Row(look.Gap, kit.NewText(kit.Heading, "Crop"), kit.Spacer(), kit.NewText(kit.Caption, "Drag the corners or the edges")),
			kit.Row(look.Gap, container.New(tiled{columns: 2}, v.Button(whole), v.Button(square)), kit.Spacer(), v.IconButton(zoom)),
			v.Toggle(free)),
		kit.Grow(kit.Card(
			kit.Row(look.Gap, v.Text(kit.Heading, missing), kit.Spacer(), kit.NewText(kit.Caption, "Click to change")),
			kit.Grow(previewBoard(f, v)))))

	actions := slices.Concat([]*kit.Action{next, other, whole, square, free, zoom, f.common.numbers}, squares, missingActions(m))
	return framed(f.bar(v, v.Toggle(f.common.numbers), v.PrimaryButton(next)), kit.Beside(grid, side)), func() []*kit.Action { return actions }
}

// completedCard asks whether a new picture is the one that is wanted.
func completedCard(f *Flow, v *kit.View) fyne.CanvasObject {
	m := f.mapper
	return kit.TintedCard(look.AccentSoft, kit.Column(4,
		kit.NewText(kit.Heading, "Is this the completed picture?"),
		v.Paragraph(kit.Caption.In(look.Ink), either(func() bool { return m.Unmatched != nil },
			"No scramble of a recent picture was found in it. If it is new, every piece must be in its place.",
			"Every piece must be in its place. Your scramble comes next: paste it whenever you like.")),
		kit.Row(0, v.QuietButton(&kit.Action{Label: "No, this is my scramble", Do: m.PictureIsCapture}))))
}

func missingActions(m *mapping.Mapper) []*kit.Action {
	var actions []*kit.Action
	for _, way := range core.Moves() {
		actions = append(actions, &kit.Action{Label: "Missing piece " + way.String(), Keys: kit.Press(boardview.ArrowKey(way)), Do: func() {
			cell, _ := m.Crop.Size.Neighbour(m.Crop.Missing-1, way)
			m.Crop.LeaveOut(cell)
		}})
	}
	return actions
}

// zoomAction switches between the whole image and the grid's surroundings. Each
// new image starts out as subject says.
func zoomAction(v *kit.View, subject func() (img *image.NRGBA, zoomed bool)) *kit.Action {
	var shown *image.NRGBA
	var zoomed bool
	v.Bind(func() {
		if img, suits := subject(); img != shown {
			shown, zoomed = img, suits
		}
	})
	return &kit.Action{
		Label: "Zoom to the grid", Icon: theme.ZoomInIcon(), Keys: kit.Press(fyne.KeyZ),
		Checked: func() bool { return zoomed },
		Do: func() {
			zoomed = !zoomed
			v.Update()
		},
	}
}

// previewBoard shows the pieces that the crop gives, where there is room.
func previewBoard(f *Flow, v *kit.View) fyne.CanvasObject {
	const side = 480
	m := f.mapper
	var (
		source  *image.NRGBA
		grid    mapping.Grid
		cutting *loop.Task
		pieces  []image.Image
	)
	board := boardview.New(v, func() boardview.Scene {
		if source != m.Picture.Source() || grid != m.Crop.Grid {
			if source != m.Picture.Source() || grid.Size != m.Crop.Size {
				pieces = nil
			}
			source, grid = m.Picture.Source(), m.Crop.Grid
			cutting.Cancel()
			img, wanted := source, grid
			cutting = loop.Go(f.window.Loop, func(context.Context) ([]image.Image, error) {
				return picture.Slice(imagemap.Straighten(img, wanted.Corners, side), wanted.Size), nil
			}, func(cut []image.Image, _ error) {
				pieces = cut
				f.update()
			})
		}
		return boardview.Face{Pieces: pieces}.Scene(core.GoalWithout(grid.Size, m.Crop.Missing-1))
	})
	board.OnTap = func(cell int) { m.Crop.LeaveOut(cell) }
	return container.New(ifRoom{}, board)
}
