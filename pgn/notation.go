package pgn

import (
	"bytes"

	"github.com/pgntool/pgntool/rules"
)

// Notation is a way to write moves.
type Notation uint8

// The notations write Nf3, Ng1-f3 and g1f3.
const (
	SAN Notation = iota
	LAN
	UCI
)

// spell is a move in the writer's notation. The longest, such as e7xd8=Q+, just fills the word.
func (w *writer) spell(m rules.Move, san rules.PackedSAN) rules.PackedSAN {
	if w.NoChecks {
		san = san.WithoutMark()
	}
	switch w.Notation {
	case LAN:
		var short, long [16]byte
		return rules.PackSAN(appendLAN(long[:0], m, san.Append(short[:0])))
	case UCI:
		var text [8]byte
		return rules.PackSAN(w.game.Start.AppendUCI(text[:0], m)) // the position only says how castling is written
	}
	return san
}

// appendLAN appends a move in long algebraic notation. Its SAN has all but the square that it leaves.
func appendLAN(dst []byte, m rules.Move, san []byte) []byte {
	if m.IsCastle() || m.IsNull() || m.IsDrop() {
		return append(dst, san...)
	}
	if m.Role() != rules.Pawn {
		dst = append(dst, san[0])
	}
	dst = append(dst, 'a'+byte(m.From().File()), '1'+byte(m.From().Rank()))
	if m.Captured() == rules.NoRole {
		dst = append(dst, '-')
	} else {
		dst = append(dst, 'x')
	}
	target := bytes.LastIndexByte(san, '1'+byte(m.To().Rank())) - 1
	return append(dst, san[target:]...)
}

// addSpelt writes a move in the writer's language.
func (w *writer) addSpelt(move rules.PackedSAN) {
	if w.Language == nil || w.Notation == UCI {
		w.lines.out = move.Append(w.lines.out)
		return
	}
	start := len(w.lines.out)
	w.lines.out = w.Language.AppendSAN(w.lines.out, move)
	w.lines.countWide(start)
}
