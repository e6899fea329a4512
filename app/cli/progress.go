package cli

import (
	"os"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"
)

const (
	barSteps = 1000
	spinner  = -1 // the steps of work that has no known end
)

// progress is a line on standard error that is wiped when the work ends. Unless
// that is a terminal, it shows nothing.
type progress struct {
	bar *progressbar.ProgressBar
}

func (o *output) startProgress(steps int, description string) progress {
	if file, ok := o.Stderr.(*os.File); !ok || !isTerminal(file) {
		return progress{}
	}
	return progress{progressbar.NewOptions(steps,
		progressbar.OptionSetWriter(o.Stderr),
		progressbar.OptionSetDescription(description),
		progressbar.OptionSetWidth(20),
		progressbar.OptionSetPredictTime(false),
		progressbar.OptionThrottle(100*time.Millisecond),
		progressbar.OptionClearOnFinish(),
	)}
}

func (p progress) show(done float64) {
	if p.bar != nil {
		_ = p.bar.Set(int(done * barSteps)) // work goes on without its progress
	}
}

func (p progress) describe(description string) {
	if p.bar != nil {
		p.bar.Describe(description)
	}
}

func (p progress) end() {
	if p.bar != nil {
		_ = p.bar.Finish()
	}
}

func isTerminal(file *os.File) bool { return term.IsTerminal(int(file.Fd())) }
