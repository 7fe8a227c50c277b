package field

import (
	"bytes"
	"encoding/binary"
	"errors"
	"math/bits"

	"github.com/pgntool/pgntool/pgn"
	"github.com/pgntool/pgntool/rules"
)

const (
	sanPattern = `(?:[KQRBN][a-h]?[1-8]?x?[a-h][1-8]|(?:[a-h]x)?[a-h](?:[2-7]|[18]=[QRBN])|O-O|O-O-O)[+#]?|--`
	uciPattern = `[a-h][1-8][a-h][1-8][qrbn]?|0000`
)

// appendShort appends the first bytes of a packed word in one store, and may overwrite the spare room after them.
func appendShort(dst []byte, word uint64, size int) []byte {
	return binary.LittleEndian.AppendUint64(dst, word)[:len(dst)+size]
}

func appendSANs(dst []byte, r *Row) ([]byte, bool) {
	start := len(dst)
	for t := range r.Game.MainLine() {
		if t.Kind == pgn.Move {
			dst = append(appendShort(dst, t.Value, (bits.Len64(t.Value)+7)/8), ' ')
		}
	}
	return dst[:max(start, len(dst)-1)], true
}

func appendUCIs(dst []byte, r *Row) ([]byte, bool) {
	start := len(dst)
	for _, m := range r.Game.Moves {
		if m.IsCastle() || m.IsNull() || m.Promotion() != rules.NoRole {
			dst = append(r.Game.Start.AppendUCI(dst, m), ' ') // the position only says how castling is written
			continue
		}
		dst = appendShort(dst, squareNames[m.From()]|squareNames[m.To()]<<16|' '<<32, len("e2e4 "))
	}
	return dst[:max(start, len(dst)-1)], true
}

var squareNames = func() (names [64]uint64) {
	for s := range rules.Square(64) {
		names[s] = uint64('a'+s.File()) | uint64('1'+s.Rank())<<8
	}
	return names
}()

func appendMovetext(dst []byte, r *Row) ([]byte, bool) {
	start := len(dst)
	dst = pgn.Format{Width: -1}.Append(dst, &r.Game.Game)
	_, movetext, _ := bytes.Cut(dst[start:], []byte("\n\n"))
	return append(dst[:start], bytes.TrimSpace(movetext)...), true
}

// wholeFEN is for a field that holds all six parts of a FEN.
func wholeFEN(f *Field) {
	f.Check = func(text string, _ *Settings) error {
		for _, variant := range []rules.Variant{rules.Detect, rules.Chess960} {
			var p rules.Position
			if _, err := p.SetFEN([]byte(text), variant); err == nil && p.FEN() == text {
				return nil
			}
		}
		return errors.New("it is a whole FEN as export writes it; to find a position, use --position, or ~ with a part of one")
	}
}
