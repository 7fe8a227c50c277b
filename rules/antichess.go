package rules

import "fmt"

// In Antichess a side that can capture must, and one that has no move wins. A king is a piece like
// any other: it knows no check and no castling, and a pawn may become one.

const antichessFEN = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w - - 0 1"

// capturers is the pieces of the side to move that can capture, as far as it takes to find one.
func (p *Position) capturers() Bitboard {
	us, occupied := p.turn&1, p.Occupied()
	for pieces := p.byColor[us]; pieces != 0; pieces &= pieces - 1 {
		from := lowest(pieces)
		if anyClear(reach[us][p.roles[from]&7][from]&p.byColor[us^1], from, occupied) {
			return from.Bitboard()
		}
	}
	if p.passed != 0 {
		return reach[us^1][Pawn][p.passed&63] & p.pieces(us, Pawn)
	}
	return 0
}

// addKingPromotions adds one for each promotion to a queen among the moves from an index on.
func addKingPromotions(moves []Move, first int) []Move {
	for _, m := range moves[first:] {
		if m.Promotion() == Queen {
			moves = append(moves, m^Move(Queen^King)<<promotionShift)
		}
	}
	return moves
}

func (p *Position) antichessVerdict() verdict {
	if p.hasLegalMove() {
		return playOn
	}
	return winFor(p.turn)
}

func (p *Position) canWinAntichess(c Color) bool {
	ours, theirs := p.byColor[c&1], p.byColor[c&1^1]
	switch all := ours | theirs; {
	case ours == 0 || theirs == 0:
		return ours == 0
	case all == p.byRole[Bishop]:
		dark := all & DarkSquares
		return dark != ours && dark != theirs
	case all == p.byRole[Knight] && all.Count() == 2:
		// Each move changes a knight's colour, so only one of the two can ever offer itself.
		onOneColor := (all & DarkSquares).Count() != 1
		return onOneColor == (c == p.turn)
	}
	return true
}

func (p *Position) antichessFault() error {
	if p.byColor[p.turn^1] == 0 {
		return fmt.Errorf("%v has no pieces, but it is %v's move", p.turn.Other(), p.turn)
	}
	return nil
}

func (p *Position) explainDutyToCapture() string {
	captures := p.appendMoves(nil, p.capturers(), everySquare, true)
	return fmt.Sprintf("a side that can capture must do so in Antichess, and %v can play %v", p.turn, p.unmarkedSAN(captures[0]))
}
