package cli

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"slidewise/core"
	"slidewise/core/notation"
)

// routeCheck is one run of check --route.
type routeCheck struct {
	*output
	route string
	style notation.Style
}

func (r *routeCheck) addTo(cmd *cobra.Command) {
	cmd.Flags().StringVar(&r.route, "route", "", "the `ROUTE` to replay: its text, a file, or - for standard input")
	addStyle(cmd, &r.style)
}

func (r *routeCheck) run(cmd *cobra.Command, args []string, in boardInput) error {
	if in.batch {
		return usageError(cmd, errors.New("--route is for one board, not for --batch"))
	}
	return in.each(r.output, cmd, args, func(e entry) error {
		if !e.Solvable() {
			return r.printCheck(e, false)
		}
		text, err := r.routeText(e, namesStdin(args))
		if err != nil {
			return fmt.Errorf("--route: %w", err)
		}
		reading, err := r.replay(e, text)
		if err != nil {
			return fmt.Errorf("--route: %w", err)
		}
		e.notes = slices.Concat(e.notes, reading.Notes)
		return r.print(replayAnswer{newRouteAnswer(e, reading.Route, r.style), cmd.Flags().Changed("format")})
	})
}

func (r *routeCheck) routeText(e entry, boardFromStdin bool) ([]byte, error) {
	switch {
	case r.route == "-" && boardFromStdin:
		// An answer of solve --json holds both.
		if !json.Valid(e.text) {
			return nil, errors.New("standard input can hold both the board and the route only as an answer of solve --json")
		}
		return e.text, nil
	case r.route == "-":
		return notation.ReadAll(r.Stdin)
	}
	source, err := openTextOrFile(r.route, "a route", extension)
	if err != nil {
		return nil, err
	}
	defer source.Close()
	return notation.ReadAll(source)
}

// replay reads a route, and fails unless it solves the puzzle.
func (r *routeCheck) replay(e entry, text []byte) (notation.RouteReading, error) {
	style := r.style
	style.FromZero = e.fromZero
	reading, err := notation.ReadRoute(text, e.Puzzle, style)
	if err == nil && e.Verify(reading.Route) != nil {
		err = fmt.Errorf("every move is legal, but after %s the board is not solved", core.Tiles.Count(len(reading.Route)))
	}
	return reading, err
}

// replayAnswer is a route that solves its board.
type replayAnswer struct {
	routeAnswer
	rewrite bool
}

func (a replayAnswer) text() string {
	notes := strings.Join(a.Notes, "\n")
	if a.rewrite {
		legend, moves := a.written()
		return paragraphs(notes, legend, strings.Join(moves, "\n"))
	}
	return paragraphs(notes, fmt.Sprintf("This route solves the board in %s, or %s.", core.Tiles.Count(a.Length), core.Clicks.Count(a.Clicks)))
}
