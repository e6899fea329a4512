package learn

import (
	"math"
	"time"

	"slidewise/app/loop"
	"slidewise/core"
)

// How a lesson is paced. A long scene speeds up to last about sceneTime.
const (
	readingTime = 45 * time.Millisecond // for each letter of a caption
	sceneTime   = 6 * time.Second
	slowestMove = 650 * time.Millisecond
	fastestMove = 220 * time.Millisecond
)

// Playback shows a lesson.
type Playback struct {
	loop    loop.Loop
	changed func()
	lesson  int
	scene   int
	made    int // how many of the scene's moves have been made
	timer   *loop.Task
}

// Lesson returns the open lesson's index in Lessons.
func (p *Playback) Lesson() int { return p.lesson }

// Open goes to the start of a lesson and plays it.
func (p *Playback) Open(lesson int) {
	p.lesson, p.scene, p.made = lesson, 0, 0
	p.Play()
}

// Scene returns the scene on show.
func (p *Playback) Scene() Scene { return p.scenes()[p.scene] }

// Progress returns the scene's number, from 1, and how many there are.
func (p *Playback) Progress() (scene, of int) { return p.scene + 1, len(p.scenes()) }

// Puzzle returns the board as it stands in the scene.
func (p *Playback) Puzzle() core.Puzzle {
	return must(p.Scene().Start.Follow(p.Scene().Route[:p.made]))
}

// Next returns the move that comes next in the scene, if there is one.
func (p *Playback) Next() (core.Move, bool) {
	if p.sceneDone() {
		return 0, false
	}
	return p.Scene().Route[p.made], true
}

// Share returns how much of the lesson has been shown, from 0 to 1.
func (p *Playback) Share() float64 {
	return float64(frames(p.scenes()[:p.scene])+p.made) / float64(frames(p.scenes())-1)
}

// Seek pauses at a Share of the lesson.
func (p *Playback) Seek(share float64) {
	p.scene, p.made = 0, 0
	for range int(math.Round(share * float64(frames(p.scenes())-1))) {
		p.advance()
	}
	p.Pause()
}

// frames counts the places where some scenes can stand.
func frames(scenes []Scene) int {
	count := len(scenes)
	for _, scene := range scenes {
		count += len(scene.Route)
	}
	return count
}

// Playing reports whether the lesson moves on by itself.
func (p *Playback) Playing() bool { return p.timer.Running() }

// AtStart reports whether there is nothing to go back to.
func (p *Playback) AtStart() bool { return p.scene == 0 && p.made == 0 }

// AtEnd reports whether there is nothing left to show.
func (p *Playback) AtEnd() bool { return p.scene == len(p.scenes())-1 && p.sceneDone() }

// Play goes on from where the lesson stands, or from its start if it has ended.
func (p *Playback) Play() {
	if p.AtEnd() {
		p.scene, p.made = 0, 0
	}
	p.schedule()
}

// Pause stops the lesson where it stands.
func (p *Playback) Pause() {
	p.timer.Cancel()
	p.changed()
}

// Forward pauses and shows the next move, or the next scene.
func (p *Playback) Forward() {
	p.advance()
	p.Pause()
}

// Back pauses and undoes one Forward.
func (p *Playback) Back() {
	if p.made > 0 {
		p.made--
	} else if p.scene > 0 {
		p.scene--
		p.made = len(p.Scene().Route)
	}
	p.Pause()
}

func (p *Playback) scenes() []Scene { return Lessons()[p.lesson].Scenes }

func (p *Playback) sceneDone() bool { return p.made == len(p.Scene().Route) }

func (p *Playback) advance() {
	if !p.sceneDone() {
		p.made++
	} else if !p.AtEnd() {
		p.scene, p.made = p.scene+1, 0
	}
}

func (p *Playback) schedule() {
	p.timer.Cancel()
	if !p.AtEnd() {
		p.timer = p.loop.After(p.wait(), func() {
			p.advance()
			p.schedule()
		})
	}
	p.changed()
}

// wait leaves time to read a caption before its moves, and to see their result.
func (p *Playback) wait() time.Duration {
	scene := p.Scene()
	switch {
	case p.made == 0:
		return slowestMove + time.Duration(len(scene.Caption))*readingTime
	case p.sceneDone():
		return 2 * slowestMove
	}
	return min(max(sceneTime/time.Duration(len(scene.Route)), fastestMove), slowestMove)
}
