package rules

import "errors"

// In Horde White has 36 pawns and no king, and Black wins by taking them all. A pawn on
// the first rank may advance two squares, and cannot then be taken en passant.

const hordeFEN = "rnbqkbnr/pppppppp/8/1PP2PP1/PPPPPPPP/PPPPPPPP/PPPPPPPP/PPPPPPPP w kq - 0 1"

// rearguard is the horde's pawns on the first rank.
func (p *Position) rearguard() Bitboard {
	if p.variant != Horde {
		return 0
	}
	return p.pieces(White, Pawn) & rank1
}

func (p *Position) appendRearguardLeaps(dst []Move, pieces, targets Bitboard) []Move {
	empty := ^p.Occupied()
	for from := range (pieces & p.rearguard() & (empty >> 8) & (empty & targets >> 16)).All() {
		dst = append(dst, newMove(Pawn, from, from+16, NoRole))
	}
	return dst
}

func leavesRearguard(m Move) bool { return m.Role() == Pawn && m.From().Rank() == 0 }

func (p *Position) hordeVerdict() verdict {
	if p.byColor[White] == 0 {
		return blackWins
	}
	return playOn
}

func (p *Position) hordeFault() error {
	if p.pieces(White, King) != 0 {
		return errors.New("the horde has no king, but White has one")
	}
	return nil
}
