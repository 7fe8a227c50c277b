package source

import (
	"errors"
	"fmt"
	"io"
	"io/fs"

	"github.com/pgntool/pgntool/replay/internal/input"
)

// withHead lets a shard learn from the start of its file, so that all shards read it alike.
func withHead(file *input.Origin, learn func(head io.Reader) error) error {
	head, err := file.Head()
	if err != nil {
		return err
	}
	defer func() { _ = head.Close() }()
	if unreadable, ok := errors.AsType[*fs.PathError](learn(head)); ok {
		return fmt.Errorf("%s: %w", file.Name, unreadable)
	}
	return nil // damage is reported by the shard that it lies in
}
