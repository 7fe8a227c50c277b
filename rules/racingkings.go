package rules

import "errors"

// In Racing Kings no move may give check, and the first king on the last rank wins.
// White began, so Black has one move to follow it there, which draws.

const racingKingsFEN = "8/8/8/8/8/8/krbnNBRK/qrbnNBRQ w - - 0 1"

func (p *Position) raceVerdict() verdict {
	arrived := p.byRole[King] & rank8
	var buffer [3]Move
	switch {
	case arrived == 0:
		return playOn
	case several(arrived):
		return drawn
	case arrived&p.byColor[Black] != 0:
		return blackWins
	case p.turn == Black && len(p.appendMoves(buffer[:0], p.pieces(Black, King), rank8, true)) > 0:
		return playOn
	}
	return whiteWins
}

func (p *Position) raceFault() error {
	switch {
	case p.inCheck:
		return errors.New("no king can be in check in Racing Kings")
	case p.byRole[Pawn] != 0:
		return errors.New("there are no pawns in Racing Kings")
	}
	return nil
}
