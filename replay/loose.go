package replay

import (
	"errors"
	"math/bits"

	"github.com/pgntool/pgntool/pgn"
	"github.com/pgntool/pgntool/rules"
)

func pack(text []byte) (packed uint64) {
	for i, c := range text[:min(len(text), 8)] {
		packed |= uint64(c) << (8 * i)
	}
	return packed
}

func lastByteShift(packed uint64) uint { return uint(bits.Len64(packed|1)-1) & 56 }

// playLoosely is the slow path, for a token that is not canonical SAN. It plays
// the one legal move that the text can mean and returns its SAN, or records the fault.
func (r *reading) playLoosely(g *Game, i int) (rules.Move, uint64) {
	t := g.Tokens[i]
	text := g.TokenText(t)
	d := Diagnostic{Kind: pgn.Syntax, Offset: t.Offset(), move: text, ply: r.position.Ply(), board: r.position, onBoard: true}
	spelt, ok := splitMove(text)
	var buffer [3]meaning
	meanings := buffer[:0]
	if ok {
		meanings = r.alphabet.meanings(meanings, &spelt)
	}
	for _, meant := range meanings {
		if meant.guessed && r.alphabet != english && r.hasCapitals(g) {
			continue
		}
		m, err := r.position.Resolve(meant.san)
		if err == nil {
			return m, r.playMeant(m, &spelt, meant, &d)
		}
		if errors.Is(err, rules.ErrAmbiguous) {
			d.Kind, d.san = pgn.AmbiguousMove, meant.san
			break
		}
		if d.Kind == pgn.Syntax {
			d.Kind, d.san = pgn.IllegalMove, meant.san
		}
	}
	switch {
	case !ok:
		d.reason = "this is not a move"
	case d.Kind == pgn.Syntax:
		d.reason = "no piece has this letter"
	}
	if ok && (r.alphabet != english || d.Kind == pgn.Syntax) {
		d.language = r.alphabet.language
	}
	r.failed, r.fault, r.faultToken = true, d, i
	return 0, 0
}

func (r *reading) playMeant(m rules.Move, spelt *spelling, meant meaning, d *Diagnostic) uint64 {
	var canonical, translated [24]byte
	san := r.position.AppendSAN(canonical[:0], m)
	r.position.Play(m)
	r.respelt = true
	r.pawnLetter = r.pawnLetter || meant.san.Role == rules.Pawn && meant.letter == 1
	// Another language's letters are no repair.
	if !r.hasWarned(pgn.RepairedMove) && (meant.loose || string(english.appendSwapped(translated[:0], spelt, meant)) != string(san)) {
		d.Kind, d.readAs = pgn.RepairedMove, pack(san)
		r.warnings = append(r.warnings, *d)
	}
	return pack(san)
}

// hasCapitals reports whether the game writes some piece with a capital. In such a
// French game "cxd4" is a pawn's move even if only a knight could make it.
func (r *reading) hasCapitals(g *Game) bool {
	if r.capitals == unknown {
		r.capitals = no
		if surveyLetters(g, false) != 0 {
			r.capitals = yes
		}
	}
	return r.capitals == yes
}
