package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"slidewise/core"
	"slidewise/imagemap"
)

func readCommand(out *output) *cobra.Command {
	var (
		picture string
		options imagemap.Options
		merge   bool
	)
	cmd := &cobra.Command{
		Use:   "read --picture COMPLETED CAPTURE",
		Short: "Read a board from a screenshot or a photo",
		Long: `Read a picture puzzle's board from a screenshot or a photo of its scramble.
Pieces are numbered by their place in the completed picture, from 1, row by row.`,
		Example: `  slidewise read --picture castle.png screenshot.png
  slidewise read --picture cat.jpg --size 4 --corners 80,60,700,75,690,710,70,690 photo.heic
  slidewise read --json --picture castle.png screenshot.png | slidewise solve`,
		RunE: func(cmd *cobra.Command, args []string) error {
			if len(args) != 1 || picture == "" {
				return usageError(cmd, errors.New("give one capture of the scramble, and the completed picture with --picture"))
			}
			line := out.startProgress(barSteps, "Reading")
			options.Progress = line.show
			reading, err := readCapture(cmd.Context(), picture, args[0], options)
			line.end()
			if err != nil {
				return err
			}
			if merge {
				reading = mergeAlike(reading)
			}
			if !reading.Puzzle.Solvable() {
				out.raise(statusUnsolvable)
			}
			return out.print(newReadAnswer(reading))
		},
	}
	cmd.Flags().StringVar(&picture, "picture", "", "the `FILE` with the completed picture")
	cmd.Flags().BoolVar(&merge, "interchangeable", false, "give pieces that look the same one number, so that any of them will do")
	addSize(cmd, &options.Size)
	addFlag(cmd, &options.Corners, "corners", "the board's rough corners in the capture, clockwise from top left, as `x1,y1,…,x4,y4`", parseCorners)
	addFlag(cmd, &options.PictureCorners, "picture-corners", "the same in the completed picture, as `x1,y1,…,x4,y4`", parseCorners)
	return cmd
}

func readCapture(ctx context.Context, picturePath, capturePath string, options imagemap.Options) (imagemap.Reading, error) {
	picture, err := imagemap.Load(picturePath)
	if err != nil {
		return imagemap.Reading{}, err
	}
	capture, err := imagemap.Load(capturePath)
	if err != nil {
		return imagemap.Reading{}, err
	}
	return imagemap.Read(ctx, picture, capture, options)
}

// mergeAlike numbers each group of pieces that look the same by its first. It
// no longer matters then if two of a group were taken for each other.
func mergeAlike(r imagemap.Reading) imagemap.Reading {
	first := map[int]int{}
	for _, pieces := range r.Same {
		for _, piece := range pieces {
			first[piece] = pieces[0]
		}
	}
	r.Puzzle = r.Puzzle.Relabel(func(label int) int { return cmp.Or(first[label], label) })
	r.Doubts = slices.DeleteFunc(r.Doubts, func(d imagemap.Doubt) bool {
		return d.RunnerUp != d.Cell && r.Puzzle.Start().At(d.RunnerUp) == r.Puzzle.Start().At(d.Cell)
	})
	return r
}

type readAnswer struct {
	puzzleAnswer
	Size     string    `json:"size"`
	Corners  []float64 `json:"corners"`
	Doubtful []int     `json:"doubtful"`
	Confused []int     `json:"confused,omitempty"`
	Same     [][]int   `json:"same,omitempty"`
}

func newReadAnswer(r imagemap.Reading) readAnswer {
	a := readAnswer{
		puzzleAnswer: newPuzzleAnswer(entry{Puzzle: r.Puzzle}),
		Size:         r.Puzzle.Size().String(),
		Doubtful:     make([]int, len(r.Doubts)),
		Same:         r.Same,
	}
	for _, corner := range r.Corners {
		a.Corners = append(a.Corners, math.Round(corner.X*10)/10, math.Round(corner.Y*10)/10)
	}
	for i, doubt := range r.Doubts {
		a.Doubtful[i] = doubt.Cell
	}
	if !a.Solvable {
		a.Confused = r.Confused[:]
	}
	return a
}

func (a readAnswer) text() string {
	var remarks []string
	for _, cell := range a.Doubtful {
		remarks = append(remarks, fmt.Sprintf("Check %s.", a.describePiece(cell)))
	}
	for _, pieces := range a.Same {
		remarks = append(remarks, fmt.Sprintf("These pieces look the same: %s.", strings.Trim(fmt.Sprint(pieces), "[]")))
	}
	if len(a.Same) > 0 && !a.Board.HasRepeats() {
		remarks = append(remarks, "If any of them will do in the others' places, add --interchangeable.")
	}
	if !a.Solvable {
		remarks = append(remarks, fmt.Sprintf("As read, this board is impossible. The likeliest mix-up is between %s and %s.",
			a.describePiece(a.Confused[0]), a.describePiece(a.Confused[1])))
	}
	return paragraphs(drawBoard(a.Board, false), fmt.Sprintf("Board: %v\nGoal:  %v", a.Board, a.Goal), strings.Join(remarks, "\n"))
}

func (a readAnswer) describePiece(cell int) string {
	where := a.Board.Size().CellName(cell)
	if label := a.Board.At(cell); label != core.Gap {
		return fmt.Sprintf("piece %d (%s)", label, where)
	}
	return fmt.Sprintf("the gap (%s)", where)
}
