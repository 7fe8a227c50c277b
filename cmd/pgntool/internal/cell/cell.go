// Package cell writes CSV cells whose text stays text in a spreadsheet.
package cell

import "bytes"

// AppendText appends text from the input as a cell. What a spreadsheet would run
// as a formula gets a leading apostrophe; a lone "-" and a number do not.
func AppendText(dst, text []byte) []byte { return AppendSeparated(dst, text, ',') }

// AppendSeparated is [AppendText] for cells that have another separator between them.
func AppendSeparated(dst, text []byte, separator byte) []byte {
	quoted := false
	for _, c := range []byte{separator, '"', '\r', '\n'} {
		quoted = quoted || bytes.IndexByte(text, c) >= 0
	}
	if quoted {
		dst = append(dst, '"')
	}
	if isFormula(text) {
		dst = append(dst, '\'')
	}
	if !quoted {
		return append(dst, text...)
	}
	for _, c := range text {
		dst = append(dst, c)
		if c == '"' {
			dst = append(dst, c)
		}
	}
	return append(dst, '"')
}

func isFormula(text []byte) bool {
	text = bytes.TrimLeft(text, " ")
	if len(text) == 0 || string(text) == "-" {
		return false
	}
	switch text[0] {
	case '=', '@', '\t', '\r':
		return true
	case '+', '-':
		whole, fraction, _ := bytes.Cut(text[1:], []byte("."))
		return len(whole)+len(fraction) == 0 || len(bytes.Trim(whole, "0123456789"))+len(bytes.Trim(fraction, "0123456789")) > 0
	}
	return false
}
