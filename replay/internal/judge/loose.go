package judge

import (
	"bytes"
	"errors"

	"github.com/pgntool/pgntool/pgn"
	"github.com/pgntool/pgntool/rules"
)

// algebraic is the notation that names squares by file and rank, in one alphabet and any usual spelling.
type algebraic struct{ *alphabet }

// read takes a move apart into s, and appends what it can mean, the likeliest first.
// It reports whether the text has the shape of a move.
func (a algebraic) read(dst []meaning, s *spelling, text []byte) (_ []meaning, isMove bool) {
	*s, isMove = splitMove(text)
	if !isMove {
		return dst, false
	}
	return a.meanings(dst, s), true
}

func (a algebraic) resolve(r *reading, g *Original, i int) rules.Move {
	if r.correction.replaces(i) {
		return r.correction.move
	}
	var spelt spelling
	d := &r.fault
	meanings, isMove := a.read(make([]meaning, 0, mostMeanings), &spelt, d.move)
	d.Kind = pgn.Syntax
	for _, meant := range meanings {
		if meant.guessed && a.alphabet != english && r.hasCapitals(g) {
			continue
		}
		m, err := r.position.Resolve(meant.san)
		if err == nil {
			r.warnOfSpelling(m, &spelt, meant)
			return m
		}
		if errors.Is(err, rules.ErrAmbiguous) {
			d.Kind = pgn.AmbiguousMove
			d.san = meant.san
			break
		}
		if d.Kind == pgn.Syntax {
			d.Kind = pgn.IllegalMove
			d.san = meant.san
		}
	}
	switch {
	case spelt.san.Drop && r.position.Variant().IsOrdinary():
		d.Kind = pgn.Syntax
		d.reason = needsCrazyhouse
		return 0
	case !isMove:
		d.reason = "this is not a move"
	case d.Kind == pgn.Syntax:
		d.reason = "no piece has this letter"
	}
	if isMove && (a.alphabet != english || d.Kind == pgn.Syntax) {
		d.language = a.language
	}
	return 0
}

const needsCrazyhouse = `this drops a piece, which needs the tag [Variant "Crazyhouse"]`

// warnOfSpelling warns of the game's first move that differs from SAN in more than its language.
func (r *reading) warnOfSpelling(m rules.Move, spelt *spelling, meant meaning) {
	if meant.san.Role == rules.Pawn && meant.letter == 1 && !meant.san.Drop {
		r.pawnLetter = true
	}
	if r.hasWarned(pgn.RepairedMove) {
		return
	}
	var canonical, translated [24]byte
	san := r.position.AppendSAN(canonical[:0], m)
	written := english.appendSwapped(translated[:0], spelt, meant)
	if meant.loose || string(written) != string(san) && !r.isUsualInVariant(m, written, san) {
		r.warnOfRepair(r.fault, rules.PackSAN(san)) // which has the move and its place
	}
}

// isUsualInVariant reports whether a move differs from its SAN only where producers do: in a dropped pawn's letter, or in the mark for a win.
func (r *reading) isUsualInVariant(m rules.Move, written, san []byte) bool {
	if r.position.Variant().IsOrdinary() {
		return false
	}
	after := r.position
	after.Play(m)
	if isWonByVariant(&after) {
		written, san = bytes.TrimRight(written, "+#"), bytes.TrimRight(san, "#")
	}
	return bytes.Equal(written, san) || bytes.Equal(written, bytes.TrimPrefix(san, []byte("P")))
}

func (r *reading) warnOfRepair(about Diagnostic, readAs rules.PackedSAN) {
	about.Kind = pgn.RepairedMove
	about.readAs = readAs
	r.warnings = append(r.warnings, about)
}

// hasCapitals reports whether the game writes some piece with a capital. In such a
// French game "cxd4" is a pawn's move even if only a knight could make it.
func (r *reading) hasCapitals(g *Original) bool {
	if r.capitals == unknown {
		r.capitals = no
		if surveyLetters(g, false) != 0 {
			r.capitals = yes
		}
	}
	return r.capitals == yes
}
