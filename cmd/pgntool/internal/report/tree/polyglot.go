package tree

import (
	"bufio"
	"cmp"
	"encoding/binary"
	"math"
	"slices"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/report"
	"github.com/pgntool/pgntool/rules"
)

// bookEntry is a move of a Polyglot book.
type bookEntry struct {
	key    uint64
	weight int64
	move   uint16
}

func writePolyglot(out *bufio.Writer, made report.Report, options report.Options) error {
	t := made.(*tree)
	if err := t.root.CheckFormat(options.Format); err != nil {
		return err
	}
	entries := bookEntries(t, options.MinGames)
	if len(entries) == 0 {
		options.Remark(cmp.Or(t.noGames(), "The book is empty: no move has enough games, and one among them that it did not lose."))
	}
	slices.SortFunc(entries, compareEntries)
	var heaviest int64
	var record [16]byte // the last four bytes are for an engine's own learning
	for i, e := range entries {
		if i == 0 || e.key != entries[i-1].key {
			heaviest = e.weight
		}
		binary.BigEndian.PutUint64(record[0:], e.key)
		binary.BigEndian.PutUint16(record[8:], e.move)
		binary.BigEndian.PutUint16(record[10:], scaled(e.weight, heaviest))
		_, _ = out.Write(record[:])
	}
	return nil
}

func compareEntries(a, b bookEntry) int {
	if a.key != b.key {
		return cmp.Compare(a.key, b.key)
	}
	return cmp.Or(cmp.Compare(b.weight, a.weight), cmp.Compare(a.move, b.move))
}

// scaled fits a weight into 16 bits. A move that has any weight keeps a chance to be played.
func scaled(weight, heaviest int64) uint16 {
	if heaviest <= math.MaxUint16 {
		return uint16(weight)
	}
	return uint16(max(float64(weight)*math.MaxUint16/float64(heaviest), 1))
}

func bookEntries(t *tree, minGames int64) []bookEntry {
	var entries []bookEntry
	var arrivals arrivalKeys
	arrivals.add(&t.root.Position)
	for row := range t.counted.Unsorted() {
		p, m := row.From.Position(), row.Move
		wins := row.White
		if p.Turn() == rules.Black {
			wins = row.Black
		}
		weight := 2*wins + row.Draws + row.Unfinished // the lines of a repertoire have no results
		if weight > 0 && row.Games >= minGames && !m.IsNull() {
			entries = append(entries, bookEntry{p.PolyglotKey(), weight, bookMove(m)})
		}
		p.Play(m)
		arrivals.add(&p)
	}
	return arrivals.rekey(entries)
}

// bookMove is a move in the format's own code. Castling is the king onto its rook, as in a [rules.Move].
func bookMove(m rules.Move) uint16 {
	code := uint16(m.To()) | uint16(m.From())<<6
	if role := m.Promotion(); role != rules.NoRole {
		code |= uint16(role-rules.Pawn) << 12
	}
	return code
}

// arrivalKeys is the keys that an engine looks positions up by. A row's position has an en passant square only where
// the capture is legal, but a key has it whenever a pawn stands ready, so the key can depend on the move before.
type arrivalKeys struct {
	// plain is the arrivals with the key of the row's position. others has the rest, by that key.
	plain  []uint64
	others map[uint64][]uint64
}

func (a *arrivalKeys) add(arrived *rules.Position) {
	key := arrived.PolyglotKey()
	rowKey := key
	if _, hasSquare := arrived.EnPassantSquare(); hasSquare {
		ofRow := arrived.Key().Position()
		rowKey = ofRow.PolyglotKey()
	}
	switch {
	case key == rowKey:
		a.plain = append(a.plain, key)
	case a.others == nil:
		a.others = map[uint64][]uint64{rowKey: {key}}
	case !slices.Contains(a.others[rowKey], key):
		a.others[rowKey] = append(a.others[rowKey], key)
	}
}

// rekey gives each entry under every key by which games arrived at its position.
func (a *arrivalKeys) rekey(entries []bookEntry) []bookEntry {
	if a.others == nil {
		return entries
	}
	for _, key := range a.plain {
		if keys := a.others[key]; keys != nil && !slices.Contains(keys, key) {
			a.others[key] = append(keys, key)
		}
	}
	var all []bookEntry
	for _, e := range entries {
		keys := a.others[e.key]
		if keys == nil {
			all = append(all, e)
		}
		for _, key := range keys {
			all = append(all, bookEntry{key, e.weight, e.move})
		}
	}
	return all
}
