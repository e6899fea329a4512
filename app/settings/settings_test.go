package settings

import (
	"bytes"
	"errors"
	"os"
	"testing"

	"slidewise/app/internal/store"
	"slidewise/app/loop/looptest"
	"slidewise/core"
	"slidewise/core/notation"
	"slidewise/core/solve"
)

func TestVersion1Opens(t *testing.T) {
	data, err := os.ReadFile("testdata/settings.json")
	if err != nil {
		t.Fatal(err)
	}
	want := Values{
		Theme: Dark, Screen: "Play", Width: 1000, Height: 700, Method: solve.Layers, Metric: core.Clicks,
		Speed: 2, Direction: notation.OfGap, Form: notation.Letters, Arrows: notation.OfGap, Pace: 0.75,
	}
	if got, err := format.Decode(data); err != nil || got != want {
		t.Errorf("got %+v, %v", got, err)
	}
	if _, err := format.Decode(bytes.Replace(data, []byte(`"speed": 2`), []byte(`"speed": 0`), 1)); !errors.Is(err, store.ErrDamaged) {
		t.Errorf("a speed of 0: %v", err)
	}
}

func TestAChangeOutlastsTheApp(t *testing.T) {
	clock := looptest.New()
	files := store.Open(t.TempDir(), clock, func(err error) { t.Error(err) })
	Open(files).Set(func(v *Values) { v.Theme = Dark })
	if clock.Settle(); Open(files).Theme != Dark {
		t.Error("the theme was not kept")
	}
}
