// Package learnscreen shows the lessons, and the practice with the coach.
package learnscreen

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"slidewise/app/learn"
	"slidewise/app/workspace"
	"slidewise/core"
	"slidewise/ui/internal/kit"
)

// Links is what the screen needs from the others.
type Links struct {
	SolverBoard, GameBoard func() workspace.Setup
	Coach                  func(workspace.Setup)
	// MoveFor turns the way a key points into a move, as the game does.
	MoveFor func(key core.Move) core.Move
}

// New returns the Learn screen.
func New(w *kit.Window, course *learn.Course, links Links) *kit.Screen {
	v := w.NewView()
	lessons, practice := newLessons(v, course), newPractice(v, course, links)
	watching := func() bool { return !course.Practising() }
	tabs := []*kit.Action{
		{Label: "Lessons", Keys: kit.Press(fyne.KeyL), Checked: watching, Do: func() { course.SetPractising(false) }},
		{Label: "Practice", Keys: kit.Press(fyne.KeyP), Checked: course.Practising, Do: func() { course.SetPractising(true) }},
	}
	toolbar := []fyne.CanvasObject{v.Switch(tabs...), v.Button(practice.ownBoard)}
	content := v.Root(container.NewStack(
		v.When(watching, lessons.content()),
		v.When(course.Practising, practice.content()),
	))
	course.Changed.Listen(v.Update)
	return &kit.Screen{
		Name:    "Learn",
		Content: content,
		Toolbar: toolbar,
		Actions: func() []*kit.Action {
			if course.Practising() {
				return append(practice.actions(), tabs...)
			}
			return append(lessons.actions(), tabs...)
		},
		OnHide: course.Playback.Pause,
	}
}
