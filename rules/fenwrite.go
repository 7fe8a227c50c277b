package rules

import "strconv"

// FEN is the position in Forsyth-Edwards Notation, as [Position.AppendFEN] writes it.
func (p *Position) FEN() string { return string(p.AppendFEN(make([]byte, 0, 96))) }

// AppendFEN appends the fields of [Position.AppendEPD] and the two counters.
func (p *Position) AppendFEN(dst []byte) []byte {
	dst = strconv.AppendInt(append(p.AppendEPD(dst), ' '), int64(p.quiet), 10)
	return strconv.AppendInt(append(dst, ' '), int64(p.ply/2+1), 10)
}

// AppendEPD appends the first four fields of a FEN. It names an en passant square
// only where the capture is legal, and writes Chess960 rights as X-FEN.
func (p *Position) AppendEPD(dst []byte) []byte {
	for rank := 7; rank >= 0; rank-- {
		file := 0
		for set := p.Occupied() & (rank1 << (8 * rank)); set != 0; set &= set - 1 {
			s := lowest(set)
			if s.File() > file {
				dst = append(dst, '0'+byte(s.File()-file))
			}
			role, c := p.At(s)
			dst = append(dst, roleLetters[role&7]|byte(c)<<5)
			file = s.File() + 1
		}
		if file < 8 {
			dst = append(dst, '0'+byte(8-file))
		}
		dst = append(dst, '/')
	}
	dst = append(dst[:len(dst)-1], ' ', "wb"[p.turn&1], ' ')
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
		rooks := p.Pieces(c, Rook) & backRank[c]
		for set := p.castling & backRank[c]; set != 0; set &^= highest(set).bit() {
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
