package judge

import (
	"bytes"
	"cmp"
	"errors"

	"github.com/pgntool/pgntool/pgn"
	"github.com/pgntool/pgntool/rules"
)

func (a algebraic) appendCorrections(dst []correction, p *rules.Position, text []byte) []correction {
	var spelt spelling
	meanings, _ := a.read(make([]meaning, 0, mostMeanings), &spelt, text)
	// A correction may be as careless as the text, and no more.
	careless := len(meanings) > 0 && !meanings[0].isProper()
	for _, meant := range meanings {
		for _, m := range readingsOf(meant.san, p) {
			c := newCorrection(p, m, text)
			c.own = true
			dst = append(dst, c)
		}
	}
	for edited := range edits(text, a.characters(p.Variant())) {
		meanings, _ = a.read(meanings[:0], &spelt, edited)
		for _, meant := range meanings {
			if !careless && !meant.isProper() {
				continue
			}
			if m, err := p.Resolve(meant.san); err == nil && (!m.IsCastle() || meant.san.Castle != rules.NoSide || meant.letter == 0) {
				dst = append(dst, newCorrection(p, m, edited))
			}
		}
	}
	return dst
}

func newCorrection(p *rules.Position, m rules.Move, text []byte) correction {
	written := marksOf(text)
	return correction{move: m, marks: written, mismatches: written.mismatches(p.SANOf(m), marks{capture: true, check: true})}
}

// characters is what moves are made of, but for the marks that replay can do without.
func (a algebraic) characters(variant rules.Variant) string {
	characters := "abcdefgh12345678xO-"
	if variant.HasDrops() {
		characters += "@P"
	}
	for _, letter := range []byte(englishLetters[rules.Knight:]) {
		characters += a.language.Letter(letter)
	}
	return characters
}

// isProper reports whether a move names its target in full, a capturing pawn by its file, and a piece by its own letter.
func (m meaning) isProper() bool {
	switch san := m.san; {
	case san.Castle != rules.NoSide:
		return true
	case m.loose || san.ToRank == 0:
		return false
	case san.Role != rules.Pawn || san.FromRank != 0 || san.Drop:
		return true
	default:
		return san.FromFile != san.ToFile && (san.FromFile != 0 || !san.Capture)
	}
}

// readingsOf is the legal moves that an ambiguous text can mean.
func readingsOf(san rules.SAN, p *rules.Position) (readings []rules.Move) {
	if _, err := p.Resolve(san); !errors.Is(err, rules.ErrAmbiguous) {
		return nil
	}
	for _, m := range p.AppendLegalMoves(nil) {
		full := san
		full.FromFile = cmp.Or(san.FromFile, uint8(m.From().File()+1))
		full.FromRank = cmp.Or(san.FromRank, uint8(m.From().Rank()+1))
		full.ToRank = cmp.Or(san.ToRank, uint8(m.To().Rank()+1))
		full.Promotion = cmp.Or(san.Promotion, m.Promotion())
		if resolved, _ := p.Resolve(full); resolved == m {
			readings = append(readings, m)
		}
	}
	return readings
}

// marks is what a written move says of a capture and a check.
type marks struct{ capture, check bool }

func marksOf(text []byte) marks {
	return marks{bytes.ContainsFunc(text, isCaptureMark), bytes.ContainsAny(text, "+#†‡")}
}

// mismatches counts the marks that a move, in packed SAN, belies. Only the kinds that are in use count.
func (written marks) mismatches(san rules.PackedSAN, inUse marks) (mismatches int) {
	var buffer [8]byte
	played := marksOf(san.Append(buffer[:0]))
	if inUse.capture && written.capture != played.capture {
		mismatches++
	}
	if inUse.check && written.check != played.check {
		mismatches++
	}
	return mismatches
}

func (algebraic) mismatches(r *reading, g *Original, c *correction) (mismatches int) {
	var all []marks
	var inUse marks // a score sheet may leave out every x, or every +
	for i, t := range g.Tokens {
		if t.Kind != pgn.Move {
			continue
		}
		written := marksOf(g.TokenText(t))
		if c.replaces(i) {
			written = c.marks
		}
		inUse = marks{inUse.capture || written.capture, inUse.check || written.check}
		all = append(all, written)
	}
	r.spell(g)
	for i, written := range all {
		mismatches += written.mismatches(r.sans[i], inUse)
	}
	return mismatches
}
