// Package settings holds the choices that outlast a puzzle.
package settings

import (
	"errors"
	"slices"
	"time"

	"slidewise/app/internal/store"
	"slidewise/app/loop"
	"slidewise/core"
	"slidewise/core/notation"
	"slidewise/core/solve"
)

// Theme is the choice of light or dark.
type Theme string

// The themes.
const (
	System Theme = "system"
	Light  Theme = "light"
	Dark   Theme = "dark"
)

// Values is every setting.
type Values struct {
	Theme  Theme  `json:"theme"`
	Screen string `json:"screen"` // the one last in view
	Width  int    `json:"width"`
	Height int    `json:"height"`

	Method    solve.Method       `json:"method"` // Short or Layers
	Metric    core.Metric        `json:"metric"`
	Numbers   bool               `json:"numbers"`   // drawn on a picture's pieces
	Speed     float64            `json:"speed"`     // of playback; 1 is normal
	Direction notation.Direction `json:"direction"` // of exported routes
	Form      notation.Form      `json:"form"`
	Arrows    notation.Direction `json:"arrows"` // when following along
	Pace      float64            `json:"pace"`   // seconds for a step, when following along
}

// PaceTime returns Pace as a duration.
func (v Values) PaceTime() time.Duration { return time.Duration(v.Pace * float64(time.Second)) }

// Validate refuses values that the app could not work with.
func (v *Values) Validate() error {
	directions := []notation.Direction{notation.OfTile, notation.OfGap}
	known := slices.Contains([]Theme{System, Light, Dark}, v.Theme) &&
		slices.Contains([]solve.Method{solve.Short, solve.Layers}, v.Method) &&
		slices.Contains([]core.Metric{core.Tiles, core.Clicks}, v.Metric) &&
		slices.Contains(directions, v.Direction) && slices.Contains(directions, v.Arrows) &&
		slices.Contains([]notation.Form{notation.Words, notation.Numbers, notation.Letters}, v.Form)
	if !known || min(v.Speed, v.Pace) < 0.1 || max(v.Speed, v.Pace) > 100 || max(v.Width, v.Height) > 1<<14 {
		return errors.New("a setting is out of range")
	}
	return nil
}

var format = store.Format[Values]{Name: "settings", Version: 1}

// Settings is the stored Values. Read them directly, and change them with Set.
type Settings struct {
	Values
	Changed loop.Signal

	file store.File[Values]
}

// Open loads the settings, or starts from the defaults.
func Open(s *store.Store) *Settings {
	file := format.In(s)
	values, found := file.Load()
	if !found {
		values = Values{
			Theme: System, Width: 1120, Height: 720,
			Method: solve.Short, Metric: core.Tiles, Numbers: true, Speed: 1,
			Direction: notation.OfTile, Form: notation.Words, Arrows: notation.OfTile, Pace: 1.5,
		}
	}
	return &Settings{Values: values, file: file}
}

// Set changes settings and saves them.
func (s *Settings) Set(change func(*Values)) {
	before := s.Values
	if change(&s.Values); s.Values != before {
		s.file.Save(s.Values)
		s.Changed.Emit()
	}
}
