// Package cell writes CSV cells whose text stays text in a spreadsheet.
package cell

import "bytes"

// AppendText appends text from the input as a cell. What a spreadsheet would run
// as a formula gets a leading apostrophe; a lone "-" and a number do not.
func AppendText(dst, text []byte) []byte {
	quoted := bytes.ContainsAny(text, "\",\r\n")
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
		if dst = append(dst, c); c == '"' {
			dst = append(dst, c)
		}
	}
	return append(dst, '"')
}

func isFormula(text []byte) bool {
	if text = bytes.TrimLeft(text, " "); len(text) == 0 || string(text) == "-" {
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
