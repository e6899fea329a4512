package photo

import (
	"context"
	"image"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"slidewise/app/loop"
	"slidewise/app/mapping"
	"slidewise/app/picture"
	"slidewise/assets"
	"slidewise/core"
	"slidewise/imagemap"
	"slidewise/ui/internal/boardview"
	"slidewise/ui/internal/kit"
	"slidewise/ui/internal/look"
)

// choosePage asks for the completed picture, and offers the known ones.
func choosePage(f *Flow, v *kit.View) (fyne.CanvasObject, func() []*kit.Action) {
	m := f.mapper
	choose := &kit.Action{
		Label: "Choose the completed picture…", Icon: theme.FolderOpenIcon(), Keys: slices.Concat(kit.Enter(), kit.Ctrl(fyne.KeyO)),
		Do: func() {
			f.window.ChooseFile("Choose the completed picture", func(path string) { m.TakePicture(mapping.File(path)) })
		},
	}
	zone := dropZone(
		kit.Grow(example(f, v)),
		v.Paragraph(centred(kit.Title), either(m.Holding, "Now the completed picture", "Start with the completed picture")),
		v.Paragraph(centred(kit.Body.In(look.Muted)), either(m.Holding,
			"Your scramble is read as soon as its picture is here.\nDrop the picture, paste it, or choose a file.",
			"The picture as it looks when the puzzle is solved.\nDrop it here, paste it, or choose a file.")),
		container.NewCenter(kit.Padded(0, 6, kit.Row(look.Gap, v.PrimaryButton(choose), v.Button(f.common.paste)))),
		kit.Paragraph(centred(kit.Caption), "PNG, JPEG, WebP, GIF, BMP, TIFF, HEIC or AVIF"))

	present, presentActions := presentCard(f, v)
	shelf, shelfActions := shelfCard(f, v)
	side := kit.Column(12,
		v.When(m.Holding, heldCard(f, v)),
		v.When(func() bool { return m.Picture != nil }, present),
		v.When(func() bool { return len(m.Shelf.Recent()) > 0 }, shelf),
		v.When(func() bool { return m.Picture == nil && !m.Holding() && len(m.Shelf.Recent()) == 0 }, stepsCard()))
	return framed(f.bar(v), kit.Beside(zone, side)), func() []*kit.Action {
		return slices.Concat([]*kit.Action{choose}, presentActions, shelfActions)
	}
}

// askPage asks for a new capture. It fits the small window of Follow along.
func askPage(f *Flow, v *kit.View) (fyne.CanvasObject, func() []*kit.Action) {
	choose, paste := f.chooseCapture("Choose a file…"), *f.common.paste
	paste.Keys = slices.Concat(paste.Keys, kit.Enter())
	zone := dropZone(
		kit.Grow(v.Picture(fyne.NewSquareSize(80), func() image.Image { return f.mapper.Picture.Thumbnail() })),
		kit.Paragraph(centred(kit.Heading), "Show your board as it is now"),
		kit.Paragraph(centred(kit.Body.In(look.Muted)), "Take a screenshot or a photo of it. Then paste it, or drop it here."),
		container.NewCenter(kit.Padded(0, 6, kit.Row(look.Gap, v.PrimaryButton(&paste), v.Button(choose)))))
	return framed(f.bar(v), kit.Padded(look.Margin, look.Margin, zone)), func() []*kit.Action { return []*kit.Action{&paste, choose} }
}

func centred(style kit.Style) kit.Style { return style.Aligned(fyne.TextAlignCenter) }

func dropZone(objects ...fyne.CanvasObject) fyne.CanvasObject {
	return kit.Backed(kit.NewPlate(look.Surface, look.Line, look.Radius), kit.Padded(look.Margin, 28, kit.Column(12, objects...)))
}

// example shows which of the two pictures is wanted first.
func example(f *Flow, v *kit.View) fyne.CanvasObject {
	var sample *picture.Picture
	loop.Go(f.window.Loop, func(context.Context) (*picture.Picture, error) {
		whole, err := picture.Decode(assets.Pictures()[0].Data, imagemap.Quad{})
		if err != nil {
			return nil, err
		}
		return whole.Cropped(mapping.Middle(whole.Source(), 1, 1)), nil
	}, func(p *picture.Picture, _ error) { // the words say it all without it
		sample = p
		f.update()
	})
	board := func(size core.Size, labels ...int) fyne.CanvasObject {
		return boardview.New(v, func() boardview.Scene {
			scene, face := boardview.Scene{Size: size}, boardview.Face{Pieces: sample.Pieces(size)}
			for _, label := range labels {
				scene.Tiles = append(scene.Tiles, boardview.Tile{Label: label, Piece: face.Piece(label)})
			}
			return scene
		})
	}
	figure := func(board, caption fyne.CanvasObject) fyne.CanvasObject {
		return container.New(captioned{}, board, caption)
	}
	later := container.NewStack(
		v.When(f.mapper.Holding, kit.Pill("Your scramble: got it", look.Good, look.GoodSoft)),
		v.When(kit.Not(f.mapper.Holding), kit.Pill("Your scramble comes later", look.Muted, look.Well)))
	return container.NewGridWithColumns(2,
		figure(board(core.Square(3), 1, 2, 3, 4, 5, 6, 7, 8, 9), kit.Pill("Completed: this one now", look.Link, look.AccentSoft)),
		figure(board(core.Square(3), 8, 1, 6, 3, 0, 7, 5, 2, 4), later))
}

func stepsCard() fyne.CanvasObject {
	item := func(number, title, text string) fyne.CanvasObject {
		return kit.Padded(0, 4, kit.Row(12,
			kit.Column(0, kit.Badge(number)),
			kit.Grow(kit.Column(2, kit.NewText(kit.Strong, title), kit.Paragraph(kit.Caption, text)))))
	}
	return kit.Card(
		kit.NewText(kit.Heading, "From a picture to a route"),
		item("1", "The completed picture", "The image that the game uses, the box lid, or a screenshot of the solved board."),
		item("2", "Crop and size", "Fit the grid to the part that is on the tiles."),
		item("3", "Your scramble", "Paste a screenshot or a photo, and the board is read for you. Or click the pieces into place."),
		kit.Paragraph(kit.Caption, "The picture is remembered, so its next scramble is just paste, Solve."))
}
