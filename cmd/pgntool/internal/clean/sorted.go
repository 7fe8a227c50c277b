package clean

import (
	"cmp"
	"context"
	"encoding/binary"
	"errors"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/console"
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

// keepsOriginals reports whether games that have been cleaned may yet go to --unmatched.
func (p *Plan) keepsOriginals(j *job.Job) bool { return p.Limit > 0 && j.Unmatched != nil }

// runSorted holds all games back until the last has been read.
func (p *Plan) runSorted(ctx context.Context, j *job.Job, sink Sink) error {
	memory := sortingMemory
	if len(p.Order) == 0 {
		memory = reorderingMemory
	}
	s := sortedGames{sorter: sorting.New(memory, j.Options.TempDir), surplus: surplus{languages: map[string]*int64{}}}
	defer s.sorter.Close()
	if !p.keepsOriginals(j) {
		s.sorter.Wanted = p.Limit
	}
	if err := p.run(ctx, j, s.add); err != nil {
		return err
	}
	if p.Limit > 0 {
		j.Players = j.Selection.NewPlayers() // counted again, in the games that are written
	}
	err := s.write(j, min(s.count, cmp.Or(p.Limit, s.count)), sink)
	s.surplus.filter(&j.Totals)
	return err
}

// sortedGames is cleaned games that wait in a sorter.
type sortedGames struct {
	sorter *sorting.Sorter
	// count is the games of the input that they came of.
	count int64
	// surplus has those games until they are written, if there is a limit.
	surplus    surplus
	key, value []byte
}

func (s *sortedGames) add(b *Batch) error {
	for piece := range b.Pieces() {
		if piece.isFirst {
			s.count++
		}
		s.surplus.add(piece.tally, 1)
		key := piece.key
		if s.sorter.Wanted > 0 { // it counts keys, so each game needs its own
			s.key = binary.BigEndian.AppendUint64(append(s.key[:0], key...), uint64(s.count))
			key = s.key
		}
		s.value = piece.appendTo(s.value[:0])
		if err := s.sorter.Add(key, s.value); err != nil {
			return err
		}
	}
	return nil
}

var errEnough = errors.New("the limit is reached")

// write gives the first so many games to the sink, and the rest to the job's file for filtered games.
func (s *sortedGames) write(j *job.Job, limit int64, sink Sink) error {
	progress := j.Begin(console.Stage{Name: "writing in order"})
	defer progress.HideProgress()
	total := limit
	if j.Unmatched != nil {
		total = s.count
	}
	var b Batch
	var unmatched job.Text
	var games int64
	drain := func() error {
		progress.SetProgress(games, total)
		return cmp.Or(b.drain(sink), unmatched.Drain(j.Unmatched))
	}
	err := s.sorter.Each(func(value []byte) error {
		piece := decodePiece(value)
		if piece.isFirst {
			games++
		}
		switch {
		case games > total:
			return errEnough
		case games > limit:
			unmatched = append(unmatched, piece.original...)
		default:
			s.keep(j, piece.tally)
			b.add(piece)
		}
		if b.size()+len(unmatched) < sortedBatch {
			return nil
		}
		return drain()
	})
	if err != nil && !errors.Is(err, errEnough) {
		return err
	}
	return drain()
}

// keep counts a game within the limit for the summary.
func (s *sortedGames) keep(j *job.Job, tally []byte) {
	s.surplus.add(tally, -1)
	if j.Players != nil && len(tally) > 0 {
		white, black, _, _ := cutTally(tally)
		j.Players.Count(white, black)
	}
}
