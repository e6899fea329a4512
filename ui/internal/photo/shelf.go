package photo

import (
	"fmt"
	"image"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"slidewise/app/picture"
	"slidewise/ui/internal/kit"
	"slidewise/ui/internal/look"
)

// presentCard offers the ways to go on with the picture in hand.
func presentCard(f *Flow, v *kit.View) (fyne.CanvasObject, []*kit.Action) {
	m := f.mapper
	inHand := func() bool { return m.Picture != nil }
	capture := f.chooseCapture("Read a capture…")
	capture.Icon, capture.Keys, capture.Tip = nil, kit.Press(fyne.KeyR), "A screenshot or a photo of your scramble. You can paste or drop it too."
	actions := []*kit.Action{
		capture,
		{Label: "Map by hand", Tip: "Fill an empty board from a tray", Keys: kit.Press(fyne.KeyH), Do: m.MapAnew},
		{Label: "Crop and size", Tip: "The crop, the size and the missing piece", Keys: kit.Press(fyne.KeyC), Do: m.ShowCrop},
		{Label: "Swap pieces", Tip: "Correct the board as it is", Keys: kit.Press(fyne.KeyS), Do: m.ShowTray},
	}
	buttons := container.New(tiled{columns: 2})
	for _, action := range actions {
		action.Enabled = inHand
		buttons.Add(v.Button(action))
	}
	cut := func() string {
		if !inHand() {
			return ""
		}
		return fmt.Sprintf("%s, piece %d missing.\nPaste a new scramble at any time.", kit.SizeName(m.Crop.Size), m.Crop.Missing)
	}
	return kit.TintedCard(look.AccentSoft,
		kit.Row(12,
			v.Picture(fyne.NewSquareSize(72), func() image.Image { return m.Picture.Thumbnail() }),
			kit.Grow(kit.Column(4, kit.NewText(kit.Heading, "Go on with this picture"), v.Paragraph(kit.Caption, cut)))),
		buttons), actions
}

// heldCard shows a capture that waits for its completed picture.
func heldCard(f *Flow, v *kit.View) fyne.CanvasObject {
	m := f.mapper
	capture := func() image.Image {
		if !m.Holding() {
			return nil
		}
		return m.Review.Capture().Thumbnail()
	}
	advice := func() string {
		if m.Unmatched == nil {
			return ""
		}
		return "It showed none of your recent pictures. " + m.Unmatched.Advice
	}
	return kit.TintedCard(look.AccentSoft,
		kit.Row(12,
			v.Picture(fyne.NewSquareSize(72), capture),
			kit.Grow(kit.Column(4, kit.NewText(kit.Heading, "Your scramble is waiting"), kit.Paragraph(kit.Caption, "Which picture does it show?")))),
		v.Paragraph(kit.Caption.In(look.Ink), advice))
}

// shelfCard shows the recent pictures, each on the key of its place.
func shelfCard(f *Flow, v *kit.View) (fyne.CanvasObject, []*kit.Action) {
	shelf := f.mapper.Shelf
	var picks []*kit.Action
	slots := container.New(tiled{columns: 4})
	for i := range picture.RecentLimit {
		there := func() bool { return i < len(shelf.Recent()) }
		recent := func() (r picture.Recent) {
			if there() {
				r = shelf.Recent()[i]
			}
			return r
		}
		pick := &kit.Action{
			Label: fmt.Sprintf("Recent picture %d", i+1), Keys: kit.Press(fyne.KeyName(strconv.Itoa(i + 1))),
			Enabled: there, Do: func() { shelf.Pick(recent()) },
		}
		picks = append(picks, pick)
		face := kit.Column(3,
			kit.Height(62, v.Picture(fyne.NewSquareSize(40), func() image.Image { return shelf.Thumbnail(recent()) })),
			v.Text(centred(kit.Caption), func() string { return kit.SizeName(recent().Size) }))
		place := kit.Padded(2, 2, kit.Column(0, kit.Row(0, kit.Badge(strconv.Itoa(i+1)))))
		slots.Add(v.When(there, container.NewStack(v.IconButton(pick), kit.Padded(5, 5, face), place)))
	}
	forget := &kit.Action{Label: "Forget", Menu: func() (items []*kit.Action) {
		for i, r := range shelf.Recent() {
			items = append(items, &kit.Action{Label: fmt.Sprintf("Picture %d (%s)", i+1, kit.SizeName(r.Size)), Do: func() { shelf.Forget(r) }})
		}
		return items
	}}
	return kit.Card(kit.Row(0, kit.NewText(kit.Heading, "Recent pictures"), kit.Spacer(), v.QuietButton(forget)), slots,
		v.Paragraph(kit.Caption, either(f.mapper.Holding, "Click the one that it shows.", "Click one, or just paste or drop its scramble."))), picks
}
