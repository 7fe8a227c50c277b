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
	// letters has the target's letter for the first byte of a SAN, or 0 if the move is left to the slow path.
	letters *[256]rules.PackedSAN
}

// NewTranslator translates into a language, and perhaps the moves that are quoted in comments too.
func NewTranslator(to *pgn.Language, comments bool) Translator {
	t := Translator{newAlphabet(to), comments, new([256]rules.PackedSAN)}
	for _, c := range []byte("abcdefghNBRQKO") {
		t.letters[c] = rules.PackSAN(to.AppendSAN(nil, rules.PackedSAN(c)))
	}
	if t.to.writesGreekFiles { // more than the first letter changes
		clear(t.letters[:])
	}
	return t
}

// Append appends a text that is current, translated.
func (t Translator) Append(dst []byte, g *Original, result pgn.Result) []byte {
	letters, isAlgebraic := g.alphabet.notation.(algebraic)
	if !isAlgebraic {
		return appendBookGame(dst, g, result, t.to)
	}
	copied, sans := 0, g.spelt()
	for tokens := g.Tokens; len(tokens) > 0; tokens = tokens[1:] {
		var passed, moves int
		dst, copied, passed, moves = t.appendUsual(dst, g, copied, tokens, sans)
		tokens, sans = tokens[passed:], sans[moves:]
		if len(tokens) == 0 {
			break
		}
		token := tokens[0]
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

// appendUsual is the fast path, for moves that are canonical but for their first letter. It appends the text from
// an offset up to the last such letter in tokens, and returns the new offset and how many tokens and moves it has passed.
//
// Which piece moves cannot be predicted, so every move has its first letter replaced, a pawn's by itself.
func (t Translator) appendUsual(dst []byte, g *Original, copied int, tokens []pgn.Token, sans []rules.PackedSAN) (_ []byte, _, passed, moves int) {
	const usualGap = 32
	text, from := g.Text, g.alphabet
	for ; passed < len(tokens); passed++ {
		token := &tokens[passed]
		if token.Kind != pgn.Move {
			if token.Kind == pgn.Comment && t.comments {
				break
			}
			continue
		}
		san := sans[moves]
		letter := t.letters[byte(san)]
		lead, slot := leadOf(rules.PackedSAN(token.Value))
		written := &from.initials[slot]
		if letter == 0 || rules.PackedSAN(written.lead) != lead || written.swap(rules.PackedSAN(token.Value)) != san || promotes(san) {
			break
		}
		gap, size := token.Offset()-copied, len(dst)
		if gap <= usualGap && copied+usualGap <= len(text) && size+usualGap <= cap(dst) {
			*(*[usualGap]byte)(dst[size : size+usualGap]) = [usualGap]byte(text[copied : copied+usualGap])
			dst = dst[:size+gap]
		} else {
			dst = append(dst, text[copied:token.Offset()]...)
		}
		dst = letter.Append(dst)
		copied = token.Offset() + int(written.bits/8)
		moves++
	}
	return dst, copied, passed, moves
}

// appendTranslated appends a move in other letters, given its text and its packed SAN.
func (a algebraic) appendTranslated(dst []byte, to *alphabet, text []byte, san rules.PackedSAN) []byte {
	role := rules.Role(max(strings.IndexByte(englishLetters, byte(san)), int(rules.Pawn)))
	if byte(san) == 'O' {
		role = rules.King
	}
	if a.anglicise(rules.PackSAN(text)) == san {
		return to.language.AppendSAN(dst, san)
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
