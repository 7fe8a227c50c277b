package rules

import "strconv"

// FEN is the position in Forsyth-Edwards Notation, as [Position.AppendFEN] writes it.
func (p *Position) FEN() string { return string(p.AppendFEN(make([]byte, 0, 96))) }

// AppendFEN appends the fields of [Position.AppendEPD] and the two counters.
func (p *Position) AppendFEN(dst []byte) []byte {
	return new(FENWriter).AppendFEN(dst, p)
}

// AppendEPD appends the first four fields of a FEN. It names an en passant square
// only where the capture is legal, and writes Chess960 rights as X-FEN. In Crazyhouse the pockets follow the board,
// as in "[Qp]", and a promoted piece has a "~". Three-check has a fifth field, with the checks that remain, as in "3+2".
func (p *Position) AppendEPD(dst []byte) []byte { return new(FENWriter).AppendEPD(dst, p) }

// FENWriter writes any positions, and is fastest for one after another in a game, since
// it keeps the text of the ranks that stay the same. The zero FENWriter is ready for use.
type FENWriter struct{ board boardText }

// AppendFEN is as [Position.AppendFEN].
func (w *FENWriter) AppendFEN(dst []byte, p *Position) []byte {
	dst = appendCounter(w.AppendEPD(dst, p), p.quiet)
	return appendCounter(dst, p.ply/2+1)
}

func appendCounter(dst []byte, n int32) []byte {
	switch {
	case n < 10:
		return append(dst, ' ', '0'+byte(n))
	case n < 100:
		return append(dst, ' ', '0'+byte(n/10), '0'+byte(n%10))
	}
	return strconv.AppendInt(append(dst, ' '), int64(n), 10)
}

// AppendEPD is as [Position.AppendEPD].
func (w *FENWriter) AppendEPD(dst []byte, p *Position) []byte {
	w.board.update(p)
	if p.variant != Standard {
		return w.appendVariantEPD(dst, p)
	}
	return p.appendState(w.board.append(dst))
}

func (w *FENWriter) appendVariantEPD(dst []byte, p *Position) []byte {
	start := len(dst)
	dst = w.board.append(dst)
	if p.variant == Crazyhouse {
		dst = p.pockets.append(p.markPromoted(dst, start))
	}
	dst = p.appendState(dst)
	if p.variant == ThreeCheck {
		dst = p.given.append(dst)
	}
	return dst
}

// appendState appends the side to move, the rights and the en passant square.
func (p *Position) appendState(dst []byte) []byte {
	dst = append(dst, ' ', "wb"[p.turn&1], ' ')
	dst = append(p.appendRights(dst), ' ')
	if s := p.legalPassed(); s != 0 {
		return s.appendName(dst)
	}
	return append(dst, '-')
}

func (p *Position) appendRights(dst []byte) []byte {
	if p.castling == 0 {
		return append(dst, '-')
	}
	for c := range Color(2) {
		rooks := p.pieces(c, Rook) & backRank[c] &^ p.promoted
		for set := p.castling & backRank[c]; set != 0; set &^= highest(set).Bitboard() {
			rook := highest(set)
			letter := 'A' + byte(rook.File())
			if rook > p.kings[c] && rook == highest(rooks) {
				letter = 'K'
			} else if rook < p.kings[c] && rook == lowest(rooks) {
				letter = 'Q'
			}
			dst = append(dst, letter|byte(c)<<5)
		}
	}
	return dst
}
