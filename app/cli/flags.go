package cli

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"slidewise/core"
	"slidewise/core/notation"
	"slidewise/imagemap"
)

// parsedValue is a flag whose text goes through a function.
type parsedValue[T any] struct {
	target *T
	parse  func(string) (T, error)
	text   string // the default, for the help
}

func (v parsedValue[T]) String() string { return v.text }

func (parsedValue[T]) Type() string { return "" }

func (v parsedValue[T]) Set(text string) (err error) {
	*v.target, err = v.parse(strings.TrimSpace(text))
	return err
}

// addFlag declares a flag. The word in back quotes in usage names its value.
func addFlag[T any](cmd *cobra.Command, target *T, name, usage string, parse func(string) (T, error)) {
	cmd.Flags().Var(parsedValue[T]{target: target, parse: parse}, name, usage)
}

// addChoice declares a flag that takes one of some words, the first by default.
func addChoice[T ~string](cmd *cobra.Command, target *T, name, usage string, words ...T) {
	*target = words[0]
	parse := func(text string) (T, error) {
		if word := T(strings.ToLower(text)); slices.Contains(words, word) {
			return word, nil
		}
		return "", fmt.Errorf("choose %s", listWords(words))
	}
	cmd.Flags().Var(parsedValue[T]{target, parse, string(words[0])}, name, usage)
}

func listWords[T ~string](words []T) string {
	list := string(words[0])
	for _, word := range words[1 : len(words)-1] {
		list += ", " + string(word)
	}
	return list + " or " + string(words[len(words)-1])
}

func addSize(cmd *cobra.Command, size *core.Size) {
	addFlag(cmd, size, "size", "columns by rows, as `WxH`; 4 means 4x4", notation.ParseSize)
}

func addMetric(cmd *cobra.Command, metric *core.Metric) {
	addChoice(cmd, metric, "metric", "`WHAT` to count: tiles moved, or clicks that each slide a run", core.Tiles, core.Clicks)
}

func addStyle(cmd *cobra.Command, style *notation.Style) {
	addMetric(cmd, &style.Metric)
	addChoice(cmd, &style.Form, "format", "the route's `FORM`: words, numbers or letters", notation.Words, notation.Numbers, notation.Letters)
	addChoice(cmd, &style.Direction, "direction", "`WHOSE` way to name: tile or gap", notation.OfTile, notation.OfGap)
}

func parseBudget(text string) (time.Duration, error) {
	budget, err := time.ParseDuration(text)
	if err != nil || budget < 0 {
		return 0, errors.New("give a time with its unit, such as 200ms, 5s or 2m")
	}
	// To the solver, zero would mean its default.
	return max(budget, time.Nanosecond), nil
}

func parseCount(text string) (int, error) {
	count, err := strconv.Atoi(text)
	if err != nil || count < 1 {
		return 0, errors.New("give a whole number from 1 up")
	}
	return count, nil
}

func parseCorners(text string) (corners imagemap.Quad, err error) {
	fields := strings.Fields(strings.ReplaceAll(text, ",", " "))
	if len(fields) != 2*len(corners) {
		return corners, fmt.Errorf("give 8 numbers, an x and a y for each corner, not %d", len(fields))
	}
	numbers := make([]float64, len(fields))
	for i, field := range fields {
		if numbers[i], err = strconv.ParseFloat(field, 64); err != nil || math.IsNaN(numbers[i]) || math.IsInf(numbers[i], 0) {
			return corners, fmt.Errorf("%q is not a number", field)
		}
	}
	for i := range corners {
		corners[i] = imagemap.Point{X: numbers[2*i], Y: numbers[2*i+1]}
	}
	if !corners.Convex() {
		return corners, errors.New("give the corners in order round the board, clockwise from top left")
	}
	return corners, nil
}
