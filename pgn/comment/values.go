package comment

import (
	"time"

	"github.com/pgntool/pgntool/pgn/producer"
	"github.com/pgntool/pgntool/rules"
)

// Values is what the comments of one move say. The zero Values has read none.
type Values struct {
	// Clock is the time that the mover has left, and Spent the time that the move took.
	Clock, Spent time.Duration
	Eval         Eval
	// Nodes is how many positions an engine searched, if it HasNodes.
	Nodes    int64
	HasNodes bool
	// IsBook is set for a move from the opening book of a match between engines.
	IsBook bool
	// Known is those of [Clock], [Spent] and [Evaluation] whose values were read.
	Known Kind

	failed Kind
}

// Read takes in a comment on a move of the mover's. The first readable value of each kind counts.
func (v *Values) Read(text []byte, mover rules.Color, d *Dialect) {
	commanded := 0
	for c := nextCommand(text, 0); c.kind != 0; c = nextCommand(text, c.end) {
		v.take(c, mover, d)
		commanded += c.end - c.start + 1
	}
	if commanded+1 >= len(text) {
		return // nothing but commands and the spaces around them
	}
	if engine, size := readEngine(text, mover, d); size > 0 {
		v.add(&engine)
	} else if v.Known&Evaluation == 0 && looksLikeEngine(text) {
		v.failed |= Evaluation
	}
}

// IsEngines reports whether a comment has a score or a time in a form of a match between engines.
func (d *Dialect) IsEngines(text []byte) bool {
	v, _ := readEngine(text, rules.White, d)
	return v.Known != 0
}

// Unreadable is the kinds that were written, but in no form that can be read.
func (v *Values) Unreadable() Kind { return v.failed &^ v.Known }

// AppendRest takes in a comment's commands, and appends its words, each after one space.
// It leaves out the [%clk] and [%eval] commands that gave v a number.
func (v *Values) AppendRest(dst, text []byte, d *Dialect) []byte {
	copied := 0
	for c := nextCommand(text, 0); c.kind != 0; c = nextCommand(text, c.end) {
		if v.take(c, rules.White, d) && (c.kind == Clock || c.kind == Evaluation && v.Eval.Kind != Mating) {
			dst = appendWords(dst, text[copied:c.start])
			copied = c.end
		}
	}
	return appendWords(dst, text[copied:])
}

// take reads a command, and reports whether it gave a value.
func (v *Values) take(c command, mover rules.Color, d *Dialect) (ok bool) {
	if v.Known&c.kind != 0 {
		return false
	}
	switch c.kind {
	case Clock:
		v.Clock, ok = parseClock(c.argument)
		ok = ok && !d.FalseClocks
	case Spent:
		v.Spent, ok = parseTime(c.argument, c.unit)
		ok = ok && (c.unit != tenth || !d.FalseClocks)
	case Evaluation:
		v.Eval, ok = parseEval(c.argument)
		if d.Producer.Has(producer.EngineCommands) {
			v.Eval = v.Eval.afterMove().seenBy(mover)
		}
	default:
		return false
	}
	v.record(c.kind, ok)
	return ok
}

func (v *Values) record(kind Kind, readable bool) {
	if readable {
		v.Known |= kind
	} else {
		v.failed |= kind
	}
}

// add takes the values that v lacks.
func (v *Values) add(other *Values) {
	if v.Known&Clock == 0 {
		v.Clock = other.Clock
	}
	if v.Known&Spent == 0 {
		v.Spent = other.Spent
	}
	if v.Known&Evaluation == 0 {
		v.Eval = other.Eval
	}
	if !v.HasNodes {
		v.Nodes, v.HasNodes = other.Nodes, other.HasNodes
	}
	v.IsBook = v.IsBook || other.IsBook
	v.Known |= other.Known
	v.failed |= other.failed
}
