package field

import "github.com/pgntool/pgntool/rules"

// Letters holds each role's letter, at the role's number.
const Letters = " PNBRQK"

func appendMaterial(dst []byte, _ *Row, p *rules.Position) []byte {
	for side := range rules.Color(2) {
		for role := rules.King; role >= rules.Pawn; role-- {
			for range (p.ByRole(role) & p.ByColor(side)).Count() {
				dst = append(dst, Letters[role])
			}
		}
		dst = append(dst, 'v')
	}
	return dst[:len(dst)-1]
}

var worth = [8]int{rules.Pawn: 1, rules.Knight: 3, rules.Bishop: 3, rules.Rook: 5, rules.Queen: 9}

// tally is the balance after some plies.
type tally struct{ plies, balance int }

func balance(r *Row) float64 {
	t, start := &r.tally, &r.Game.Start
	if r.firstNeeds(tallyFact) || t.plies > r.Ply.Index+1 {
		*t = tally{balance: balanceOf(start)}
	}
	for ; t.plies <= r.Ply.Index; t.plies++ {
		m := r.Game.Moves[t.plies]
		gain := worth[m.Captured()] + max(worth[m.Promotion()]-worth[rules.Pawn], 0)
		if start.Turn()^rules.Color(t.plies&1) == rules.Black {
			gain = -gain
		}
		t.balance += gain
	}
	return float64(t.balance)
}

func balanceOf(p *rules.Position) (sum int) {
	for role := rules.Pawn; role < rules.King; role++ {
		white := p.ByRole(role) & p.ByColor(rules.White)
		black := p.ByRole(role) & p.ByColor(rules.Black)
		sum += worth[role] * (white.Count() - black.Count())
	}
	return sum
}
