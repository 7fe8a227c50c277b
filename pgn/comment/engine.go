package comment

import (
	"bytes"
	"strings"

	"github.com/pgntool/pgntool/pgn/internal/lex"
	"github.com/pgntool/pgntool/pgn/producer"
	"github.com/pgntool/pgntool/rules"
)

// readEngine reads what a match between engines wrote at the start of a comment, and returns
// its size, or 0. Of the forms that fit, the one that leaves the least counts.
func readEngine(comment []byte, mover rules.Color, d *Dialect) (_ Values, size int) {
	// Commands that another program added are no part of it.
	whole, _, _ := bytes.Cut(comment, []byte("[%"))
	text := trimStart(whole)
	if len(text) == 0 {
		return Values{}, 0
	}
	blank := formReader{rest: text, mover: mover, unsignedScores: d.UnsignedScores, vagueMates: d.Producer.Has(producer.VagueMates)}
	furthest := blank
	isWhole := furthest.tryForms(&blank, d.Producer.OwnForms) || furthest.tryForms(&blank, d.Producer.Forms)
	for i := 0; !isWhole && i < len(producer.All); i++ {
		isWhole = furthest.tryForms(&blank, producer.All[i].Forms)
	}
	if len(furthest.rest) == len(text) {
		return Values{}, 0
	}
	return furthest.Values, len(whole) - len(furthest.rest)
}

// tryForms makes r any reading from a blank one that gets further, and reports whether nothing is left.
func (r *formReader) tryForms(blank *formReader, forms []string) bool {
	for _, form := range forms {
		if !mayStart(form, blank.rest[0]) {
			continue
		}
		if trial := *blank; trial.read(form) && trial.readTail(form) && len(trial.rest) < len(r.rest) {
			*r = trial
			r.IsBook = form == producer.BookForm
		}
		if len(r.rest) == 0 {
			return true
		}
	}
	return false
}

// readTail reads the pairs and verdicts after a form, and reports whether what is left may follow it.
// Prose may follow only a score, and not directly after a bare time, as in "+0.31/18 3 pawns up".
func (r *formReader) readTail(form string) bool {
	isSetOff := len(r.rest) > 0 && r.rest[0] > ' '
	if isSetOff {
		r.rest = r.rest[1:]
	}
	r.rest = trimStart(r.rest)
	before := len(r.rest)
	for len(r.rest) > 0 {
		item, after, _ := bytes.Cut(r.rest, []byte(","))
		if item = bytes.TrimSpace(item); !r.readPair(item) && !isVerdict(item) {
			break
		}
		r.rest = trimStart(after)
	}
	if before == 0 || len(r.rest) < before {
		return true
	}
	return r.Known&Evaluation != 0 && (isSetOff || !strings.HasSuffix(strings.TrimSuffix(form, " <nodes>"), "<seconds>"))
}

// readPair reads an item such as "wv=0.31", and reports whether it has that form.
func (r *formReader) readPair(item []byte) bool {
	key, value, isPair := bytes.Cut(item, []byte("="))
	var ok bool
	switch string(key) {
	case "d":
		r.Eval.Depth, _ = parseWhole(value)
	case "n":
		r.takeNodes(value)
	case "mt":
		r.Spent, ok = parseTime(value, millisecond)
		r.record(Spent, ok)
	case "tl":
		r.Clock, ok = parseTime(value, millisecond)
		r.record(Clock, ok)
	case "wv":
		eval := parseWhitesView(value, r.mover)
		r.Eval.Kind = eval.Kind
		r.Eval.Value = eval.Value
		r.record(Evaluation, eval.Kind != NoEval)
	}
	return isPair && len(key) > 0 && isKey(key) || len(item) == 0
}

// isKey is true of "R50", and false of the "e8" of a promotion.
func isKey(key []byte) bool {
	_, rest := lex.CutWhile(key, func(c byte) bool { return c > ' ' })
	return len(rest) == 0 && key[len(key)-1] != '1' && key[len(key)-1] != '8'
}

// looksLikeEngine reports whether a comment has a score such as "+0.31/18" anywhere, or starts with one such as "+0.31".
func looksLikeEngine(text []byte) bool {
	buffer := make([]byte, 0, 16)
	score, rest := cutDecimal(buffer, trimStart(text))
	if hasSign(score) && isPawns(score) && (len(rest) == 0 || endsWord(rest[0])) {
		return true
	}
	for {
		before, after, found := bytes.Cut(text, []byte("/"))
		if !found {
			return false
		}
		start := startOfNumber(before)
		if isScore(before[start:]) {
			return true
		}
		if start > 0 && before[start-1] == ',' {
			if score, _ := cutDecimal(buffer, before[startOfNumber(before[:start-1]):]); isScore(score) {
				return true
			}
		}
		text = after
	}
}

func isScore(number []byte) bool { return isPawns(number) && parseEngineScore(number).Kind != NoEval }

// startOfNumber is where the number starts that text ends with.
func startOfNumber(text []byte) int {
	start := len(text)
	for start > 0 && isInNumber(text[start-1]) {
		start--
	}
	return start
}
