package pgn

// A byte is dull if no run of such bytes can end a game or hide its end.
var isDull = func() (table [256]bool) {
	for c := range table {
		table[c] = isNameByte[c] || c == ' ' || c == '\n' || c == '\r' || c == '.' || c == '+' || c == '#' || c == '='
	}
	return table
}()

// skipPlain passes over moves, numbers and simple comments without making tokens.
// It returns the end of a word or comment, from which scanToken can go on.
func skipPlain(text []byte, from int) int {
	i := from + skipDull(text[from:])
	// A result such as "1 - 0" starts up to two words before its first telling byte.
	for range 2 {
		for i > from && text[i-1] > ' ' && text[i-1] != '}' {
			i--
		}
		for i > from && text[i-1] <= ' ' {
			i--
		}
	}
	return i
}

// skipDullGeneric is the length of the start of text that has only dull bytes
// outside comments, and no brace or quote inside them.
func skipDullGeneric(text []byte) int {
	for i := 0; i < len(text); i++ {
		if isDull[text[i]] || text[i] == '-' && at(text, i-1) == 'O' {
			continue
		}
		if text[i] != '{' {
			return i
		}
		end := i + 1
		for end < len(text) && text[end] != '}' && text[end] != '{' && text[end] != '"' {
			end++
		}
		if at(text, end) != '}' {
			return i
		}
		i = end
	}
	return len(text)
}

func skipDull(text []byte) int { return skipDullGeneric(text) }
