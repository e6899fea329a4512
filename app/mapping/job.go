package mapping

import (
	"context"
	"image"

	"slidewise/app/loop"
)

const (
	openingLabel = "Opening the picture"
	readingLabel = "Reading the capture"
)

// Job is slow work that the user waits for. There is one at a time.
type Job struct {
	Label string
	Progress
	// Skip is set while an image is tried as a capture. It stops that, and takes
	// the image as a new completed picture.
	Skip func()

	task *loop.Task
}

// Progress is how far a Job has come.
type Progress struct {
	Done    float64 // from 0 to 1
	Detail  string
	Picture image.Image // the one being looked for, small; may be nil
}

// Job returns the work under way, if there is any.
func (m *Mapper) Job() (Job, bool) { return m.job, m.job.task.Running() }

// Cancel ends the Job, and leaves everything as it was before.
func (m *Mapper) Cancel() {
	m.job.task.Cancel()
	m.Changed.Emit()
}

// run replaces the Job. Unless work fails, then gets its result, and must end by
// starting another job or announcing a change.
func run[R any](m *Mapper, job Job, work func(context.Context, func(Progress)) (R, error), then func(R)) {
	m.job.task.Cancel()
	job.task = loop.Track(m.loop, work, func(p Progress) {
		m.job.Progress = p
		m.Changed.Emit()
	}, func(result R, err error) {
		if err != nil {
			m.Changed.Emit()
			m.Fail(err)
			return
		}
		then(result)
	})
	m.job = job
	m.Changed.Emit()
}
