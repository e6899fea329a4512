package exact

import (
	"math/rand/v2"
	"testing"
	"time"

	"slidewise/core"
)

func TestSamplesForetellTheSizeOfARound(t *testing.T) {
	for _, metric := range metrics {
		s := newSearch(scramble(solved(core.Square(5), 0), 2000, rand.New(rand.NewPCG(3, 0))), Options{Metric: metric})
		cost, nodes := 0, 0.0
		for nodes < 100*sampleWidth {
			before := s.expanded
			cost = s.Bound
			s.runRound(t.Context())
			nodes = float64(s.expanded - before)
		}
		if got := s.forecast.sample(t.Context(), cost); got < nodes/2 || got > 2*nodes {
			t.Errorf("%s: foretold %.0f nodes for a round of %.0f", metric, got, nodes)
		}
	}
}

func TestForecastsAddUpTheRoundsToCome(t *testing.T) {
	samples := map[int]float64{50: 3000, 52: 30_000, 54: 1e20}
	for _, c := range []struct {
		known    int
		expanded int64 // in the hour so far
		want     time.Duration
	}{
		{52, 1000, 2 * time.Hour},
		{54, 1000, 32 * time.Hour},
		{52, 9000, 6 * time.Minute},
		{300, 1000, century},
	} {
		f := forecast{samples: samples, since: time.Now().Add(-time.Hour)}
		f.update(t.Context(), 50, c.known, 2, c.expanded)
		if (f.remaining - c.want).Abs() > c.want/20 {
			t.Errorf("%+v: got %v", c, f.remaining)
		}
	}
}
