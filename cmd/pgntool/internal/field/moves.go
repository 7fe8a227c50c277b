package field

import (
	"encoding/binary"
	"errors"
	"slices"

	"github.com/pgntool/pgntool/pgn"
	"github.com/pgntool/pgntool/rules"
)

const (
	sanPattern = `(?:[KQRBN][a-h]?[1-8]?x?[a-h][1-8]|(?:[a-h]x)?[a-h](?:[2-7]|[18]=[KQRBN])|[QRBNP]@[a-h][1-8]|O-O|O-O-O)[+#]?|--`
	uciPattern = `[a-h][1-8][a-h][1-8][kqrbn]?|[QRBNP]@[a-h][1-8]|0000`
)

// The two lists are most of an export of games, so each move is stored as one word, which the next partly overwrites.
const wordSize = 8

func appendSANs(dst []byte, r *Row) ([]byte, bool) {
	start := len(dst)
	for _, san := range r.Game.SAN() {
		word, size := padded(uint64(san))
		dst = binary.LittleEndian.AppendUint64(dst, word)[:len(dst)+size+1]
	}
	return dst[:max(start, len(dst)-1)], true
}

// padded fills the word of a packed SAN, which has at most seven characters, with spaces.
// It finds the size by multiplying, since a scan for the highest bit is slow on many AMD processors.
func padded(san uint64) (word uint64, size int) {
	const ones = 0x0101010101010101
	used := (san>>5 | san>>6) & ones // each printable character has one of these two bits
	return san | (used^ones)*' ', int(used * ones >> 56)
}

func appendUCIs(dst []byte, r *Row) ([]byte, bool) {
	start := len(dst)
	dst, rest := appendPlainUCIs(dst, r.Game.Moves)
	for len(rest) > 0 {
		dst = append(r.Game.Start.AppendUCI(dst, rest[0]), ' ') // the position only says how castling is written
		dst, rest = appendPlainUCIs(dst, rest[1:])
	}
	return dst[:max(start, len(dst)-1)], true
}

// appendPlainUCIs stops at the first move that is more than its two squares. Its loop calls nothing, and so stays in registers.
func appendPlainUCIs(dst []byte, moves []rules.Move) (_ []byte, rest []rules.Move) {
	end := len(dst)
	dst = slices.Grow(dst, len(moves)*wordSize)
	for i, m := range moves {
		if !m.IsTwoSquares() {
			return dst[:end], moves[i:]
		}
		binary.LittleEndian.PutUint64(dst[end:end+wordSize], squareNames[m.From()]|squareNames[m.To()]<<16|' '<<32)
		end += len("e2e4 ")
	}
	return dst[:end], nil
}

var squareNames = func() (names [64]uint64) {
	for s := range rules.Square(64) {
		names[s] = uint64('a'+s.File()) | uint64('1'+s.Rank())<<8
	}
	return names
}()

func appendMovetext(dst []byte, r *Row) ([]byte, bool) {
	return pgn.Format{Width: -1}.AppendMovetext(dst, &r.Game.Game), true
}

// wholeFEN is for a field that holds all six parts of a FEN.
func wholeFEN(f *Field) {
	f.Check = func(text string, s *Settings) error {
		if isAsWritten(text, s, (*rules.Position).AppendFEN) {
			return nil
		}
		return errors.New("it is a whole FEN as export writes it; to find a position, use --position, or ~ with a part of one")
	}
}

// wholeEPD is for a field that holds the first four parts of a FEN.
func wholeEPD(f *Field) {
	f.Check = func(text string, s *Settings) error {
		if isAsWritten(text, s, (*rules.Position).AppendEPD) {
			return nil
		}
		return errors.New("it is the first four parts of a FEN as export writes it; to find a position, use --position")
	}
}

// isAsWritten reports whether a text is what write makes of some position.
func isAsWritten(text string, s *Settings, write func(*rules.Position, []byte) []byte) bool {
	matches := func(p rules.Position, err error) bool { return err == nil && string(write(&p, nil)) == text }
	return matches(rules.ParseFEN(text)) || slices.ContainsFunc(s.NamedVariants(), func(v rules.Variant) bool { return matches(v.ParseFEN(text)) })
}
