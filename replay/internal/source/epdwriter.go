package source

import (
	"bytes"
	"cmp"

	"github.com/pgntool/pgntool/pgn"
	"github.com/pgntool/pgntool/rules"
)

// epdWriter writes lines of FEN or EPD as PGN.
type epdWriter struct {
	record
	// text has the game from start on, and trail leads from there back to the line.
	text  []byte
	start int
	trail trail
}

// append gives a line that cannot be taken apart to the FEN tag whole, so that none of it is lost.
func (w *epdWriter) append(dst, line []byte, isCut bool) ([]byte, pgn.Problem) {
	w.text, w.start, w.trail = dst, len(dst), append(w.trail[:0], mark{})
	fault := w.read(line)
	if isCut {
		fault = pgn.Problem{Kind: pgn.Syntax, Offset: len(line), Message: "the input stops in this line"}
	}
	w.write("[SetUp \"1\"]\n")
	w.point(line)
	w.write(`[FEN "`)
	if fault.Message == "" {
		variant := w.variantOf(w.writeFEN())
		w.write("\"]\n")
		if variant != rules.Standard {
			w.write(`[Variant "`)
			w.write(variant.Title())
			w.write("\"]\n")
		}
		w.writeOperations()
		return w.text, fault
	}
	w.writeEscaped(line)
	w.write("\"]\n\n")
	if w.hasBoard() || isCut {
		w.point(line[fault.Offset:])
		fault.Offset = len(w.text) - w.start
	} else {
		fault = pgn.Problem{Kind: pgn.BadFEN, Message: "the line does not start with a position"}
	}
	w.write("*")
	return w.text, fault
}

func (w *epdWriter) hasBoard() bool {
	return len(w.fields) > 0 && bytes.IndexByte(w.fields[0], '/') >= 0
}

func (w *epdWriter) write(text string) { w.text = append(w.text, text...) }

// point says that what is written next comes from this slice of the line.
func (w *epdWriter) point(slice []byte) { w.trail.add(len(w.text)-w.start, w.offsetOf(slice)) }

func (w *epdWriter) writeEscaped(value []byte) {
	if bytes.IndexByte(value, '"') < 0 && bytes.IndexByte(value, '\\') < 0 {
		w.text = append(w.text, value...)
		return
	}
	w.text = pgn.AppendEscaped(w.text, value)
}

func (w *epdWriter) writeFEN() (written []byte) {
	start := len(w.text)
	for i, field := range w.fields {
		if i > 0 {
			w.write(" ")
		}
		w.writeEscaped(field)
	}
	if len(w.fields) == positionFields {
		w.writeCounter("hmvc", "0")
		w.writeCounter("fmvn", "1")
	}
	if w.checks != nil {
		w.write(" ")
		w.writeEscaped(w.checks)
	}
	return w.text[start:]
}

// variantOf is what the line's own FEN shows, since a line has no tag to say so. It is Standard if an operation does.
func (w *epdWriter) variantOf(fen []byte) rules.Variant {
	switch {
	case len(w.fields) == 0 || w.value("Variant") != nil:
		return rules.Standard
	case w.checks != nil:
		return rules.ThreeCheck
	case rules.VariantShownBy(w.fields[0]) == rules.Crazyhouse:
		return rules.Crazyhouse
	case w.needsChess960(fen):
		return rules.Chess960
	}
	return rules.Standard
}

// needsChess960 reports whether the position has all its castling rights in Chess960 alone.
func (w *epdWriter) needsChess960(fen []byte) bool {
	const rightsField = 2
	if len(w.fields) <= rightsField || string(w.fields[rightsField]) == "-" {
		return false
	}
	var p rules.Position
	repaired, err := p.SetFEN(fen, rules.ByRights)
	return err == nil && !repaired && p.IsChess960()
}

func (w *epdWriter) writeCounter(operation, usual string) {
	w.write(" ")
	if value := w.value(operation); len(value) > 0 {
		w.writeEscaped(value)
	} else {
		w.write(usual)
	}
}

const movesOperation = "moves"

func (w *epdWriter) writeOperations() {
	for _, op := range w.operations {
		if string(op.name) != movesOperation {
			w.writeTag(op)
		}
	}
	for _, op := range w.operations {
		if string(op.name) == movesOperation && len(op.value) > 0 {
			w.write("\n")
			w.point(op.value)
			w.text = append(w.text, op.value...)
		}
	}
	moves := w.value(movesOperation)
	switch {
	case len(moves) == 0:
		w.write("\n")
	case endsInResult(moves):
		return
	default:
		w.write(" ")
	}
	w.write(cmp.Or(pgn.ParseResult(w.value("Result")), pgn.Unfinished).String())
}

func (w *epdWriter) writeTag(op operation) {
	w.point(op.name)
	w.write("[")
	w.text = append(w.text, op.name...)
	w.write(` "`)
	if op.isQuoted { // EPD escapes as PGN does
		w.text = append(w.text, op.value...)
	} else {
		w.writeEscaped(op.value)
	}
	w.write("\"]\n")
}
