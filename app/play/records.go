package play

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"slidewise/app/internal/store"
	"slidewise/core"
)

// Record is the fewest moves and the least time for one size. They may come
// from different games.
type Record struct {
	Moves        int   `json:"moves"`
	Milliseconds int64 `json:"milliseconds"`
}

// Time returns the least time.
func (r Record) Time() time.Duration { return time.Duration(r.Milliseconds) * time.Millisecond }

// Records holds the best results on this computer.
type Records struct {
	file    store.File[recordBook]
	book    recordBook
	changed func()
}

func newRecords(s *store.Store, changed func()) *Records {
	r := &Records{file: recordsFormat.In(s), changed: changed}
	r.book, _ = r.file.Load()
	return r
}

// Of returns the record for a size, if there is one.
func (r *Records) Of(size core.Size) (Record, bool) {
	if i := r.book.find(size); i >= 0 {
		return r.book[i].Record, true
	}
	return Record{}, false
}

// Sizes lists the sizes that have a record, smallest first.
func (r *Records) Sizes() []core.Size {
	sizes := make([]core.Size, len(r.book))
	for i, entry := range r.book {
		sizes[i] = entry.size()
	}
	slices.SortFunc(sizes, func(a, b core.Size) int { return cmp.Or(a.Cells()-b.Cells(), a.Cols-b.Cols) })
	return sizes
}

// Reset forgets every record.
func (r *Records) Reset() {
	r.file.Update(func(book *recordBook) { *book = recordBook{} }, r.adopt)
}

// enter judges a score against the file, not against r.book, because another
// open copy may have done better meanwhile.
func (r *Records) enter(size core.Size, score Record, verdict func(fewest, fastest bool)) {
	var fewest, fastest bool
	r.file.Update(func(book *recordBook) { fewest, fastest = book.enter(size, score) }, func(book recordBook) {
		verdict(fewest, fastest)
		r.adopt(book)
	})
}

func (r *Records) adopt(book recordBook) {
	r.book = book
	r.changed()
}

var recordsFormat = store.Format[recordBook]{Name: "records", Version: 1}

type recordBook []recordEntry

type recordEntry struct {
	Cols int `json:"cols"`
	Rows int `json:"rows"`
	Record
}

func (e recordEntry) size() core.Size { return core.Size{Cols: e.Cols, Rows: e.Rows} }

func (b *recordBook) find(size core.Size) int {
	return slices.IndexFunc(*b, func(e recordEntry) bool { return e.size() == size })
}

func (b *recordBook) enter(size core.Size, score Record) (fewest, fastest bool) {
	i := b.find(size)
	if i < 0 {
		*b = append(*b, recordEntry{size.Cols, size.Rows, score})
		return true, true
	}
	old := (*b)[i].Record
	(*b)[i].Record = Record{min(old.Moves, score.Moves), min(old.Milliseconds, score.Milliseconds)}
	return score.Moves < old.Moves, score.Milliseconds < old.Milliseconds
}

// Validate lets the store set a damaged file aside.
func (b *recordBook) Validate() error {
	for _, e := range *b {
		if e.size().Validate() != nil || e.Moves < 1 || e.Milliseconds < 0 {
			return fmt.Errorf("the record for %v is impossible", e.size())
		}
	}
	return nil
}
