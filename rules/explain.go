package rules

import (
	"fmt"
	"strings"
)

// Explain says in chess words why [Position.Resolve] refuses s. It is empty if s is one legal move.
func (p *Position) Explain(s SAN) string {
	fits := p.appendFits(nil, s, true)
	switch {
	case len(fits) == 1:
		return ""
	case len(fits) > 1:
		return p.explainChoice(fits)
	case p.IsCheckmate():
		return fmt.Sprintf("the game is over: %v is checkmated", p.turn)
	case p.verdict() != playOn:
		return "the game is over: " + p.explainVerdict()
	case p.IsStalemate():
		return fmt.Sprintf("the game is over: %v is stalemated", p.turn)
	case s.Null:
		return fmt.Sprintf("%v is in check and cannot pass", p.turn)
	case s.Drop:
		return p.explainDrop(s)
	case p.castlingMeant(s) != NoSide:
		return p.explainCastling(p.castlingMeant(s))
	}
	if unsafe := p.appendFits(nil, s, false); len(unsafe) > 0 {
		return p.explainOffence(unsafe[0])
	}
	promotion := s.Promotion
	s.Promotion = NoRole
	if plain := p.appendFits(nil, s, false); len(plain) > 0 {
		if plain[0].Promotion() == NoRole {
			return "only a pawn that reaches the last rank promotes"
		}
		return fmt.Sprintf("a pawn cannot promote to a %v", promotion)
	}
	return p.explainReach(s)
}

func (p *Position) explainChoice(fits []Move) string {
	var squares, moves []string
	for i, m := range fits {
		if i == 0 || m.From() != fits[i-1].From() {
			squares = append(squares, m.From().String())
			moves = append(moves, p.unmarkedSAN(m).String())
		}
	}
	if len(squares) == 1 {
		return fmt.Sprintf("the pawn promotes, but no piece is named, as in %s", moves[0])
	}
	return fmt.Sprintf("the %vs on %s can each go there: write %s",
		fits[0].Role(), strings.Join(squares, " and "), strings.Join(moves, " or "))
}

func (p *Position) explainCastling(side Side) string {
	if !p.hasCastling(p.turn) {
		return fmt.Sprintf("%v cannot castle in %s", p.turn, p.variant.Title())
	}
	rooks := p.castlingRooks(side)
	if rooks == 0 {
		wing := [...]string{Kingside: "kingside", Queenside: "queenside"}[min(side, Queenside)]
		return fmt.Sprintf("%v has no right to castle %s: the king or the rook has moved or is gone", p.turn, wing)
	}
	switch _, fault, s := p.castle(lowest(rooks)); fault {
	case castlingBlocked:
		return fmt.Sprintf("castling is blocked by %s", p.name(s))
	case castlingInCheck:
		return "the king is in check and cannot castle"
	case castlingCrossesAttack:
		return fmt.Sprintf("castling crosses %v, which is attacked by %s", s, p.attacker(s, p.byColor[p.turn^1], p.Occupied()))
	default:
		return fmt.Sprintf("castling would put the king in check on %v", s)
	}
}

func (p *Position) explainOffence(m Move) string {
	if p.variant == Standard {
		return p.explainCheck(m)
	}
	switch offence := p.offenceOf(m); {
	case offence == declinesCapture:
		return p.explainDutyToCapture()
	case offence == checksInRace:
		return "no move may give check in Racing Kings"
	case m.Explodes():
		return p.explainExplosion(m)
	}
	return p.explainCheck(m)
}

func (p *Position) explainCheck(m Move) string {
	attacker := p.attacker(p.afterMove(m))
	switch {
	case m.Role() == King:
		return fmt.Sprintf("the king would be in check on %v from %s", m.To(), attacker)
	case p.inCheck:
		return fmt.Sprintf("the king stays in check from %s", attacker)
	}
	return fmt.Sprintf("%s is pinned to its king by %s", p.name(m.From()), attacker)
}

func (p *Position) explainReach(s SAN) string {
	side, pieces := strings.ToLower(p.turn.String()), p.movers(s)
	if pieces == 0 {
		return fmt.Sprintf("%v has no %v%s", p.turn, s.Role, place(" on ", s.FromFile, s.FromRank))
	}
	if several(s.targets()) {
		return fmt.Sprintf("no %s %v can capture%s", side, s.Role, place(" on ", s.ToFile, s.ToRank))
	}
	to := lowest(s.targets())
	role, owner := p.At(to)
	if role != NoRole && owner == p.turn {
		return fmt.Sprintf("%v's own %v is on %v", p.turn, role, to)
	}
	for set := pieces; set != 0; set &= set - 1 {
		from := lowest(set)
		blockers := between[from][to] & p.Occupied()
		if blockers != 0 && p.aims(p.roles[from], from)&to.Bitboard() != 0 {
			return fmt.Sprintf("%s cannot reach %v: %s is in the way", p.name(from), to, p.name(lowest(blockers)))
		}
	}
	if s.Role == Pawn && reach[p.turn^1][Pawn][to]&pieces != 0 {
		if role != NoRole {
			return fmt.Sprintf("no %s pawn can advance to %v, and a capture must name the pawn's file", side, to)
		}
		if s.Capture || s.FromFile != 0 {
			return fmt.Sprintf("there is nothing to capture on %v, not even en passant", to)
		}
	}
	return fmt.Sprintf("no %s %v%s can reach %v", side, s.Role, place(" on ", s.FromFile, s.FromRank), to)
}

// place names a square, a file or a rank, after a preposition.
func place(preposition string, file, rank uint8) string {
	switch {
	case file != 0 && rank != 0:
		return fmt.Sprintf("%s%c%d", preposition, 'a'+file-1, rank)
	case file != 0:
		return fmt.Sprintf("%sthe %c-file", preposition, 'a'+file-1)
	case rank != 0:
		return fmt.Sprintf("%srank %d", preposition, rank)
	}
	return ""
}

func (p *Position) name(s Square) string { return fmt.Sprintf("the %v on %v", p.roles[s], s) }

func (p *Position) attacker(s Square, enemies, occupied Bitboard) string {
	for set := p.aimedAt(s, p.turn^1) & enemies; set != 0; set &= set - 1 {
		if anyClear(set&-set, s, occupied) {
			return p.name(lowest(set))
		}
	}
	return "an enemy piece"
}
