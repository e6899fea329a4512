package learnscreen

import (
	"fmt"
	"strconv"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"slidewise/app/learn"
	"slidewise/ui/internal/boardview"
	"slidewise/ui/internal/kit"
	"slidewise/ui/internal/look"
)

// captionHeight fits the longest caption, so that the list below stays put.
const captionHeight = 180

// lessons is the half of the screen that plays them.
type lessons struct {
	*kit.View
	show *learn.Playback

	rewind, back, play, pause, forward *kit.Action
	previous, next, practise           *kit.Action
}

func newLessons(v *kit.View, course *learn.Course) *lessons {
	show := &course.Playback
	begun := func() bool { return !show.AtStart() }
	return &lessons{
		View: v, show: show,
		rewind: &kit.Action{
			Label: "Back to the start", Icon: theme.MediaSkipPreviousIcon(), Keys: kit.Press(fyne.KeyHome),
			Enabled: begun, Do: func() { show.Seek(0) },
		},
		back: &kit.Action{Label: "Step back", Icon: look.StepBack, Keys: kit.Press(fyne.KeyLeft), Enabled: begun, Do: show.Back},
		play: &kit.Action{
			Label: "Play the lesson", Icon: theme.MediaPlayIcon(), Keys: kit.Press(fyne.KeySpace),
			Enabled: func() bool { return !show.Playing() }, Do: show.Play,
		},
		pause: &kit.Action{
			Label: "Pause", Icon: theme.MediaPauseIcon(), Keys: kit.Press(fyne.KeySpace), Enabled: show.Playing, Do: show.Pause,
		},
		forward: &kit.Action{
			Label: "Step forward", Icon: look.StepForward, Keys: kit.Press(fyne.KeyRight),
			Enabled: func() bool { return !show.AtEnd() }, Do: show.Forward,
		},
		previous: &kit.Action{
			Label: "Previous lesson", Keys: kit.Press(fyne.KeyUp),
			Enabled: func() bool { return show.Lesson() > 0 }, Do: func() { show.Open(show.Lesson() - 1) },
		},
		next: &kit.Action{
			Label: "Next lesson", Keys: append(kit.Press(fyne.KeyDown), kit.Enter()...),
			Enabled: func() bool { return show.Lesson() < len(learn.Lessons())-1 }, Do: func() { show.Open(show.Lesson() + 1) },
		},
		practise: &kit.Action{Label: "Start practising", Keys: kit.Enter(), Do: func() { course.SetPractising(true) }},
	}
}

func (l *lessons) actions() []*kit.Action {
	return []*kit.Action{l.play, l.pause, l.back, l.forward, l.rewind, l.previous, l.onward()}
}

// onward is what follows the open lesson.
func (l *lessons) onward() *kit.Action {
	if l.next.Enabled() {
		return l.next
	}
	return l.practise
}

func (l *lessons) content() fyne.CanvasObject {
	board := boardview.New(l.View, l.scene)
	board.SlideTime = 200 * time.Millisecond
	board.OnTap = func(int) { l.show.Forward() }
	return kit.Beside(
		kit.Column(12, kit.Grow(board), l.transport()),
		kit.Column(12, l.caption(), kit.Grow(l.list()), l.paging()),
	)
}

func (l *lessons) scene() boardview.Scene {
	now := l.show.Scene()
	scene := marked(boardview.Face{}, l.show.Puzzle(), now.Finished, now.Targets)
	if m, ok := l.show.Next(); ok && !l.show.Playing() {
		scene.MarkNext(m, 1)
	}
	return scene
}

func (l *lessons) transport() fyne.CanvasObject {
	ended := l.show.AtEnd
	return kit.Row(look.Gap,
		l.IconButton(l.rewind),
		l.IconButton(l.back),
		kit.Width(60, container.NewStack(
			l.When(func() bool { return !l.show.Playing() && !ended() }, l.PrimaryIconButton(l.play)),
			l.When(l.show.Playing, l.PrimaryIconButton(l.pause)),
			l.When(ended, l.IconButton(l.play)),
		)),
		l.IconButton(l.forward),
		kit.Grow(kit.Padded(look.Gap, 0, l.Scrubber(l.show.Share, l.show.Seek))),
	)
}

func (l *lessons) caption() fyne.CanvasObject {
	return kit.Height(captionHeight, kit.TintedCard(look.AccentSoft,
		l.Text(kit.Eyebrow, func() string {
			scene, of := l.show.Progress()
			return fmt.Sprintf("Lesson %d  ·  step %d of %d", l.show.Lesson()+1, scene, of)
		}),
		l.Text(headline, func() string { return l.show.Scene().Title }),
		l.Paragraph(kit.Style{Size: 16, Colour: look.Ink}, func() string { return l.show.Scene().Caption }),
	))
}

func (l *lessons) list() fyne.CanvasObject {
	var rows []fyne.CanvasObject
	for i, lesson := range learn.Lessons() {
		rows = append(rows, l.ListButton(strconv.Itoa(i+1), &kit.Action{
			Label:   lesson.Title,
			Checked: func() bool { return l.show.Lesson() == i },
			Do: func() {
				l.Window.Canvas().Unfocus() // Space is Pause from here on
				l.show.Open(i)
			},
		}))
	}
	return listCard(rows)
}

// paging leads on, and takes the lead from Play once the lesson has ended.
func (l *lessons) paging() fyne.CanvasObject {
	onward := container.NewStack()
	for _, action := range []*kit.Action{l.next, l.practise} {
		onward.Add(l.When(func() bool { return l.onward() == action && !l.show.AtEnd() }, l.Button(action)))
		onward.Add(l.When(func() bool { return l.onward() == action && l.show.AtEnd() }, l.PrimaryButton(action)))
	}
	return kit.Halves(l.Button(l.previous), onward)
}
