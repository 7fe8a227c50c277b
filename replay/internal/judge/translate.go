package judge

import (
	"bytes"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/pgntool/pgntool/pgn"
	"github.com/pgntool/pgntool/rules"
)

// Translator swaps the piece letters in the text of games. It may be shared between goroutines.
type Translator struct {
	to       *alphabet
	comments bool
}

// NewTranslator translates into a language, and perhaps the moves that are quoted in comments too.
func NewTranslator(to *pgn.Language, comments bool) Translator {
	return Translator{newAlphabet(to), comments}
}

// Append appends a text that is current, translated.
func (t Translator) Append(dst []byte, g *Original, result pgn.Result) []byte {
	letters, isAlgebraic := g.alphabet.notation.(algebraic)
	if !isAlgebraic {
		return appendBookGame(dst, g, result, t.to)
	}
	copied, sans := 0, g.spelt()
	for _, token := range g.Tokens {
		if token.Kind != pgn.Move && (token.Kind != pgn.Comment || !t.comments || !token.IsInText()) {
			continue
		}
		dst = append(dst, g.Text[copied:token.Offset()]...)
		copied = token.End()
		if token.Kind == pgn.Move {
			dst = letters.appendTranslated(dst, t.to, g.TokenText(token), sans[0])
			sans = sans[1:]
		} else {
			dst = letters.appendComment(dst, t.to, g.TokenText(token))
		}
	}
	return append(dst, g.Text[copied:]...)
}

// appendTranslated appends a move in other letters, given its text and its packed SAN.
func (a algebraic) appendTranslated(dst []byte, to *alphabet, text []byte, san rules.PackedSAN) []byte {
	role := rules.Role(max(strings.IndexByte(englishLetters, byte(san)), int(rules.Pawn)))
	if byte(san) == 'O' {
		role = rules.King
	}
	// Most moves are canonical but for their first letter.
	if len(text) <= 8 && a.anglicise(rules.PackSAN(text)) == san {
		if to.writesGreekFiles {
			return to.language.AppendSAN(dst, san)
		}
		if role == rules.Pawn || byte(san) == 'O' {
			return append(dst, text...)
		}
		afterLetter := san.Len() - 1
		return append(append(dst, to.language.Letter(byte(san))...), text[len(text)-afterLetter:]...)
	}
	if text[0] == '@' && a.hasKnightP() && !to.hasKnightP() {
		dst = append(dst, 'P')
	}
	var spelt spelling
	meanings, _ := a.read(make([]meaning, 0, mostMeanings), &spelt, text)
	for _, meant := range meanings {
		if meant.san.Role == role || meant.san.Role == rules.NoRole {
			return to.appendSwapped(dst, &spelt, meant)
		}
	}
	return append(dst, text...)
}

// appendComment appends a comment, with the moves that it quotes in other letters.
func (a algebraic) appendComment(dst []byte, to *alphabet, text []byte) []byte {
	for len(text) > 0 {
		size := fieldSize(text)
		if isAddress(text[:size]) || isBoard(text[:size]) {
			dst = append(dst, text[:size]...)
		} else {
			dst = a.appendField(dst, to, text[:size])
		}
		text = text[size:]
		size = proseSize(text)
		dst = append(dst, text[:size]...)
		text = text[size:]
	}
	return dst
}

// appendField is appendComment for text that has no white space and no command.
func (a algebraic) appendField(dst []byte, to *alphabet, text []byte) []byte {
	for len(text) > 0 {
		size := quotedMoveSize(text)
		if size > 0 {
			dst = a.appendQuoted(dst, to, text[:size])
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
			// In "S:e4", "S@e4" and "e8=D" a mark joins two parts of one move.
			next, _ := utf8.DecodeRune(text[size+n:])
			if size == 0 || size > 6 || isNoLetter(next) {
				break
			}
			joins := r == '×' || (r == ':' || r == '@') && fileOf(next) != 0 && !unicode.IsUpper(next)
			promotes := r == '=' && isRank(text[size-1])
			if !joins && !promotes {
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
func (a algebraic) appendQuoted(dst []byte, to *alphabet, word []byte) []byte {
	var spelt spelling
	meanings, _ := a.read(make([]meaning, 0, mostMeanings), &spelt, word)
	if spelt.capitals || spelt.san.ToRank == 0 {
		return append(dst, word...)
	}
	lastRank := spelt.san.ToRank == 1 || spelt.san.ToRank == 8
	for _, meant := range meanings {
		if !meant.loose && (meant.san.Promotion == rules.NoRole || meant.san.Role == rules.Pawn && lastRank) {
			return to.appendSwapped(dst, &spelt, meant)
		}
	}
	return append(dst, word...)
}
