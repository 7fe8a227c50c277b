package clean

import "encoding/binary"

// Piece is a cleaned game, or a part of a huge one.
type Piece struct {
	Label, Text []byte
	EndsGame    bool

	key []byte
	// isFirst is set for the first piece that came of a game of the input.
	isFirst bool
	// original is that game as it came, in a first piece that may yet go to --unmatched.
	original []byte
	// tally is what the summary counts of that game, in a first piece that may yet be past the limit.
	tally []byte
}

// appendTo encodes all but the key.
func (p Piece) appendTo(dst []byte) []byte {
	dst = append(dst, bit(p.isFirst), bit(p.EndsGame))
	dst = appendSized(dst, p.Label)
	dst = appendSized(dst, p.tally)
	dst = appendSized(dst, p.original)
	return append(dst, p.Text...)
}

func decodePiece(encoded []byte) Piece {
	p := Piece{isFirst: encoded[0] == 1, EndsGame: encoded[1] == 1}
	rest := encoded[2:]
	p.Label, rest = cutSized(rest)
	p.tally, rest = cutSized(rest)
	p.original, p.Text = cutSized(rest)
	return p
}

func appendSized[T string | []byte](dst []byte, part T) []byte {
	return append(binary.AppendUvarint(dst, uint64(len(part))), part...)
}

func cutSized(encoded []byte) (part, rest []byte) {
	size, start := binary.Uvarint(encoded)
	return encoded[start:][:size], encoded[start:][size:]
}

func bit(truth bool) byte {
	if truth {
		return 1
	}
	return 0
}
