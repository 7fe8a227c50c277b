package clean

import (
	"encoding/binary"
	"fmt"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/field"
	"github.com/pgntool/pgntool/cmd/pgntool/internal/job"
	"github.com/pgntool/pgntool/cmd/pgntool/internal/query"
	"github.com/pgntool/pgntool/cmd/pgntool/internal/sorting"
	"github.com/pgntool/pgntool/replay/batch"
)

// worker follows a plan for the games of one goroutine.
type worker struct {
	*Plan
	cleaner *cleaner
	cutter  *job.Cutter
	editor  Editor
	marker  query.Marker
	row     *field.Row
	keys    *sorting.KeyMaker
	labels  Labeller
	// keepsOriginals is set if the games past the limit go to --unmatched.
	keepsOriginals bool

	key, original, tally []byte
}

func (p *Plan) newWorker(j *job.Job) *worker {
	w := &worker{
		Plan:           p,
		cleaner:        &cleaner{Options: p.Options, setter: p.SetTags.NewSetter()},
		cutter:         j.Cut.NewCutter(j.Row()),
		row:            j.Row(),
		keys:           p.Order.NewKeyMaker(),
		keepsOriginals: p.keepsOriginals(j),
	}
	if p.NewLabeller != nil {
		w.labels = p.NewLabeller()
	}
	if p.Mark {
		w.marker = j.Selection.NewMarker()
	}
	if p.NewEditor != nil {
		w.editor = p.NewEditor()
	}
	return w
}

func (w *worker) add(g *batch.Game, b *Batch) error {
	if w.keepsOriginals { // before any edit, since a game without text is written out as it stands
		w.original = job.AppendRaw(w.original[:0], g)
	}
	if w.editor == nil {
		return w.addAt(0, g, b)
	}
	place, isWritten, err := w.editor.Edit(g)
	if !isWritten || err != nil {
		return err
	}
	w.row.SetGame(g)
	return w.addAt(place, g, b)
}

var noLabel = [][]byte{nil}

func (w *worker) addAt(place uint32, g *batch.Game, b *Batch) error {
	w.cutter.Find()
	if w.marker != nil {
		w.cleaner.insertMarks(&g.Game, w.marker(w.row))
	}
	if w.FixDates {
		w.fixDates(&g.Game.Game)
	}
	w.cutter.Apply()
	w.cleaner.setter.Fill(w.row)
	w.key = w.keys.Append(w.key[:0], w.row)
	if w.Reorders {
		w.key = binary.BigEndian.AppendUint32(w.key, place)
	}
	if w.Limit > 0 {
		w.tally = appendTally(w.tally[:0], g)
	}
	labels := noLabel
	if w.labels != nil {
		labels = w.labels(w.row)
	}
	w.cleaner.edit(w.row.Game)
	piece := Piece{key: w.key, original: w.original, tally: w.tally, isFirst: true}
	for _, piece.Label = range labels {
		if err := w.addPieces(&piece, g, b); err != nil {
			return err
		}
	}
	return nil
}

func (w *worker) addPieces(piece *Piece, g *batch.Game, b *Batch) (err error) {
	if w.Packs {
		piece.EndsGame = true
		if piece.Text, err = w.cleaner.record(w.row.Game); err != nil {
			return fmt.Errorf("%s: game %d cannot be packed: %w", g.File, g.Place().Game, err)
		}
		return addPiece(piece, g, b)
	}
	for piece.Text, piece.EndsGame = range w.cleaner.pieces(w.row.Game) {
		if err := addPiece(piece, g, b); err != nil {
			return err
		}
	}
	return nil
}

// addPiece leaves the piece ready to be a later one of its game.
func addPiece(piece *Piece, g *batch.Game, b *Batch) error {
	b.add(*piece)
	piece.isFirst = false
	piece.original = nil
	piece.tally = nil
	return g.Spill(b.size())
}
