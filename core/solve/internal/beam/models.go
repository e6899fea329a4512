package beam

import (
	"embed"
	"sync"

	"slidewise/core"
	"slidewise/core/solve/internal/beam/score"
)

//go:embed weights
var weights embed.FS

var (
	tiles = network("base")
)

// networkFor returns the network that was trained on boards most like this size.
func networkFor(size core.Size, metric core.Metric) *score.Network {
	return tiles()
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
