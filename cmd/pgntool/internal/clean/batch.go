package clean

import (
	"iter"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/job"
)

// Batch is pieces whose texts lie end to end.
type Batch struct {
	text job.Text
	// heads holds the key, the original, the tally and the label of each piece.
	heads  job.Text
	bounds []bounds
}

type bounds struct {
	keyEnd, originalEnd, tallyEnd, labelEnd, textEnd int
	isFirst, endsGame                                bool
}

func (b *Batch) add(p Piece) {
	keyEnd := len(b.heads) + len(p.key)
	b.heads = append(b.heads, p.key...)
	b.heads = append(b.heads, p.original...)
	originalEnd := len(b.heads)
	b.heads = append(b.heads, p.tally...)
	b.heads = append(b.heads, p.Label...)
	b.text = append(b.text, p.Text...)
	b.bounds = append(b.bounds, bounds{keyEnd, originalEnd, originalEnd + len(p.tally), len(b.heads), len(b.text), p.isFirst, p.EndsGame})
}

func (b *Batch) size() int { return len(b.text) + len(b.heads) }

// Pieces yields them in order.
func (b *Batch) Pieces() iter.Seq[Piece] {
	return func(yield func(Piece) bool) {
		var last bounds
		for _, next := range b.bounds {
			piece := Piece{
				key:      b.heads[last.labelEnd:next.keyEnd],
				original: b.heads[next.keyEnd:next.originalEnd],
				tally:    b.heads[next.originalEnd:next.tallyEnd],
				Label:    b.heads[next.tallyEnd:next.labelEnd],
				Text:     b.text[last.textEnd:next.textEnd],
				EndsGame: next.endsGame,
				isFirst:  next.isFirst,
			}
			if !yield(piece) {
				return
			}
			last = next
		}
	}
}

// drain gives the batch to a sink, and empties it.
func (b *Batch) drain(sink Sink) error {
	err := sink(b)
	b.text.Reset()
	b.heads.Reset()
	b.bounds = b.bounds[:0]
	return err
}
