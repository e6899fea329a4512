package picture

import (
	"fmt"
	"slices"

	"slidewise/app/internal/store"
	"slidewise/core"
)

// RecentLimit is how many recent pictures are kept.
const RecentLimit = 8

var recentFormat = store.Format[recentList]{Name: "pictures", Version: 1}

// Recent is a completed picture that was used lately, and how it was cut.
type Recent struct {
	Ref
	Cut
}

// Cut is how a picture makes a puzzle. Pieces are numbered from 1.
type Cut struct {
	Size    core.Size `json:"size"`
	Missing int       `json:"missing"`
	Alike   [][]int   `json:"alike,omitempty"` // groups that may take each other's place
}

type recentList []Recent

// Validate makes the store set aside a list with a size that no board has.
func (l *recentList) Validate() error {
	for _, r := range *l {
		if err := r.Size.Validate(); err != nil {
			return err
		}
	}
	return nil
}

// Gallery keeps pictures on disk, and a list of the recent ones.
type Gallery struct {
	store  *store.Store
	file   store.File[recentList]
	recent []Recent
}

// NewGallery opens the pictures in a store.
func NewGallery(s *store.Store) *Gallery {
	g := &Gallery{store: s, file: recentFormat.In(s)}
	g.recent, _ = g.file.Load()
	return g
}

// Keep saves a picture, once, and returns the name to Load it by. It returns
// nil for a nil picture.
func (g *Gallery) Keep(p *Picture) *Ref {
	if p == nil {
		return nil
	}
	g.store.SaveBlob(p.ref.Image, p.data)
	return &p.ref
}

// Load returns a picture that was kept. Any goroutine may call it.
func (g *Gallery) Load(ref Ref) (*Picture, error) {
	data, err := g.store.LoadBlob(ref.Image)
	if err != nil {
		return nil, fmt.Errorf("a saved picture is lost: %w", err)
	}
	return Decode(data, ref.Crop)
}

// Recent returns the pictures used lately, the latest first.
func (g *Gallery) Recent() []Recent { return g.recent }

// Remember keeps a picture and puts it first among the recent ones.
func (g *Gallery) Remember(p *Picture, cut Cut) {
	latest := Recent{*g.Keep(p), cut}
	g.change(func(recent []Recent) []Recent {
		recent = append([]Recent{latest}, without(recent, latest.Ref)...)
		return recent[:min(len(recent), RecentLimit)]
	})
}

// Forget takes a picture off the recent list.
func (g *Gallery) Forget(ref Ref) {
	g.change(func(recent []Recent) []Recent { return without(recent, ref) })
}

// change edits both lists, as the file may hold another open copy's pictures.
func (g *Gallery) change(edit func([]Recent) []Recent) {
	g.recent = edit(g.recent)
	g.file.Update(func(stored *recentList) { *stored = edit(*stored) }, nil)
}

func without(recent []Recent, ref Ref) []Recent {
	return slices.DeleteFunc(append([]Recent{}, recent...), func(r Recent) bool { return r.Image == ref.Image })
}
