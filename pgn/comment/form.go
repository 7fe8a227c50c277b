package comment

import (
	"strings"

	"github.com/pgntool/pgntool/pgn/internal/lex"
	"github.com/pgntool/pgntool/rules"
)

// formReader reads the start of a comment by one of the forms that [producer.Producer] describes.
type formReader struct {
	Values
	rest  []byte
	mover rules.Color
	// These are of the game's dialect.
	unsignedScores, vagueMates bool
}

// mayStart spares prose the reading of forms. A value at the start of one is a number.
func mayStart(form string, c byte) bool {
	return form[0] == c || form[0] == '<' && isInNumber(c)
}

// read reports whether the text starts with a form, and takes its values.
func (r *formReader) read(form string) bool {
	for form != "" {
		size := 1
		switch {
		case form[0] == '<':
			size = strings.IndexByte(form, '>') + 1
			if !r.readValue(form[:size]) {
				return false
			}
		case len(r.rest) == 0:
			return false
		case form[0] == ' ' && r.rest[0] <= ' ':
			r.rest = trimStart(r.rest)
		case form[0] == r.rest[0]:
			r.rest = r.rest[1:]
		default:
			return false
		}
		form = form[size:]
	}
	return len(r.rest) == 0 || endsWord(r.rest[0])
}

func (r *formReader) readValue(name string) (ok bool) {
	text := r.rest
	number, rest := cutNumber(text)
	if name == "<pawns>" || name == "<signed>" || name == "<seconds>" {
		number, rest = cutDecimal(make([]byte, 0, 16), text)
	}
	r.rest = rest
	switch name {
	case "<pawns>":
		return isPawns(number) && r.takeScore(parseEngineScore(number))
	case "<signed>":
		return isPawns(number) && showsSign(number) && !r.unsignedScores && r.takeScore(parseEngineScore(number))
	case "<centipawns>":
		return r.takeScore(parseCentipawns(number))
	case "<depth>":
		r.Eval.Depth, ok = parseWhole(number)
	case "<seconds>":
		r.Spent, ok = parseTime(number, 1)
		r.Known |= Spent
	case "<milliseconds>":
		r.Spent, ok = parseTime(number, millisecond)
		r.Known |= Spent
	case "<nodes>":
		ok = r.takeNodes(number)
	case "<count>":
		_, ok = parseUnsigned(number)
	case "<word>":
		_, r.rest = lex.CutWhile(text, func(c byte) bool { return !endsWord(c) })
		return true
	case "<moves>":
		_, r.rest = lex.CutWhile(text, func(c byte) bool { return c <= ' ' || strings.IndexByte("abcdefgh12345678KQRBNOqrnx+#=-", c) >= 0 })
		return len(r.rest) < len(text)
	case "<rest>":
		r.rest = nil
		return true
	}
	return ok
}

func (r *formReader) takeNodes(number []byte) (isNumber bool) {
	nodes, isNumber := parseUnsigned(number)
	r.Nodes = int64(nodes)
	r.HasNodes = isNumber && float64(r.Nodes) == nodes
	return isNumber
}

// takeScore turns the mover's view into White's.
func (r *formReader) takeScore(eval Eval) bool {
	if eval.Kind == MateIn && r.vagueMates {
		eval = mating(eval.Value > 0)
	}
	r.Eval = eval.seenBy(r.mover)
	r.Known |= Evaluation
	return eval.Kind != NoEval
}
