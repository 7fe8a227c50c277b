package rules

import (
	"bytes"
	"errors"
	"fmt"
)

const maxCounter = 1_000_000

// SetFEN replaces p with the position in a FEN, or leaves it as it was and says
// what is wrong: each side needs one king, no pawn may be on a back rank, and the
// side that is not to move may not be in check. A variant changes these rules as it must.
// Pockets may stand in brackets or as a ninth rank, and checks as those that remain ("3+2") or were given ("+0+1").
//
// It reports repaired if it had to fill in missing fields, skip extra spaces, read
// backslashes as slashes, or drop a castling right or an en passant square that the
// position cannot have.
func (p *Position) SetFEN(fen []byte, variant Variant) (repaired bool, err error) {
	backslashes := bytes.IndexByte(fen, '\\') >= 0
	if backslashes {
		// JSON may write a slash as \/.
		fen = bytes.ReplaceAll(fen, []byte(`\/`), []byte("/"))
		fen = bytes.ReplaceAll(fen, []byte(`\`), []byte("/"))
	}
	var next Position
	if !variant.IsOrdinary() {
		next.variant, variant = variant, ByRights
	}
	var fields [6][]byte
	var checks []byte
	count, size := 0, -1
	for field := range bytes.FieldsSeq(fen) {
		size += len(field) + 1
		if count > 3 && checks == nil && IsCheckCount(field) {
			checks = field
			continue
		}
		if count == len(fields) {
			return false, errors.New("it has more than six fields")
		}
		fields[count] = field
		count++
	}
	if err := next.readChecks(checks); err != nil {
		return false, err
	}
	if err := next.readPieces(fields[0]); err != nil {
		return false, err
	}
	if err := next.readTurn(fields[1]); err != nil {
		return false, err
	}
	droppedRight, err := next.readRights(fields[2], variant)
	if err != nil {
		return false, err
	}
	droppedSquare, err := next.readPassed(fields[3])
	if err != nil {
		return false, err
	}
	quiet, quietOK := readCounter(fields[4])
	number, numberOK := readCounter(fields[5])
	if !quietOK || !numberOK {
		return false, errors.New("its last two fields must be numbers below a million")
	}
	next.quiet = quiet
	next.ply = 2*max(number-1, 0) + int32(next.turn)
	*p = next
	return backslashes || droppedRight || droppedSquare || number == 0 || size != len(fen) || string(fields[4]) == "-", nil
}

// readPieces reads the first field.
func (p *Position) readPieces(field []byte) error {
	board, pockets, hasPockets := cutPockets(field)
	if hasPockets && p.variant != Crazyhouse {
		return errors.New("it has pockets, and the variant is not Crazyhouse")
	}
	if err := p.readBoard(board); err != nil {
		return err
	}
	if p.variant == Crazyhouse {
		return p.readPockets(pockets)
	}
	return nil
}

func (p *Position) readBoard(board []byte) error {
	if ranks := bytes.Count(board, []byte("/")) + 1; ranks != 8 {
		return fmt.Errorf("the board needs 8 ranks, and has %d", ranks)
	}
	file, rank := 0, 7
	for i := 0; i <= len(board); i++ {
		if i == len(board) || board[i] == '/' {
			if file != 8 {
				return fmt.Errorf("rank %d has %d squares, not 8", rank+1, file)
			}
			file = 0
			rank--
			continue
		}
		switch c := board[i]; {
		case c-'1' < 8:
			file += int(c - '0')
		case c == '~' && p.variant != Standard && i > 0 && roleOfLetter[board[i-1]&^0x20] != NoRole:
			p.readPromotedSign(squareAt((file-1)&7, rank))
		case c < 'A' || roleOfLetter[c&^0x20] == NoRole:
			return fmt.Errorf("%q on rank %d is no piece", []rune(string(board[i:]))[0], rank+1)
		default:
			p.put(Color(c>>5&1), roleOfLetter[c&^0x20], squareAt(file&7, rank))
			file++
		}
	}
	for c := range Color(2) {
		if kings := p.pieces(c, King).Count(); kings != 1 && !p.mayHaveKings(c, kings) {
			return fmt.Errorf("%v has %d kings, not one", c, kings)
		}
	}
	if pawns := p.byRole[Pawn] & (rank1 | rank8) &^ p.rearguard(); pawns != 0 {
		return fmt.Errorf("a pawn stands on %v, on a back rank", lowest(pawns))
	}
	return nil
}

func (p *Position) readTurn(field []byte) error {
	switch string(field) {
	case "w", "W":
	case "b", "B":
		p.turn = Black
	default:
		return errors.New("the side to move must follow the board, as w or b")
	}
	if p.isChecked(p.turn ^ 1) {
		return fmt.Errorf("%v is in check, but it is %v's move", p.turn^1, p.turn)
	}
	p.inCheck = p.isChecked(p.turn)
	return p.variantFault()
}

func (p *Position) readRights(field []byte, variant Variant) (dropped bool, err error) {
	p.chess960 = variant == Chess960 || variant == ByRights || variant == Detect && p.looksLikeChess960(field)
	for _, letter := range field {
		if letter == '-' {
			dropped = dropped || len(field) > 1
			continue
		}
		c := Color(letter >> 5 & 1)
		king := p.kings[c].Bitboard()
		rooks := p.pieces(c, Rook) & backRank[c] &^ p.promoted
		if !p.chess960 {
			rooks &= p.ordinaryRights()
		}
		switch upper := letter &^ 0x20; {
		case upper == 'K':
			rooks &= highest(rooks).Bitboard() &^ (king - 1)
		case upper == 'Q':
			rooks &= -rooks & (king - 1)
		case upper-'A' < 8:
			rooks &= fileA << (upper - 'A')
		default:
			return false, fmt.Errorf("%q are no castling rights", string(field))
		}
		wing := king - 1
		if rooks > king {
			wing = ^wing
		}
		if rooks == 0 || !p.hasCastling(c) || king&p.pieces(c, King)&backRank[c] == 0 || p.castling&wing&backRank[c] != 0 {
			dropped = true
		} else {
			p.castling |= rooks
		}
	}
	if variant == ByRights {
		p.chess960 = p.needsChess960()
	}
	return dropped, nil
}

func (p *Position) readPassed(field []byte) (dropped bool, err error) {
	if len(field) == 0 || string(field) == "-" {
		return false, nil
	}
	if len(field) != 2 || field[0]-'a' > 7 || field[1]-'1' > 7 {
		return false, fmt.Errorf("%q is no en passant square", string(field))
	}
	s := squareAt(int(field[0]-'a'), int(field[1]-'1'))
	pawn, home := s^8, s^24
	if s.Rank() != 5-3*int(p.turn) || p.pieces(p.turn^1, Pawn)&pawn.Bitboard() == 0 || p.Occupied()&(s.Bitboard()|home.Bitboard()) != 0 {
		return true, nil
	}
	p.passed = s
	return false, nil
}

// readCounter takes a missing field, or a dash, as 0.
func readCounter(field []byte) (n int32, ok bool) {
	if string(field) == "-" {
		return 0, true
	}
	for _, c := range field {
		n = n*10 + int32(c-'0')
		if c-'0' > 9 || n >= maxCounter {
			return 0, false
		}
	}
	return n, true
}
