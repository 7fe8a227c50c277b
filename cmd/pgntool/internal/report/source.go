package report

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"unicode/utf8"

	"github.com/zeebo/xxh3"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/console"
	"github.com/pgntool/pgntool/replay/batch"
	"github.com/pgntool/pgntool/replay/batch/ordered"
)

// Source is inputs that were read in one run, or in the shards of one.
type Source struct {
	Files []File `json:"files"`
	Reading
	// Shards is N, and Parts the shards that are counted. Both are absent once all are.
	Shards int   `json:"shards,omitempty"`
	Parts  []int `json:"parts,omitempty"`

	// inputs are those of Files, in the run that read them.
	inputs []batch.Input
}

// Reading is how the files were read: a name, or "auto". The first release recorded neither.
type Reading struct {
	From     string `json:"from,omitempty"`
	Encoding string `json:"encoding,omitempty"`
}

// File identifies an input wherever it is mounted. A pipe has no fingerprint.
type File struct {
	Name        string `json:"name"`
	Size        int64  `json:"size"`
	Fingerprint string `json:"fingerprint,omitempty"`
}

// newSource describes what a run reads, but for the fingerprints, which only a stored report needs.
func newSource(files []batch.Input, options *batch.Options) Source {
	source := Source{Files: make([]File, 0, len(files)), inputs: files, Reading: Reading{From: "auto", Encoding: options.Encoding.String()}}
	if language := options.Replay.Language; language != nil {
		source.From = language.String()
	}
	for _, file := range files {
		described := File{Name: filepath.Base(file.Name)}
		if !utf8.ValidString(described.Name) { // JSON would give all such bytes one sign
			described.Name = console.Printable(described.Name)
		}
		if file.IsFile() {
			described.Size = file.Info.Size()
		}
		source.Files = append(source.Files, described)
	}
	if shard := options.Shard; shard.Count > 1 {
		source.Shards = shard.Count
		source.Parts = []int{shard.Index}
	}
	return source
}

func (s *Source) takeFingerprints() error {
	return ordered.Spread(len(s.inputs), func(from, to int) (err error) {
		var samples bytes.Buffer
		for i := from; i < to && err == nil; i++ {
			if s.inputs[i].IsFile() {
				s.Files[i].Fingerprint, err = fingerprint(s.inputs[i].Name, s.Files[i].Size, &samples)
			}
		}
		return err
	})
}

// fingerprint hashes a file's start, middle and end, which it gathers in samples.
func fingerprint(path string, size int64, samples *bytes.Buffer) (string, error) {
	const sample = 16 << 10
	file, err := os.Open(path)
	if err != nil {
		return "", err
	}
	samples.Reset()
	for _, offset := range []int64{0, size / 2, max(size-sample, 0)} {
		if _, err := samples.ReadFrom(io.NewSectionReader(file, offset, sample)); err != nil {
			return "", errors.Join(err, file.Close())
		}
	}
	return fmt.Sprintf("%016x", xxh3.Hash(samples.Bytes())), file.Close()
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
	byFiles := slices.CompareFunc(a.Files, b.Files, func(a, b File) int {
		return cmp.Or(cmp.Compare(a.Name, b.Name), cmp.Compare(a.Size, b.Size), cmp.Compare(a.Fingerprint, b.Fingerprint))
	})
	return cmp.Or(byFiles, cmp.Compare(a.From, b.From), cmp.Compare(a.Encoding, b.Encoding))
}
