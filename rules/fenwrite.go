package rules

import (
	"encoding/binary"
	"strconv"
)

// FEN is the position in Forsyth-Edwards Notation, as [Position.AppendFEN] writes it.
func (p *Position) FEN() string { return string(p.AppendFEN(make([]byte, 0, 96))) }

// AppendFEN appends the fields of [Position.AppendEPD] and the two counters.
func (p *Position) AppendFEN(dst []byte) []byte {
	dst = appendCounter(p.AppendEPD(dst), p.quiet)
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

// AppendEPD appends the first four fields of a FEN. It names an en passant square
// only where the capture is legal, and writes Chess960 rights as X-FEN.
func (p *Position) AppendEPD(dst []byte) []byte {
	dst = append(p.appendBoard(dst), ' ', "wb"[p.turn&1], ' ')
	dst = append(p.appendRights(dst), ' ')
	if s := p.legalPassed(); s != 0 {
		return s.appendName(dst)
	}
	return append(dst, '-')
}

// rankShape is how a rank is written, apart from which pieces stand on it.
type rankShape struct {
	digits [8]byte  // the text, with gaps for the pieces
	places [8]uint8 // where each file's piece goes in it
	size   uint8
}

// rankShapes has the shape for each set of occupied files.
var rankShapes = func() (shapes [256]rankShape) {
	for occupied := range shapes {
		shape := &shapes[occupied]
		for file := range 8 {
			switch {
			case occupied>>file&1 != 0:
				shape.places[file] = shape.size
				shape.size++
			case file > 0 && occupied>>(file-1)&1 == 0:
				shape.digits[shape.size-1]++
			default:
				shape.digits[shape.size] = '1'
				shape.size++
			}
		}
	}
	return shapes
}()

// appendBoard lays out the ranks, and then drops the pieces in. No branch depends on
// where they stand, which a processor could not predict.
func (p *Position) appendBoard(dst []byte) []byte {
	const eachByte = 0x0101010101010101
	var text [256]byte // as long as a byte can index
	var places [64]uint8
	var size uint8
	occupied := p.Occupied()
	for rank := 7; rank >= 0; rank-- {
		shape := &rankShapes[uint8(occupied>>(8*rank))]
		*(*[8]byte)(text[size&127:]) = shape.digits
		binary.LittleEndian.PutUint64(places[8*rank:], binary.LittleEndian.Uint64(shape.places[:])+uint64(size)*eachByte)
		size += shape.size
		text[size] = '/'
		size++
	}
	black := p.byColor[Black]
	for set := occupied; set != 0; set &= set - 1 {
		s := lowest(set) & 63
		text[places[s]] = roleLetters[p.roles[s]&7] | byte(black>>s&1)<<5
	}
	return append(dst, text[:size-1]...)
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
