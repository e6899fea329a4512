package look

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
)

// Colour names a colour by its job. Its value depends on the theme.
type Colour = fyne.ThemeColorName

// The window's colours. Each Soft colour is a background for the ink before it.
const (
	Clear      Colour = "clear"
	Page       Colour = "page"
	Surface    Colour = "surface"
	Well       Colour = "well"
	Line       Colour = "line"
	Ink        Colour = "ink"
	Muted      Colour = "muted"
	Faint      Colour = "faint"
	Accent     Colour = "accent"
	OnAccent   Colour = "onAccent"
	Link       Colour = "link"
	AccentSoft Colour = "accentSoft"
	Good       Colour = "good"
	GoodSoft   Colour = "goodSoft"
	Warn       Colour = "warn"
	WarnSoft   Colour = "warnSoft"
	Bad        Colour = "bad"
	BadSoft    Colour = "badSoft"
	Highlight  Colour = "highlight"

	Frame     Colour = "frame"
	EditFrame Colour = "editFrame"
	Socket    Colour = "socket"
	Tile      Colour = "tile"
	Settled   Colour = "settled"
	Veil      Colour = "veil"
	Backdrop  Colour = "backdrop"

	Spotlight   Colour = "spotlight"
	OnSpotlight Colour = "onSpotlight"
)

// shades holds a colour as 0xRRGGBBAA, for the light theme and the dark.
type shades struct{ light, dark uint32 }

var palette = map[Colour]shades{
	Clear:      {0, 0},
	Page:       {0xF5F4EFFF, 0x15181DFF},
	Surface:    {0xFFFFFFFF, 0x20252CFF},
	Well:       {0xECE9E0FF, 0x2E343EFF},
	Line:       {0xDBD8CFFF, 0x3A414CFF},
	Ink:        {0x1F2329FF, 0xECEEF1FF},
	Muted:      {0x626873FF, 0xA3ABB7FF},
	Faint:      {0xA3A7AEFF, 0x69717DFF},
	Accent:     {0x2563EBFF, 0x336DECFF},
	OnAccent:   {0xFFFFFFFF, 0xFFFFFFFF},
	Link:       {0x1F56D3FF, 0x92B6FFFF},
	AccentSoft: {0xE5EDFDFF, 0x1E2E4FFF},
	Good:       {0x1C6B3FFF, 0x8CDDADFF},
	GoodSoft:   {0xDCEFE2FF, 0x1F4231FF},
	Warn:       {0x7D4A00FF, 0xF7C766FF},
	WarnSoft:   {0xFDEFD0FF, 0x43340FFF},
	Bad:        {0xB3261EFF, 0xFFA79EFF},
	BadSoft:    {0xFCE4E1FF, 0x4F2320FF},
	Highlight:  {0xF59E0BFF, 0xFBB13CFF},

	Frame:     {0x2E333BFF, 0x090B0EFF},
	EditFrame: {0x8A6A2FFF, 0x5C4517FF},
	Socket:    {0x00000040, 0xFFFFFF10},
	Tile:      {0xFBFAF6FF, 0x3B424DFF},
	Settled:   {0xA5CDB4FF, 0x14271EFF},
	Backdrop:  {0x14171C58, 0x00000090},
	Veil:      {0x14171CA8, 0x090B0EB8},

	Spotlight:   {0xFCC85AFF, 0xF2B94AFF},
	OnSpotlight: {0x3D2600FF, 0x2B1B00FF},

	theme.ColorNameHover:     {0x1F232910, 0xFFFFFF14},
	theme.ColorNamePressed:   {0x1F232924, 0xFFFFFF28},
	theme.ColorNameFocus:     {0x2563EB30, 0x92B6FF38},
	theme.ColorNameSelection: {0x2563EB38, 0x336DEC70},
	theme.ColorNameShadow:    {0x14171C22, 0x00000050},
	theme.ColorNameScrollBar: {0x1F232950, 0xFFFFFF50},
}

// borrowed dresses Fyne's own widgets in the palette.
var borrowed = map[fyne.ThemeColorName]Colour{
	theme.ColorNameBackground:          Page,
	theme.ColorNameButton:              Well,
	theme.ColorNameDisabled:            Faint,
	theme.ColorNameDisabledButton:      Page,
	theme.ColorNameError:               Bad,
	theme.ColorNameForegroundOnPrimary: OnAccent,
	theme.ColorNameHyperlink:           Link,
	theme.ColorNameInputBackground:     Surface,
	theme.ColorNameInputBorder:         Line,
	theme.ColorNameMenuBackground:      Surface,
	theme.ColorNameOverlayBackground:   Surface,
	theme.ColorNamePlaceHolder:         Faint,
	theme.ColorNamePrimary:             Accent,
	theme.ColorNameScrollBarBackground: Clear,
	theme.ColorNameSeparator:           Line,
}
