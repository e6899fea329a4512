package solver

import (
	"fmt"
	"math"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"slidewise/app/settings"
	"slidewise/ui/internal/kit"
	"slidewise/ui/internal/look"
)

var speeds = []float64{0.25, 0.5, 1, 2, 4, 8, 16}

// playbackActions move along the route.
type playbackActions struct {
	play, back, forward, first, last, replay *kit.Action
	speed, faster, slower, follow            *kit.Action
}

func newPlaybackActions(b base, follow func()) *playbackActions {
	p, stored := b.work.Playback, b.app.Settings
	speedName := func(speed float64) string { return fmt.Sprintf("%g×", speed) }
	shift := func(by int) func() {
		return func() {
			at, _ := slices.BinarySearch(speeds, stored.Speed)
			stored.Set(func(v *settings.Values) { v.Speed = speeds[max(0, min(at+by, len(speeds)-1))] })
		}
	}
	return &playbackActions{
		play:    &kit.Action{Label: "Play or pause", Icon: theme.MediaPlayIcon(), Keys: kit.Press(fyne.KeySpace, fyne.KeyReturn, fyne.KeyEnter), Do: p.Toggle},
		back:    &kit.Action{Label: "Step back", Icon: look.StepBack, Keys: kit.Press(fyne.KeyLeft, fyne.KeyUp), Enabled: kit.Not(p.AtStart), Do: p.Back},
		forward: &kit.Action{Label: "Step forward", Icon: look.StepForward, Keys: kit.Press(fyne.KeyRight, fyne.KeyDown), Enabled: kit.Not(p.AtEnd), Do: p.Forward},
		first:   &kit.Action{Label: "To the start", Icon: theme.MediaSkipPreviousIcon(), Keys: kit.Press(fyne.KeyHome), Enabled: kit.Not(p.AtStart), Do: func() { p.Seek(0) }},
		last:    &kit.Action{Label: "To the end", Keys: kit.Press(fyne.KeyEnd), Do: func() { p.Seek(len(p.Steps())) }},
		replay:  &kit.Action{Label: "Replay", Icon: theme.MediaReplayIcon(), Keys: kit.Press(fyne.KeyR), Do: p.Replay},
		speed: &kit.Action{
			Label: "Speed", Tip: "Speed (+ or -)", Title: func() string { return speedName(stored.Speed) },
			Menu: func() []*kit.Action {
				return kit.Setting(stored, speeds, speedName, func(v *settings.Values) *float64 { return &v.Speed })
			},
		},
		faster: &kit.Action{Label: "Faster", Keys: kit.Press(fyne.KeyPlus, fyne.KeyEqual), Do: shift(1)},
		slower: &kit.Action{Label: "Slower", Keys: kit.Press(fyne.KeyMinus), Do: shift(-1)},
		follow: &kit.Action{Label: "Follow along", Tip: "A small window to keep beside your puzzle", Keys: kit.Press(fyne.KeyF), Do: follow},
	}
}

func (a *playbackActions) keyed() []*kit.Action {
	return []*kit.Action{a.play, a.forward, a.back, a.first, a.last, a.replay, a.faster, a.slower, a.follow}
}

// transport is the row of playback controls.
func transport(b base, do *playbackActions) fyne.CanvasObject {
	p := b.work.Playback
	b.Bind(func() {
		if do.play.Icon = theme.MediaPlayIcon(); p.Playing() {
			do.play.Icon = theme.MediaPauseIcon()
		}
	})
	scrubber := b.Scrubber(
		func() float64 { return float64(p.Index()) / float64(max(1, len(p.Steps()))) },
		func(share float64) { p.Seek(int(math.Round(share * float64(len(p.Steps()))))) },
	)
	return kit.Row(6,
		b.IconButton(do.first), b.IconButton(do.back), kit.Width(60, b.PrimaryIconButton(do.play)), b.IconButton(do.forward),
		kit.Grow(kit.Padded(look.Gap, 0, scrubber)),
		b.IconButton(do.replay), b.Button(do.speed),
	)
}
