package clean

import "github.com/pgntool/pgntool/cmd/pgntool/internal/wire"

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
	dst = wire.AppendSized(dst, p.Label)
	dst = wire.AppendSized(dst, p.tally)
	dst = wire.AppendSized(dst, p.original)
	return append(dst, p.Text...)
}

func decodePiece(encoded []byte) Piece {
	p := Piece{isFirst: encoded[0] == 1, EndsGame: encoded[1] == 1}
	rest := wire.Reader(encoded[2:])
	p.Label = rest.Sized()
	p.tally = rest.Sized()
	p.original = rest.Sized()
	p.Text = rest
	return p
}

func bit(truth bool) byte {
	if truth {
		return 1
	}
	return 0
}
