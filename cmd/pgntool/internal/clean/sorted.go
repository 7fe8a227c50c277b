package clean

import (
	"context"
	"encoding/binary"
	"errors"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/job"
	"github.com/pgntool/pgntool/cmd/pgntool/internal/sorting"
)

const (
	sortingMemory = 256 << 20
	// Games that only move to another's place are nearly in order, and need little.
	reorderingMemory = 8 << 20
	// sortedBatch is how many bytes go to the sink at a time.
	sortedBatch = 256 << 10
)

// runSorted holds all games back until the last has been read.
func (p *Plan) runSorted(ctx context.Context, j *job.Job, sink Sink) error {
	memory := sortingMemory
	if len(p.Order) == 0 {
		memory = reorderingMemory
	}
	sorter := sorting.New(memory, p.TempDir)
	defer sorter.Close()
	var encoded []byte
	var games, bytes int64
	err := p.run(ctx, j, func(b *Batch) error {
		for piece := range b.Pieces() {
			encoded = piece.appendTo(encoded[:0])
			if err := sorter.Add(piece.key, encoded); err != nil {
				return err
			}
			games += int64(bit(piece.isFirst))
		}
		bytes += int64(len(b.text))
		return nil
	})
	if err != nil {
		return err
	}
	if p.Limit > 0 && games > p.Limit {
		j.Totals.Kept -= games - p.Limit
		j.Totals.Filtered += games - p.Limit
	}
	if j.Progress != nil {
		j.Progress.ShowProgress()
		defer j.Progress.HideProgress()
		sink = showing(j.Progress, bytes, sink)
	}
	return p.pour(sorter, sink)
}

func showing(progress job.Progress, total int64, sink Sink) Sink {
	var done int64
	return func(b *Batch) error {
		done += int64(len(b.text))
		progress.SetProgress(done, total)
		return sink(b)
	}
}

var errEnough = errors.New("the limit is reached")

// pour gives the sorted games to the sink, up to the limit.
func (p *Plan) pour(sorter *sorting.Sorter, sink Sink) error {
	var b Batch
	var games int64
	err := sorter.Each(func(encoded []byte) error {
		piece := decodePiece(encoded)
		games += int64(bit(piece.isFirst))
		if p.Limit > 0 && games > p.Limit {
			return errEnough
		}
		b.add(piece)
		if b.size() < sortedBatch {
			return nil
		}
		return b.drain(sink)
	})
	if err != nil && !errors.Is(err, errEnough) {
		return err
	}
	return b.drain(sink)
}

// appendTo encodes all but the key.
func (p Piece) appendTo(dst []byte) []byte {
	dst = append(dst, bit(p.isFirst), bit(p.EndsGame))
	dst = binary.AppendUvarint(dst, uint64(len(p.Label)))
	return append(append(dst, p.Label...), p.Text...)
}

func decodePiece(encoded []byte) Piece {
	labelSize, size := binary.Uvarint(encoded[2:])
	rest := encoded[2+size:]
	return Piece{isFirst: encoded[0] == 1, EndsGame: encoded[1] == 1, Label: rest[:labelSize], Text: rest[labelSize:]}
}

func bit(truth bool) byte {
	if truth {
		return 1
	}
	return 0
}
