package lex

import "unicode"

// IsNullMove reports whether a word is one of the ways to write a pass.
func IsNullMove(word []byte) bool {
	return string(word) == "--" || string(word) == "---" || string(word) == "Z0" || string(word) == "<>"
}

// IsTwoFiles reports whether a word is a pawn's capture without a rank, such as "ed" or "exd".
func IsTwoFiles(word []byte) bool {
	marked := len(word) == 3 && (word[1] == 'x' || word[1] == ':')
	return (len(word) == 2 || marked) && word[0]-'a' < 8 && word[len(word)-1]-'a' < 8
}

// LooksLikeMove judges a word by its shape, which is the same in every language:
// a piece, an origin and a capture mark or else an "@", a square, a promotion and a check mark.
func LooksLikeMove(word []byte) bool {
	var buffer [16]byte
	shape := buffer[:0]
	for i := 0; i < len(word); {
		r, size := Closed(word).RuneAt(i)
		i += size
		if len(shape) == len(buffer) {
			return false
		}
		if r != '(' && r != ')' && !IsAccent(r) {
			shape = append(shape, shapeOf(r))
		}
	}
	take := func(classes string) bool {
		for i := range len(classes) {
			if n := len(shape); n > 0 && shape[n-1] == classes[i] {
				shape = shape[:n-1]
				return true
			}
		}
		return false
	}
	take("+x")
	take("+")
	if s := string(shape); s == "OxO" || s == "OxOxO" {
		return true
	}
	if n := len(shape); n > 2 && take("LfO") {
		take("=")
	}
	if !take("1") || !take("f") {
		return false
	}
	if !take("@") {
		take("x")
		take("1")
		take("f")
	}
	return len(shape) == 0 || take("LfO") && (len(shape) == 0 || len(shape) == 1 && take("LfO"))
}

func shapeOf(r rune) byte {
	switch lower := unicode.ToLower(r); {
	case lower >= 'a' && lower <= 'h' || lower >= 'α' && lower <= 'θ' || lower == 'а' || lower == 'с' || lower == 'е' || lower == 'é' || lower == 'ç':
		return 'f'
	case r >= '1' && r <= '8':
		return '1'
	case lower == 'x' || r == ':' || r == '-' || r == '×' || r == 'х' || r == 'χ':
		return 'x'
	case r == '+' || r == '#':
		return '+'
	case r == '=' || r == '@':
		return byte(r)
	case lower == 'o' || r == '0':
		return 'O'
	case unicode.IsLetter(r) || r >= '♔' && r <= '♟' || r >= '¢' && r <= '¦': // the last are figurines in ChessBase's font
		return 'L'
	}
	return '?'
}
