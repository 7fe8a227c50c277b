package field

import "github.com/pgntool/pgntool/rules"

// track follows the pieces of one role through a game, several times faster than a position
// would. It holds their squares after the last so many plies, so that a second look costs nothing.
// Each entry has the side that is to move first, and the entries are a ring by the number of plies played.
type track [256][2]rules.Bitboard

// tracks has a track for each role, which is followed only once it is asked for.
type tracks struct {
	ends   [8]int // one more than the most plies that each has followed
	ofRole [8]track
}

// Pieces is the squares of one side's pieces of one kind, after the row's ply.
func (r *Row) Pieces(c rules.Color, role rules.Role) rules.Bitboard {
	plies := r.Ply.Index + 1
	if uint(r.tracks.ends[role&7]-1-plies) >= uint(len(track{})) {
		r.follow(role, plies)
	}
	waits := (c ^ r.Game.Start.Turn() ^ rules.Color(plies)) & 1
	return r.tracks.ofRole[role&7][uint8(plies)][waits]
}

// follow goes some way past the plies, since a long loop costs less for each ply than many short ones.
func (r *Row) follow(role rules.Role, plies int) {
	const ahead = 64
	t := &r.tracks.ofRole[role]
	played := r.tracks.ends[role] - 1
	if played < 0 || plies < played {
		played = 0
		start := &r.Game.Start
		t[0][0] = start.ByRole(role) & start.ByColor(start.Turn())
		t[0][1] = start.ByRole(role) &^ t[0][0]
	}
	end := min(plies+ahead, len(r.Game.Moves))
	t.play(role, r.Game.Moves[played:end], uint8(played))
	r.tracks.ends[role] = end + 1
}

func (t *track) play(role rules.Role, moves []rules.Move, played uint8) {
	own, other := t[played][0], t[played][1]
	for _, m := range moves {
		if m.IsCastle() || m.IsEnPassant() || m.IsNull() || m.Promotion() != rules.NoRole {
			own, other = afterSpecial(m, role, own, other)
		} else {
			arrival := m.To().Bitboard()
			other &^= arrival
			if m.Role() != role {
				arrival = 0
			}
			own = own&^m.From().Bitboard() | arrival
		}
		own, other = other, own
		played++
		t[played] = [2]rules.Bitboard{own, other}
	}
}

func afterSpecial(m rules.Move, role rules.Role, own, other rules.Bitboard) (_, _ rules.Bitboard) {
	from, to, king := m.From().Bitboard(), m.To().Bitboard(), m.Destination().Bitboard()
	switch {
	case m.Promotion() == role:
		return own | to, other &^ to
	case m.Promotion() != rules.NoRole:
		return own &^ from, other &^ to
	case m.IsEnPassant() && role == rules.Pawn:
		victim := rules.FileSquares(m.To().File()) & rules.RankSquares(m.From().Rank())
		return own&^from | to, other &^ victim
	case m.IsCastle() && role == rules.King:
		return king, other
	case m.IsCastle() && role == rules.Rook && m.To() > m.From():
		return own&^to | king>>1, other
	case m.IsCastle() && role == rules.Rook:
		return own&^to | king<<1, other
	}
	return own, other
}
