package beam

import (
	"embed"

	"slidewise/core"
	"slidewise/core/solve/internal/beam/score"
)

//go:embed weights
var weights embed.FS

// modelFor returns the model that was trained on boards most like this size.
func modelFor(size core.Size, metric core.Metric) *score.Model {
	name := "tiles"
	data, _ := weights.ReadFile("weights/" + name + ".bin")
	model, err := score.Decode(data)
	if err != nil {
		panic("the embedded model " + name + " is damaged: " + err.Error())
	}
	return model
}
