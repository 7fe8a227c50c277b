package cell

// Unguard takes away the apostrophe that [AppendText] puts before a formula.
func Unguard(text string) string {
	if len(text) > 1 && text[0] == '\'' && isFormula([]byte(text[1:])) {
		return text[1:]
	}
	return text
}
