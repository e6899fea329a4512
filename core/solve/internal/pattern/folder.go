package pattern

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"time"

	"slidewise/core"
)

// folder names the directory of a canonical spec's files.
func (s Spec) folder() string {
	tier := "small"
	if s.Large {
		tier = "large"
	}
	return fmt.Sprintf("%v-gap%d-%s-%s", s.Size, s.GapHome, s.Metric, tier)
}

func parseFolder(name string) (s Spec, ok bool) {
	_, err := fmt.Sscanf(name, "%dx%d-gap%d-", &s.Size.Cols, &s.Size.Rows, &s.GapHome)
	if err != nil || s.Size.Validate() != nil || s.GapHome < 0 || s.GapHome >= s.Size.Cells() {
		return s, false
	}
	if s.Large = strings.HasSuffix(name, "large"); strings.Contains(name, string(core.Clicks)) {
		s.Metric = core.Clicks
	}
	s = s.canonical()
	return s, s.folder() == name
}

func (c *Cache) path(spec Spec) string { return filepath.Join(c.dir, spec.folder()) }

// complete reports whether every table of a set has a file, sound or not.
func (c *Cache) complete(spec Spec) bool {
	if _, err := os.Stat(c.path(spec)); err != nil || c.dir == "" {
		return false
	}
	tables := newSet(spec).tables
	return len(tables) > 0 && !slices.ContainsFunc(tables, func(t *table) bool {
		_, err := os.Stat(filepath.Join(c.path(spec), t.fileName()))
		return err != nil
	})
}

// tidy removes what killed programs and other versions left in a set's
// directory. Recent files may belong to a copy that is running now.
func (c *Cache) tidy(set *Set) {
	dir := c.path(set.spec)
	files, _ := os.ReadDir(dir)
	for _, file := range files {
		used := slices.ContainsFunc(set.tables, func(t *table) bool { return t.fileName() == file.Name() })
		if info, err := file.Info(); err == nil && !used && time.Since(info.ModTime()) > time.Hour {
			_ = os.Remove(filepath.Join(dir, file.Name()))
		}
	}
}

// Stored describes a set on disk.
type Stored struct {
	Spec
	Bytes    int64
	Complete bool // false if its build was interrupted
}

// List returns the sets on disk, without verifying them.
func (c *Cache) List() (all []Stored) {
	for _, spec := range c.stored() {
		s := Stored{Spec: spec, Complete: c.complete(spec)}
		files, _ := os.ReadDir(c.path(spec))
		for _, file := range files {
			if info, err := file.Info(); err == nil {
				s.Bytes += info.Size()
			}
		}
		all = append(all, s)
	}
	return all
}

func (c *Cache) stored() (specs []Spec) {
	folders, _ := os.ReadDir(c.dir)
	for _, folder := range folders {
		if spec, ok := parseFolder(folder.Name()); ok {
			specs = append(specs, spec)
		}
	}
	return specs
}

// Clear removes every set, and nothing else in the directory. Running searches
// keep their tables.
func (c *Cache) Clear() error {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.forget()
	var errs []error
	for _, spec := range c.stored() {
		errs = append(errs, os.RemoveAll(c.path(spec)))
	}
	runtime.GC() // which is what frees tables
	return errors.Join(errs...)
}
