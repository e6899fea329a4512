// Package look is the window's theme: its colours, type and icons.
package look

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"slidewise/assets"
)

// Distances, in Fyne's units.
const (
	Gap    = 8  // between things that belong together
	Margin = 16 // around a screen, and inside a card
	Radius = 12 // of a card's corners
)

var (
	regular = fyne.NewStaticResource("Inter-Regular.otf", assets.FontRegular)
	bold    = fyne.NewStaticResource("Inter-SemiBold.otf", assets.FontBold)
)

// System returns the theme that is light or dark as the desktop is.
func System() fyne.Theme { return slidewiseTheme{} }

// Fixed returns the theme that is always dark, or always light.
func Fixed(dark bool) fyne.Theme { return slidewiseTheme{fixed: true, dark: dark} }

type slidewiseTheme struct {
	fixed, dark bool
}

func (t slidewiseTheme) Color(name fyne.ThemeColorName, variant fyne.ThemeVariant) color.Color {
	if t.fixed {
		variant = theme.VariantLight
		if t.dark {
			variant = theme.VariantDark
		}
	}
	if name == theme.ColorNameForeground {
		// A menu draws its keys with the low byte of 95% of this alpha, which for
		// an opaque colour leaves them all but invisible.
		r, g, b, _ := t.Color(Ink, variant).RGBA()
		return color.RGBA64{R: uint16(r), G: uint16(g), B: uint16(b), A: 0xFF70}
	}
	if ours, ok := borrowed[name]; ok {
		name = ours
	}
	pair, ok := palette[name]
	switch {
	case !ok:
		return theme.DefaultTheme().Color(name, variant)
	case name == Clear:
		return color.Transparent // the one value that Fyne does not paint at all
	case variant == theme.VariantDark:
		return rgba(pair.dark)
	}
	return rgba(pair.light)
}

func rgba(hex uint32) color.Color {
	return color.NRGBA{R: uint8(hex >> 24), G: uint8(hex >> 16), B: uint8(hex >> 8), A: uint8(hex)}
}

func (slidewiseTheme) Font(style fyne.TextStyle) fyne.Resource {
	switch {
	case style.Monospace || style.Symbol:
		return theme.DefaultTheme().Font(style)
	case style.Bold:
		return bold
	}
	return regular
}

func (slidewiseTheme) Icon(name fyne.ThemeIconName) fyne.Resource {
	return theme.DefaultTheme().Icon(name)
}

func (slidewiseTheme) Size(name fyne.ThemeSizeName) float32 {
	switch name {
	case theme.SizeNameInputRadius, theme.SizeNameSelectionRadius:
		return 8
	case theme.SizeNameScrollBar:
		return 10
	case theme.SizeNameInnerPadding:
		return 7
	}
	return theme.DefaultTheme().Size(name)
}
