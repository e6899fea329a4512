package play

import (
	"errors"
	"math/rand/v2"
	"time"

	"slidewise/app/internal/store"
	"slidewise/core"
)

// A round is one deal and what the player has done with it.
type round struct {
	deal     core.Puzzle
	now      core.Puzzle
	moves    core.Route
	elapsed  time.Duration // without the stretch that the clock is timing now
	assisted bool
}

func newRound(size core.Size, rng *rand.Rand) round {
	deal := core.Walk(core.Standard.Goal(size), 200+12*size.Cells(), rng)
	return round{deal: deal, now: deal}
}

func (r *round) started() bool { return len(r.moves) > 0 || r.elapsed > 0 }

var gameFormat = store.Format[savedRound]{Name: "game", Version: 1}

type savedRound struct {
	Deal         core.Board `json:"deal"`
	Moves        core.Route `json:"moves"`
	Milliseconds int64      `json:"milliseconds"`
	Assisted     bool       `json:"assisted"`
}

// Validate lets the store set a damaged file aside.
func (s savedRound) Validate() error {
	_, err := s.replay()
	return err
}

func (s savedRound) replay() (round, error) {
	if s.Deal.IsZero() || s.Milliseconds < 0 {
		return round{}, errors.New("the deal or the time is missing")
	}
	deal, err := core.NewPuzzle(s.Deal, core.Standard.Goal(s.Deal.Size()))
	if err != nil {
		return round{}, err
	}
	if deal.Solved() || !deal.Solvable() {
		return round{}, errors.New("the deal cannot be played")
	}
	now, err := deal.Follow(s.Moves)
	return round{deal, now, s.Moves, time.Duration(s.Milliseconds) * time.Millisecond, s.Assisted}, err
}
