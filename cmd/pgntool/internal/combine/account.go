package combine

import (
	"bufio"
	"cmp"
	"encoding/binary"
	"io"
	"slices"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/console"
	"github.com/pgntool/pgntool/cmd/pgntool/internal/job"
	"github.com/pgntool/pgntool/cmd/pgntool/internal/players"
)

// Losses is what dropped copies have and their survivors lack.
type Losses struct {
	// Comments are those of so many Copies.
	Comments, Copies int64
	// Varied counts the copies with variations that are not the survivor's.
	Varied int64
}

// account goes through the dropped copies in input order. Either writer may be nil.
func (s *survivors) account(j *job.Job, report, names io.Writer) (Losses, error) {
	progress := j.Begin(console.Stage{Name: "counting losses"})
	defer progress.HideProgress()
	var losses losses
	var spellings players.Spellings
	var dropped, kept, matched digest
	lines := bufio.NewWriter(cmp.Or(report, io.Discard))
	encoder := console.NewJSONEncoder(lines)
	for number, i := range s.slots[s.shelf.known:] {
		if !s.shelf.isDropped(i) {
			continue
		}
		progress.SetProgress(int64(number), int64(s.count()))
		if err := cmp.Or(s.shelf.load(i, &dropped), s.shelf.load(s.shelf.survivorOf(i), &kept)); err != nil {
			return Losses{}, err
		}
		losses.add(&dropped, &kept)
		if names != nil {
			spellings.Link(dropped.tag("White"), kept.tag("White"))
			spellings.Link(dropped.tag("Black"), kept.tag("Black"))
		}
		if report == nil {
			continue
		}
		slot := s.shelf.slot(i)
		if err := s.shelf.load(s.slots[slot.partner], &matched); err != nil {
			return Losses{}, err
		}
		if err := encoder.Encode(explain(&dropped, &matched, &kept, slot.verdict)); err != nil {
			return Losses{}, err
		}
	}
	if err := lines.Flush(); err != nil || names == nil {
		return losses.Losses, err
	}
	_, err := names.Write(spellings.Table())
	return losses.Losses, err
}

type losses struct {
	Losses
	kept []uint32
}

func (l *losses) add(dropped, kept *digest) {
	if dropped.movetext == kept.movetext {
		return
	}
	if dropped.variations != 0 && dropped.variations != kept.variations {
		l.Varied++
	}
	l.kept = l.kept[:0]
	for hash := range slices.Chunk(kept.comments, hashSize) {
		l.kept = append(l.kept, binary.LittleEndian.Uint32(hash))
	}
	slices.Sort(l.kept)
	before := l.Comments
	for hash := range slices.Chunk(dropped.comments, hashSize) {
		if _, found := slices.BinarySearch(l.kept, binary.LittleEndian.Uint32(hash)); !found {
			l.Comments++
		}
	}
	if l.Comments > before {
		l.Copies++
	}
}
