package field

import (
	"errors"
	"strings"

	"github.com/pgntool/pgntool/rules"
)

// Letters holds each role's letter, at the role's number.
const Letters = " PNBRQK"

func appendMaterial(dst []byte, _ *Row, p *rules.Position) []byte {
	for side := range rules.Color(2) {
		for role := rules.King; role >= rules.Pawn; role-- {
			for range (p.ByRole(role) & p.ByColor(side)).Count() + p.InPocket(side, role) {
				dst = append(dst, Letters[role])
			}
		}
		dst = append(dst, 'v')
	}
	return dst[:len(dst)-1]
}

// HasUsualKings reports whether each side of a material such as "KRvK" has one king, or --variant allows for others.
func HasUsualKings(white, black string, s *Settings) bool {
	return strings.LastIndex(white, "K") == 0 && strings.LastIndex(black, "K") == 0 || len(s.NamedVariants()) > 0
}

func needsKings(f *Field) {
	hasForm := f.Check
	f.Check = func(text string, s *Settings) error {
		if white, black, _ := strings.Cut(text, "v"); !HasUsualKings(white, black, s) {
			return errors.New("it is written like 'KQRBNPvKR'")
		}
		return hasForm(text, s)
	}
}

// tally is the material after some plies.
type tally struct {
	plies    int
	material rules.Material
}

// material is that after the row's ply. The moves of ordinary chess tell it without a board.
func (r *Row) material() *rules.Material {
	t, start := &r.tally, &r.Game.Start
	if !start.Variant().IsOrdinary() {
		t.material = r.Ply.After().Material()
		return &t.material
	}
	if r.firstNeeds(tallyFact) || t.plies > r.Ply.Index+1 {
		*t = tally{material: start.Material()}
	}
	for ; t.plies <= r.Ply.Index; t.plies++ {
		t.material.Play(start.Turn()^rules.Color(t.plies&1), r.Game.Moves[t.plies])
	}
	return &t.material
}

func balance(r *Row) float64 {
	material := r.material()
	lead := func(role rules.Role) int { return int(material[rules.White][role]) - int(material[rules.Black][role]) }
	return float64(lead(rules.Pawn) + 3*(lead(rules.Knight)+lead(rules.Bishop)) + 5*lead(rules.Rook) + 9*lead(rules.Queen))
}
