package source

import (
	"bytes"

	"github.com/pgntool/pgntool/pgn"
	"github.com/pgntool/pgntool/rules"
)

// record is a line of FEN or EPD, taken apart.
type record struct {
	line []byte
	// fields is those of a FEN, as far as the line has them.
	fields [][]byte
	// checks is the further field of Three-check, or nil.
	checks     []byte
	operations []operation
}

type operation struct {
	name, value []byte
	// isQuoted is set if the value is one string, which stands between its quotes.
	isQuoted bool
}

const (
	positionFields = 4
	fenFields      = 6
)

// read reports why the operations cannot be read, and where in the line.
func (r *record) read(line []byte) (fault pgn.Problem) {
	r.line, r.fields, r.operations = line, r.fields[:0], r.operations[:0]
	rest := line
	r.checks = nil
	for {
		word, after := cutWord(rest)
		if len(r.fields) >= positionFields && r.checks == nil && rules.IsCheckCount(word) {
			r.checks, rest = word, after
			continue
		}
		if len(word) == 0 || len(r.fields) == fenFields || len(r.fields) >= positionFields && !isCounter(word) {
			break
		}
		r.fields = append(r.fields, word)
		rest = after
	}
	for {
		rest = bytes.TrimLeft(rest, " \t;")
		if len(rest) == 0 || rest[0] == '#' {
			return fault
		}
		var op operation
		op.name, rest = cutWord(rest)
		fault.Message = checkName(op.name)
		if fault.Message == "" {
			rest, fault.Message = op.readValue(rest)
		}
		if fault.Message != "" {
			fault.Kind, fault.Offset = pgn.Syntax, r.offsetOf(op.name)
			return fault
		}
		r.operations = append(r.operations, op)
	}
}

// offsetOf is where a slice of the line starts.
func (r *record) offsetOf(slice []byte) int { return cap(r.line) - cap(slice) }

// value is that of the last operation with a name, or nil.
func (r *record) value(name string) (value []byte) {
	for _, op := range r.operations {
		if string(op.name) == name {
			value = op.value
		}
	}
	return value
}

func isBlank(c byte) bool { return c == ' ' || c == '\t' }

func skipBlanks(text []byte) []byte {
	for len(text) > 0 && isBlank(text[0]) {
		text = text[1:]
	}
	return text
}

func cutWord(text []byte) (word, rest []byte) {
	text = skipBlanks(text)
	end := 0
	for end < len(text) && !isBlank(text[end]) && text[end] != ';' {
		end++
	}
	return text[:end], text[end:]
}

func isCounter(word []byte) bool { return word[0]-'0' < 10 || word[0] == '-' }

func checkName(name []byte) (fault string) {
	for i, c := range name {
		if isLetter := c|0x20-'a' < 26; !isLetter && (i == 0 || c-'0' >= 10 && c != '_') {
			return `this is no operation, such as id "a"; or moves e2e4`
		}
	}
	if bytes.EqualFold(name, []byte("FEN")) || bytes.EqualFold(name, []byte("SetUp")) {
		return "an operation cannot have this name, since the line gives the position"
	}
	return ""
}

// readValue reads up to a semicolon outside any string.
func (op *operation) readValue(text []byte) (rest []byte, fault string) {
	text = skipBlanks(text)
	end, firstString := 0, 0
	for ; end < len(text) && text[end] != ';'; end++ {
		if text[end] != '"' || end > 0 && !isBlank(text[end-1]) {
			continue
		}
		size := stringSize(text[end:])
		if size == 0 {
			return nil, "a string in this operation has no closing quote"
		}
		if end == 0 {
			firstString = size
		}
		end += size - 1
	}
	op.value = bytes.TrimRight(text[:end], " \t")
	op.isQuoted = firstString > 0 && firstString == len(op.value)
	if op.isQuoted {
		op.value = op.value[1 : firstString-1]
	}
	return text[end:], ""
}

// stringSize is that of the quoted string that starts text, or 0 if it has no end.
func stringSize(text []byte) int {
	for i := 1; i < len(text); i++ {
		switch text[i] {
		case '\\':
			i++
		case '"':
			return i + 1
		}
	}
	return 0
}
