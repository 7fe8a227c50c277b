package clean

import (
	"bytes"
	"encoding/binary"

	"github.com/pgntool/pgntool/replay"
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

// Notations has the name of each Notation.
var Notations = []string{SAN: "san", LAN: "lan", UCI: "uci"}

func (o *Options) respells() bool { return o.Notation != SAN || o.stripChecks }

func (c *cleaner) respellAll(g *replay.Game) {
	if !c.respells() {
		return
	}
	for p := range g.AllPlies() {
		c.respell(g, p)
	}
}

// respell puts a move into its token as it is to be written. The longest, such as
// e7xd8=Q+, just fills one. The game's variations cannot be walked again after that.
func (c *cleaner) respell(g *replay.Game, p *replay.Ply) {
	if !c.respells() {
		return
	}
	var sanBuffer, buffer [8]byte
	text := p.AppendSAN(sanBuffer[:0])
	switch c.Notation {
	case LAN:
		text = appendLAN(buffer[:0], p.Move, text)
	case UCI:
		text = g.Start.AppendUCI(buffer[:0], p.Move) // the position only says how castling is written
	}
	if c.stripChecks {
		text = bytes.TrimRight(text, "+#")
	}
	var packed [8]byte
	copy(packed[:], text)
	g.Tokens[p.TokenIndex()].Value = binary.LittleEndian.Uint64(packed[:])
}

// appendLAN appends a move in long algebraic notation. Its SAN has all but the square that it leaves.
func appendLAN(dst []byte, m rules.Move, san []byte) []byte {
	if m.IsCastle() || m.IsNull() {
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
