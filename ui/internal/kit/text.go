package kit

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"slidewise/ui/internal/look"
)

// Style is the look of a text.
type Style struct {
	Size   float32
	Colour look.Colour
	Bold   bool
	Align  fyne.TextAlign
}

// The styles of text, largest first.
var (
	Title   = Style{Size: 26, Colour: look.Ink, Bold: true}
	Heading = Style{Size: 17, Colour: look.Ink, Bold: true}
	Strong  = Style{Size: 14, Colour: look.Ink, Bold: true}
	Body    = Style{Size: 14, Colour: look.Ink}
	Caption = Style{Size: 13, Colour: look.Muted}
	Eyebrow = Style{Size: 13, Colour: look.Link, Bold: true}
)

// In returns the style in another colour.
func (s Style) In(colour look.Colour) Style {
	s.Colour = colour
	return s
}

// Aligned returns the style with another alignment.
func (s Style) Aligned(align fyne.TextAlign) Style {
	s.Align = align
	return s
}

func (s Style) measure(text string) fyne.Size {
	return fyne.MeasureText(text, s.Size, fyne.TextStyle{Bold: s.Bold})
}

// wrap breaks text into lines that fit a width. It measures word by word, as
// measuring is slow and Fyne remembers each answer.
func (s Style) wrap(text string, width float32) []string {
	var lines []string
	space := s.measure(" ").Width
	for paragraph := range strings.SplitSeq(text, "\n") {
		var line []string
		used := -space
		for _, word := range s.words(paragraph, width) {
			wide := s.measure(word).Width
			if len(line) > 0 && used+space+wide > width {
				lines, line, used = append(lines, strings.Join(line, " ")), nil, -space
			}
			line, used = append(line, word), used+space+wide
		}
		lines = append(lines, strings.Join(line, " "))
	}
	return lines
}

// unbroken keeps sums, sizes and places on one line.
var unbroken = strings.NewReplacer(
	" + ", "\u00a0+\u00a0", " = ", "\u00a0=\u00a0", " × ", "\u00a0×\u00a0", "row ", "row\u00a0", "column ", "column\u00a0")

// words splits a text at its spaces, and within any word that is too wide.
func (s Style) words(text string, width float32) (words []string) {
	for word := range strings.SplitSeq(unbroken.Replace(text), " ") {
		if s.measure(word).Width <= width {
			words = append(words, word)
			continue
		}
		part, used := "", float32(0)
		for _, letter := range word {
			wide := s.measure(string(letter)).Width
			if part != "" && used+wide > width {
				words, part, used = append(words, part), "", 0
			}
			part, used = part+string(letter), used+wide
		}
		words = append(words, part)
	}
	return words
}

// Text is plain text with no padding, in a theme colour.
type Text struct {
	widget.BaseWidget
	text  string
	style Style
	wraps bool
}

// NewText returns a line of text.
func NewText(style Style, text string) *Text { return newText(style, text, false) }

// Paragraph returns text that wraps to the width it is given.
func Paragraph(style Style, text string) *Text { return newText(style, text, true) }

func newText(style Style, text string, wraps bool) *Text {
	t := &Text{text: text, style: style, wraps: wraps}
	t.ExtendBaseWidget(t)
	return t
}

// String returns the text.
func (t *Text) String() string { return t.text }

// SetText changes the text.
func (t *Text) SetText(text string) {
	if text != t.text {
		t.text = text
		t.Refresh()
	}
}

// SetStyle changes the look.
func (t *Text) SetStyle(style Style) {
	if style != t.style {
		t.style = style
		t.Refresh()
	}
}

// CreateRenderer implements fyne.Widget.
func (t *Text) CreateRenderer() fyne.WidgetRenderer {
	r := &textRenderer{Text: t}
	r.Refresh()
	return r
}

type textRenderer struct {
	*Text
	width   float32 // what lines were wrapped to
	minSize fyne.Size
	objects []fyne.CanvasObject
}

func (r *textRenderer) Destroy()                     {}
func (r *textRenderer) MinSize() fyne.Size           { return r.minSize }
func (r *textRenderer) Objects() []fyne.CanvasObject { return r.objects }

func (r *textRenderer) Layout(size fyne.Size) {
	if size.Width != r.width {
		r.Refresh()
	}
	// Fyne squashes a line by a pixel if its bottom edge rounds down, or its top up.
	const roundsOutward = 0.45
	at := fyne.NewPos(0, float32(int(max(0, size.Height-r.minSize.Height)/2))+roundsOutward)
	lineHeight := r.minSize.Height / float32(len(r.objects))
	for _, line := range r.objects {
		line.Move(at)
		line.Resize(fyne.NewSize(size.Width, lineHeight))
		at.Y += lineHeight
	}
}

func (r *textRenderer) Refresh() {
	lines := []string{r.text}
	r.width, r.minSize = r.Size().Width, r.style.measure(r.text)
	if r.wraps {
		if r.width > 0 {
			lines = r.style.wrap(r.text, r.width)
		}
		r.minSize = fyne.NewSize(0, float32(int(r.style.measure("Ag").Height+2.5)*len(lines)))
	}
	r.objects = nil
	for _, line := range lines {
		r.objects = append(r.objects, &canvas.Text{
			Text: line, Color: theme.Color(r.style.Colour), TextSize: r.style.Size,
			TextStyle: fyne.TextStyle{Bold: r.style.Bold}, Alignment: r.style.Align,
		})
	}
	r.Layout(r.Size())
	canvas.Refresh(r.Text)
}
