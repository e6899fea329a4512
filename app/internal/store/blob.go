package store

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"os"
	"path/filepath"
	"time"
)

// Blob names large data, such as a picture, by its content. Files refer to it
// by that name, so that it is written once however often they change.
type Blob string

// blobGrace spares a blob that an open copy of the app may yet refer to.
const blobGrace = 7 * 24 * time.Hour

// BlobOf returns the name of data.
func BlobOf(data []byte) Blob {
	sum := sha256.Sum256(data)
	return Blob(hex.EncodeToString(sum[:16]))
}

// SaveBlob queues data to be kept under its name, unless that was done already.
// It is on disk before any file that is saved after it.
func (s *Store) SaveBlob(name Blob, data []byte) {
	if s.blobs[name] {
		return
	}
	s.blobs[name] = true
	s.enqueue(write{run: func() error {
		path := s.blobPath(name)
		if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
			return err
		}
		return WriteFile(path, data)
	}})
}

// LoadBlob returns the data with a name. Any goroutine may call it.
func (s *Store) LoadBlob(name Blob) ([]byte, error) {
	data, err := os.ReadFile(s.blobPath(name))
	if err == nil && BlobOf(data) != name {
		return nil, fmt.Errorf("%s could not be read, as %w", s.blobPath(name), ErrDamaged)
	}
	return data, err
}

// PruneBlobs queues the removal of old blobs that no file names, not even one
// that was set aside.
func (s *Store) PruneBlobs() {
	blobs, err := os.ReadDir(s.blobDir())
	if err != nil {
		return
	}
	s.enqueue(write{run: func() error {
		mentions, err := s.allFiles()
		if err != nil {
			return err
		}
		for _, blob := range blobs {
			info, err := blob.Info()
			if err == nil && time.Since(info.ModTime()) > blobGrace && !bytes.Contains(mentions, []byte(blob.Name())) {
				_ = os.Remove(s.blobPath(Blob(blob.Name()))) // the next start tries again
			}
		}
		return nil
	}})
}

func (s *Store) allFiles() ([]byte, error) {
	entries, err := os.ReadDir(s.dir)
	if err != nil {
		return nil, err
	}
	var all []byte
	for _, entry := range entries {
		if entry.IsDir() || entry.Name()[0] == '.' {
			continue
		}
		data, err := os.ReadFile(filepath.Join(s.dir, entry.Name()))
		if err != nil {
			return nil, err
		}
		all = append(all, data...)
	}
	return all, nil
}

func (s *Store) blobDir() string { return filepath.Join(s.dir, "pictures") }

func (s *Store) blobPath(name Blob) string {
	return filepath.Join(s.blobDir(), filepath.Base(string(name)))
}
