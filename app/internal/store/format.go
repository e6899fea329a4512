package store

import (
	"encoding/json"
	"errors"
	"fmt"
)

// The ways in which a file can be unreadable.
var (
	ErrDamaged = errors.New("it is damaged")
	ErrNewer   = errors.New("it comes from a newer version of Slidewise")
)

// Format is a kind of file: a T as JSON, in an envelope with a name and a
// version. If *T has a method Validate() error, a value that fails it counts
// as damaged.
type Format[T any] struct {
	Name    string
	Version int
}

type envelope[T any] struct {
	Format  string `json:"format"`
	Version int    `json:"version"`
	Data    *T     `json:"data"`
}

// Encode returns the file that holds value.
func (f Format[T]) Encode(value T) ([]byte, error) {
	data, err := json.MarshalIndent(envelope[T]{f.tag(), f.Version, &value}, "", "  ")
	return append(data, '\n'), err
}

// Decode reads a file. Its error wraps ErrDamaged or ErrNewer.
func (f Format[T]) Decode(data []byte) (T, error) {
	var zero, value T
	var file envelope[json.RawMessage]
	switch err := json.Unmarshal(data, &file); {
	case err != nil:
		return zero, fmt.Errorf("%w (cut short, or no %s file)", ErrDamaged, f.Name)
	case file.Format == f.tag() && file.Version > f.Version:
		return zero, ErrNewer
	case file.Format != f.tag() || file.Version < 1 || file.Data == nil:
		return zero, fmt.Errorf("%w (it is no %s file)", ErrDamaged, f.Name)
	}
	err := json.Unmarshal(*file.Data, &value)
	if checked, ok := any(&value).(interface{ Validate() error }); ok && err == nil {
		err = checked.Validate()
	}
	if err != nil {
		return zero, fmt.Errorf("%w (%w)", ErrDamaged, err)
	}
	return value, nil
}

func (f Format[T]) tag() string { return "slidewise-" + f.Name }
