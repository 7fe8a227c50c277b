package report

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"

	"github.com/zeebo/xxh3"

	"github.com/pgntool/pgntool/replay/batch"
)

// Source is inputs that were read in one run, or in the shards of one.
type Source struct {
	Files []File `json:"files"`
	// Shards is N, and Parts the shards that are counted. Both are absent once all are.
	Shards int   `json:"shards,omitempty"`
	Parts  []int `json:"parts,omitempty"`
}

// File identifies an input wherever it is mounted. A pipe has no fingerprint.
type File struct {
	Name        string `json:"name"`
	Size        int64  `json:"size"`
	Fingerprint string `json:"fingerprint,omitempty"`
}

// NewSource describes what a run reads.
func NewSource(files []batch.Input, shard batch.Shard) (Source, error) {
	source := Source{Files: []File{}}
	for _, file := range files {
		described := File{Name: filepath.Base(file.Name)}
		if file.IsFile() {
			var err error
			described.Size = file.Info.Size()
			if described.Fingerprint, err = fingerprint(file.Name, described.Size); err != nil {
				return source, err
			}
		}
		source.Files = append(source.Files, described)
	}
	if shard.Count > 1 {
		source.Shards, source.Parts = shard.Count, []int{shard.Index}
	}
	return source, nil
}

// fingerprint hashes a file's start, middle and end.
func fingerprint(path string, size int64) (string, error) {
	const sample = 16 << 10
	file, err := os.Open(path)
	if err != nil {
		return "", err
	}
	hash := xxh3.New()
	for _, offset := range []int64{0, size / 2, max(size-sample, 0)} {
		if _, err := io.Copy(hash, io.NewSectionReader(file, offset, sample)); err != nil {
			return "", errors.Join(err, file.Close())
		}
	}
	return fmt.Sprintf("%016x", hash.Sum64()), file.Close()
}

func (s *Source) label() string {
	switch len(s.Files) {
	case 0:
		return "no file"
	case 1:
		return s.Files[0].Name
	}
	return fmt.Sprintf("%s and %d more", s.Files[0].Name, len(s.Files)-1)
}

func compareSources(a, b Source) int {
	return slices.CompareFunc(a.Files, b.Files, func(a, b File) int {
		return cmp.Or(cmp.Compare(a.Name, b.Name), cmp.Compare(a.Size, b.Size), cmp.Compare(a.Fingerprint, b.Fingerprint))
	})
}

// addSource refuses a source whose games are counted already, or may be.
func addSource(sources []Source, added Source) ([]Source, error) {
	files := map[File]bool{}
	for _, file := range added.Files {
		files[file] = file.Fingerprint != "" && file.Size > 0
	}
	for i := range sources {
		known := &sources[i]
		shared := slices.IndexFunc(known.Files, func(file File) bool { return files[file] })
		switch same := slices.Equal(known.Files, added.Files); {
		case same && known.Shards > 0 && known.Shards == added.Shards:
			return sources, known.addParts(added.Parts)
		case shared < 0:
		case known.Shards > 0 && added.Shards > 0:
			return nil, fmt.Errorf("it is a shard of another run over %s: the files or the number of shards differ", known.Files[shared].Name)
		case added.Shards > 0:
			return nil, fmt.Errorf("shard %d/%d of %s is given twice", added.Parts[0], added.Shards, added.label())
		default:
			return nil, fmt.Errorf("%s is counted twice", known.Files[shared].Name)
		}
	}
	return append(sources, added), nil
}

func (s *Source) addParts(parts []int) error {
	for _, part := range parts {
		if slices.Contains(s.Parts, part) {
			return fmt.Errorf("shard %d/%d of %s is given twice", part, s.Shards, s.label())
		}
		s.Parts = append(s.Parts, part)
	}
	if slices.Sort(s.Parts); len(s.Parts) == s.Shards {
		s.Shards, s.Parts = 0, nil
	}
	return nil
}
