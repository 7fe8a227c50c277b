package replay

import (
	"bytes"
	"cmp"
	"errors"
	"iter"
	"slices"
	"unicode/utf8"

	"github.com/pgntool/pgntool/pgn"
	"github.com/pgntool/pgntool/rules"
)

// playedToken is a move's token and the move that it was read as, or 0 at the fault.
type playedToken struct {
	token int
	move  rules.Move
}

// wayToFault yields the moves that lead to the fault of a failed reading, and last the
// faulty one, each with the position before it. Only they can have caused the fault.
func (r *reading) wayToFault(g *Game) iter.Seq2[playedToken, *rules.Position] {
	type sanToken struct {
		token int
		san   uint64
	}
	// Going backwards, a variation that was closed is off the way, and so is the move that an open one replaces.
	var way []sanToken
	sans, closed, replaced := r.sans, 0, false
	for i, t := range slices.Backward(g.Tokens[:r.faultToken]) {
		switch {
		case t.Kind == pgn.Close:
			closed++
		case t.Kind == pgn.Open && closed > 0:
			closed--
		case t.Kind == pgn.Open:
			replaced = true
		case t.Kind == pgn.Move:
			if closed == 0 && !replaced {
				way = append(way, sanToken{i, sans[len(sans)-1]})
			}
			replaced = replaced && closed > 0
			sans = sans[:len(sans)-1]
		}
	}
	return func(yield func(playedToken, *rules.Position) bool) {
		position := g.Start
		for _, step := range slices.Backward(way) {
			san, _ := rules.ParseSAN(string(pgn.Token{Value: step.san}.AppendMove(nil))) // which was played
			m, _ := position.Resolve(san)
			if !yield(playedToken{step.token, m}, &position) {
				return
			}
			position.Play(m)
		}
		yield(playedToken{token: r.faultToken}, &position)
	}
}

// edits yields text with one character dropped, or one of some characters added or put in another's
// place. It reuses its buffer. A word that is too long for a move has no edits.
func edits(text []byte, characters string) iter.Seq[[]byte] {
	return func(yield func([]byte) bool) {
		var edited []byte
		try := func(before []byte, character string, after []byte) bool {
			edited = append(append(append(edited[:0], before...), character...), after...)
			return yield(edited)
		}
		for at := 0; at <= len(text) && len(text) <= longestMove; {
			_, size := utf8.DecodeRune(text[at:])
			if size > 0 && !try(text[:at], "", text[at+size:]) {
				return
			}
			for i, c := range characters {
				character := characters[i : i+utf8.RuneLen(c)]
				if !try(text[:at], character, text[at:]) || size > 0 && !try(text[:at], character, text[at+size:]) {
					return
				}
			}
			at += max(size, 1)
		}
	}
}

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
	for edited := range edits(text, a.characters()) {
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
	return correction{move: m, marks: written, doubt: written.doubt(packSAN(p, m), marks{capture: true, check: true})}
}

// characters is what moves are made of, but for the marks that replay can do without.
func (a algebraic) characters() string {
	characters := "abcdefgh12345678xO-"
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
	case san.Role != rules.Pawn || san.FromRank != 0:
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
		full.FromFile, full.FromRank = cmp.Or(san.FromFile, uint8(m.From().File()+1)), cmp.Or(san.FromRank, uint8(m.From().Rank()+1))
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

// doubt counts the marks that a move, in packed SAN, belies. Only the kinds that are in use count.
func (written marks) doubt(san uint64, inUse marks) (doubt int) {
	var buffer [8]byte
	played := marksOf(pgn.Token{Value: san}.AppendMove(buffer[:0]))
	if inUse.capture && written.capture != played.capture {
		doubt++
	}
	if inUse.check && written.check != played.check {
		doubt++
	}
	return doubt
}

func (algebraic) doubt(r *reading, g *Game) (doubt int) {
	var all []marks
	var inUse marks // a score sheet may leave out every x, or every +
	for i, t := range g.Tokens {
		if t.Kind != pgn.Move {
			continue
		}
		written := marksOf(g.TokenText(t))
		if r.correction.replaces(i) {
			written = r.correction.marks
		}
		inUse = marks{inUse.capture || written.capture, inUse.check || written.check}
		all = append(all, written)
	}
	for i, written := range all {
		doubt += written.doubt(r.sans[i], inUse)
	}
	return doubt
}
