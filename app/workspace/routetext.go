package workspace

import (
	"bytes"
	"fmt"
	"image"
	"strings"

	"slidewise/app/internal/sheet"
	"slidewise/core"
	"slidewise/core/notation"
)

// Style returns how the user wants routes written.
func (w *Workspace) Style() notation.Style {
	s := w.settings
	return notation.Style{Form: s.Form, Metric: s.Metric, Direction: s.Direction, FromZero: w.now.FromZero}
}

// RouteText writes the route in the user's Style.
func (f *Files) RouteText() string {
	route, _ := f.w.Playback.Route()
	return f.w.Style().Format(f.w.now.Puzzle.Start(), route.Route)
}

// RouteLegend says what RouteText counts, and whose way it names.
func (f *Files) RouteLegend() string {
	route, _ := f.w.Playback.Route()
	return f.w.Style().Legend(route.Route)
}

// BoardText writes the board in view with the user's own numbers, a row a line.
func (f *Files) BoardText() string {
	board := f.w.Edit.Board()
	var text strings.Builder
	for cell, label := range board.Labels() {
		if label == core.Gap && f.w.now.FromZero {
			text.WriteString("_")
		} else {
			fmt.Fprint(&text, notation.Number(label, f.w.now.FromZero))
		}
		if (cell+1)%board.Size().Cols == 0 {
			text.WriteString("\n")
		} else {
			text.WriteString(" ")
		}
	}
	return text.String()
}

// SaveRouteText writes RouteText to a file.
func (f *Files) SaveRouteText(path string, done func(error)) {
	text := f.RouteText()
	f.write(path, func() ([]byte, error) { return []byte(text), nil }, done)
}

// SaveSheet writes the route as a PDF to print.
func (f *Files) SaveSheet(path string, done func(error)) {
	setup := f.w.now.Setup
	route, _ := f.w.Playback.Route()
	page := sheet.Sheet{Puzzle: setup.Puzzle, Route: route.Route, Style: f.w.Style(), Stages: route.Stages}
	if pieces := setup.Picture.Pieces(setup.Puzzle.Size()); pieces != nil {
		page.Pieces = make([]image.Image, len(pieces))
		for cell, label := range setup.Puzzle.Goal().Labels() {
			page.Pieces[cell] = pieces[max(0, label-1)]
		}
	}
	f.write(path, func() ([]byte, error) {
		var pdf bytes.Buffer
		err := sheet.Write(&pdf, page)
		return pdf.Bytes(), err
	}, done)
}

// CheckRoute reads a route from the start, and replays it against the goal.
func (f *Files) CheckRoute(text []byte) (notation.RouteReading, error) {
	return f.w.now.checkRoute(text, f.w.Style())
}

func (s Setup) checkRoute(text []byte, style notation.Style) (notation.RouteReading, error) {
	reading, err := notation.ReadRoute(text, s.Puzzle, style)
	if err == nil && s.Task().Verify(reading.Route) != nil {
		err = fmt.Errorf("every move is legal, but after move %d the board is not solved", len(reading.Route))
	}
	return reading, err
}

// UseRoute puts a route that passed CheckRoute in place, as one step to undo,
// and plays it.
func (f *Files) UseRoute(reading notation.RouteReading) {
	if f.w.now.Task().Verify(reading.Route) != nil {
		return // the board has changed since
	}
	route := unproven(f.w.now.Task(), reading.Route, f.w.settings.Metric)
	if known, ok := f.w.Search.Best(); ok && known.Metric == route.Metric {
		route.LowerBound = known.LowerBound
	}
	f.w.Edit.leave()
	f.w.commit(state{Setup: f.w.now.Setup, route: route, repaired: f.w.now.repaired})
	f.w.Playback.Replay()
}
