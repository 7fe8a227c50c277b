package descriptive

import (
	"math/bits"

	"github.com/pgntool/pgntool/rules"
)

// Wings remembers the wing that each rook, knight and bishop came from, where that is known.
type Wings struct{ queens, kings uint64 }

// WingsAt knows the pieces that stand on their first squares, and a bishop by the colour of its square.
func WingsAt(p *rules.Position) (w Wings) {
	if p.IsChess960() {
		return w
	}
	const dark = 0xAA55AA55AA55AA55
	home := rules.Start()
	for side := rules.White; side <= rules.Black; side++ {
		atHome := p.Pieces(side, rules.Rook)&home.Pieces(side, rules.Rook) | p.Pieces(side, rules.Knight)&home.Pieces(side, rules.Knight)
		queensColour := [2]uint64{dark, ^uint64(dark)}[side]
		w.queens |= atHome&queensHalf | p.Pieces(side, rules.Bishop)&queensColour
		w.kings |= atHome&^queensHalf | p.Pieces(side, rules.Bishop)&^queensColour
	}
	return w
}

const queensHalf = 0x0F0F0F0F0F0F0F0F

// After is the wings after a move.
func (w Wings) After(m rules.Move) Wings {
	if m.IsNull() {
		return w
	}
	from, to := m.From(), m.To()
	if m.IsCastle() {
		rookFile := rules.Square(3)
		if to > from {
			rookFile = 5
		}
		from, to = to, to&^7|rookFile
	}
	move := func(set uint64) uint64 { return set&^(1<<from|1<<to) | set>>from&1<<to }
	return Wings{move(w.queens), move(w.kings)}
}

// How well a name such as "QR" suits a piece. It may mean the wing that the piece came
// from, or the one that it is nearer to than its twin.
type suit int

const (
	suits suit = iota
	suitsMostly
	suitsPartly
	suitsNot
)

// suit judges the piece on a square against the wing in its name, which may be 0.
func (w Wings) suit(p *rules.Position, s rules.Square, wing byte) suit {
	if wing == 0 {
		return suits
	}
	named, other, namedHalf := w.queens, w.kings, uint64(queensHalf)
	if wing == 'K' {
		named, other, namedHalf = w.kings, w.queens, ^namedHalf
	}
	piece := uint64(1) << s
	cameFromNamed, cameFromOther := named&piece != 0, other&piece != 0
	role, side := p.At(s)
	twins := p.Pieces(side, role) &^ piece
	if role == rules.Bishop && (cameFromNamed || cameFromOther) {
		twins = 0 // a bishop keeps its name wherever it goes
	}
	nearer, further := compareFiles(s, twins, wing)
	// Where the two senses differ, the place counts if the twins stand on opposite wings.
	onNamed := namedHalf&piece != 0
	switch {
	case cameFromOther && nearer && onNamed && twins&namedHalf == 0:
		return suitsMostly
	case cameFromOther && nearer, cameFromNamed && further && !onNamed && twins&namedHalf != 0:
		return suitsPartly
	case cameFromNamed && further:
		return suitsMostly
	case cameFromOther || further:
		return suitsNot
	}
	return suits
}

// compareFiles reports whether a square is nearer to a wing's edge than all the twins, or further than one.
func compareFiles(s rules.Square, twins uint64, wing byte) (nearer, further bool) {
	for nearer = twins != 0; twins != 0; twins &= twins - 1 {
		lead := bits.TrailingZeros64(twins)%8 - s.File()
		if wing == 'K' {
			lead = -lead
		}
		nearer = nearer && lead > 0
		further = further || lead < 0
	}
	return nearer, further
}
