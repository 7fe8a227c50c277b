package query

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

type tokenKind uint8

const (
	endToken tokenKind = iota
	nameToken
	numberToken
	textToken
	squaresToken
	signToken
)

type token struct {
	kind tokenKind
	// text is without the quotes or brackets.
	text string
	at   int
}

// is reports whether the token is this sign, or this word in any case.
func (t token) is(text string) bool {
	return (t.kind == nameToken || t.kind == signToken) && strings.EqualFold(t.text, text)
}

// Longer signs stand before those that they start with.
var signs = strings.Fields("== != <> <= >= !~ = < > ~ & | * / % + - ( ) ,")

// otherSigns are those of other languages, with what to write for them.
var otherSigns = [][2]string{{"&&", "and"}, {"||", "or"}, {"=>", ">="}, {"=<", "<="}, {"=~", "~"}, {"≥", ">="}, {"≤", "<="}, {"≠", "!="}}

func tokenize(text string) (tokens []token) {
	for at := skipBlanks(text, 0); at < len(text); {
		t, end := readToken(text, at)
		tokens = append(tokens, t)
		at = skipBlanks(text, end)
	}
	return append(tokens, token{kind: endToken, at: len(strings.TrimRightFunc(text, unicode.IsSpace))})
}

// skipBlanks skips comments too.
func skipBlanks(text string, at int) int {
	at = skipWhile(text, at, unicode.IsSpace)
	for strings.HasPrefix(text[at:], "#") {
		at = skipWhile(text, at, func(c rune) bool { return c != '\n' && c != '\r' })
		at = skipWhile(text, at, unicode.IsSpace)
	}
	return at
}

func skipWhile(text string, at int, skips func(rune) bool) int {
	return len(text) - len(strings.TrimLeftFunc(text[at:], skips))
}

func isInWord(c rune) bool { return unicode.IsLetter(c) || unicode.IsDigit(c) || c == '_' || c == '.' }

func readToken(text string, at int) (t token, end int) {
	c, _ := utf8.DecodeRuneInString(text[at:])
	switch {
	case c == '\'' || c == '"':
		return readText(text, at)
	case c == '[':
		squares, _, closed := strings.Cut(text[at+1:], "]")
		if !closed {
			fail(at, "this [ is never closed")
		}
		return token{squaresToken, squares, at}, at + len(squares) + 2
	case isInWord(c):
		end = skipWhile(text, at, isInWord)
		if c == '.' || unicode.IsDigit(c) {
			return token{numberToken, text[at:end], at}, end
		}
		return token{nameToken, text[at:end], at}, end
	case strings.ContainsRune("‘’“”„«»`´", c):
		fail(at, `write text between straight quotes: ' or "`)
	}
	return readSign(text, at)
}

// readText reads text in quotes, in which a doubled quote stands for one.
func readText(text string, at int) (t token, end int) {
	quote := text[at : at+1]
	for end = at; strings.HasPrefix(text[end:], quote); {
		length := strings.Index(text[end+1:], quote)
		if length < 0 {
			fail(at, "this quote is never closed")
		}
		end += length + 2
	}
	return token{textToken, strings.ReplaceAll(text[at+1:end-1], quote+quote, quote), at}, end
}

func readSign(text string, at int) (t token, end int) {
	for _, other := range otherSigns {
		if strings.HasPrefix(text[at:], other[0]) {
			fail(at, "write %s for %s", other[1], other[0])
		}
	}
	for _, sign := range signs {
		if strings.HasPrefix(text[at:], sign) {
			return token{signToken, sign, at}, at + len(sign)
		}
	}
	c, _ := utf8.DecodeRuneInString(text[at:])
	if c == '!' {
		fail(at, "write not for !")
	}
	fail(at, "%q has no meaning here; text goes between quotes", c)
	return token{}, 0
}
