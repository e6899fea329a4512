package beam

import (
	"embed"
	"sync"

	"slidewise/core"
	"slidewise/core/solve/internal/beam/score"
)

// The stages that only lead to other models are left out.
//
//go:embed weights/tiles-*.bin weights/clicks-small.bin weights/clicks-large.bin
var weights embed.FS

var (
	tilesThin   = network("tiles-thin")
	tilesTiny   = network("tiles-tiny")
	tilesSmall  = network("tiles-small")
	tilesMedium = network("tiles-medium")
	tilesLarge  = network("tiles-large")
	clicksSmall = network("clicks-small")
	clicksLarge = network("clicks-large")
)

// networkFor returns the network that was trained on boards most like this size.
func networkFor(size core.Size, metric core.Metric) *score.Network {
	short, long := min(size.Cols, size.Rows), max(size.Cols, size.Rows)
	switch {
	case metric == core.Clicks && long <= 8:
		return clicksSmall()
	case metric == core.Clicks:
		return clicksLarge()
	case short <= 3:
		return tilesThin()
	case long <= 6:
		return tilesTiny()
	case long <= 7:
		return tilesSmall()
	case long <= 10:
		return tilesMedium()
	}
	return tilesLarge()
}

// network returns a function that loads an embedded model on its first call.
func network(name string) func() *score.Network {
	return sync.OnceValue(func() *score.Network {
		data, _ := weights.ReadFile("weights/" + name + ".bin") // Decode refuses an empty one
		model, err := score.Decode(data)
		if err != nil {
			panic("the embedded model " + name + " is damaged: " + err.Error())
		}
		n := new(score.Network)
		n.Load(model)
		return n
	})
}
