package replay

import (
	"bytes"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/pgntool/pgntool/pgn"
	"github.com/pgntool/pgntool/rules"
)

// Translator rewrites accepted games in another language's piece letters, and
// changes no other byte. It may be shared between goroutines.
type Translator struct {
	to       *alphabet
	comments bool
}

// NewTranslator translates into a language. With comments it also swaps the letters
// of moves that are quoted in comments.
func NewTranslator(to *pgn.Language, comments bool) *Translator {
	return &Translator{newAlphabet(to), comments}
}

// Append appends g.Text translated. The game must have been replayed with its
// variations, and without salvage.
func (t *Translator) Append(dst []byte, g *Game) []byte {
	copied := 0
	for _, token := range g.Tokens {
		text := g.TokenText(token)
		if token.Offset() < copied || token.Kind != pgn.Move && (token.Kind != pgn.Comment || !t.comments) {
			continue
		}
		dst = append(dst, g.Text[copied:token.Offset()]...)
		if copied = token.Offset() + len(text); token.Kind == pgn.Move {
			dst = t.appendMove(dst, g.alphabet, text, token.Value)
		} else {
			dst = t.appendComment(dst, g.alphabet, text)
		}
	}
	return append(dst, g.Text[copied:]...)
}

func (t *Translator) appendMove(dst []byte, from *alphabet, text []byte, san uint64) []byte {
	role := rules.Role(max(strings.IndexByte(englishLetters, byte(san)), int(rules.Pawn)))
	if byte(san) == 'O' {
		role = rules.King
	}
	// Most moves are canonical but for their first letter.
	if len(text) <= 8 && from.anglicise(pack(text)) == san {
		if role == rules.Pawn || byte(san) == 'O' {
			return append(dst, text...)
		}
		return append(append(dst, t.to.language.Letter(byte(san))...), text[1:]...)
	}
	spelt, _ := splitMove(text)
	var buffer [3]meaning
	for _, meant := range from.meanings(buffer[:0], &spelt) {
		if meant.san.Role == role || meant.san.Role == rules.NoRole {
			return t.to.appendSwapped(dst, &spelt, meant)
		}
	}
	return append(dst, text...)
}

func (t *Translator) appendComment(dst []byte, from *alphabet, text []byte) []byte {
	for len(text) > 0 {
		size := quotedMoveSize(text)
		if size > 0 {
			dst = t.appendQuoted(dst, from, text[:size])
		} else {
			size = proseSize(text)
			dst = append(dst, text[:size]...)
		}
		text = text[size:]
	}
	return dst
}

// quotedMoveSize is the size of the word that starts text, if that starts with a letter.
func quotedMoveSize(text []byte) (size int) {
	for size < len(text) {
		r, n := utf8.DecodeRune(text[size:])
		if isNoLetter(r) && (size == 0 || !unicode.IsDigit(r) && r != '_') {
			// In "S:e4" and "e8=D" a mark joins two parts of one move.
			next, _ := utf8.DecodeRune(text[size+n:])
			joins := size > 0 && size <= 6 && !isNoLetter(next) && (r == ':' && fileOf(next) != 0 && !unicode.IsUpper(next) || r == '×' || r == '=' && isRank(text[size-1]))
			if !joins {
				break
			}
		}
		size += n
	}
	return size
}

// proseSize is the size of the [%…] command or the character that starts text.
func proseSize(text []byte) int {
	if bytes.HasPrefix(text, []byte("[%")) {
		if end := bytes.IndexAny(text[1:], "[]"); end >= 0 && text[1+end] == ']' {
			return end + 2
		}
	}
	_, size := utf8.DecodeRune(text)
	return size
}

// appendQuoted swaps a word's letters only if it is a move in proper spelling.
func (t *Translator) appendQuoted(dst []byte, from *alphabet, word []byte) []byte {
	if spelt, ok := splitMove(word); ok && !spelt.capitals && spelt.san.ToRank != 0 {
		var buffer [3]meaning
		for _, meant := range from.meanings(buffer[:0], &spelt) {
			lastRank := spelt.san.ToRank == 1 || spelt.san.ToRank == 8
			if !meant.loose && (meant.san.Promotion == rules.NoRole || meant.san.Role == rules.Pawn && lastRank) {
				return t.to.appendSwapped(dst, &spelt, meant)
			}
		}
	}
	return append(dst, word...)
}
