package cell

import "bytes"

// Unguard takes away the apostrophe that [AppendText] puts before a formula.
func Unguard(text string) string {
	if len(text) > 1 && text[0] == '\'' && isFormula([]byte(text[1:])) {
		return text[1:]
	}
	return text
}

// AppendTabbed is [AppendText] for cells with tabs between them.
func AppendTabbed(dst, text []byte) []byte {
	if bytes.ContainsAny(text, "\"\t\r\n") {
		return AppendText(dst, text)
	}
	if isFormula(text) {
		dst = append(dst, '\'')
	}
	return append(dst, text...)
}
