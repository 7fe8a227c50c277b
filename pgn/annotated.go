package pgn

import (
	"slices"

	"github.com/pgntool/pgntool/pgn/descriptive"
	"github.com/pgntool/pgntool/pgn/internal/lex"
	"github.com/pgntool/pgntool/rules"
)

// scanAnnotated is scanPlain for annotated games. Where that stops at a glyph, a parenthesis,
// a variation's first number or a move with one of these attached, it reads that and goes on.
// Like scanPlain it leaves all that is unusual to scanToken, with which it must agree.
func (s *Scanner) scanAnnotated(g *Transcript, text []byte, end int) int {
	text = text[:min(len(text), maxGameSize)]
	opening := s.nesting.opensVariation(g)
	for plain := !opening && !s.assumed.Numbers; ; {
		if plain {
			end = scanPlain(g, text, end)
		}
		if end >= len(text)-window {
			return end
		}
		i := end + plainGap(text[end:])
		w := lex.Load(text[i:])
		size := 0
		switch c := byte(w); {
		case c == '(':
			s.nesting.openVariation(g, i)
			size = 1
			opening = true
			if number := addPlainNumber(g, text, i+1); number > 0 {
				size += number
				opening = false
			}
		case c == ')':
			s.nesting.closeVariation(g, i)
			size = 1
			opening = s.nesting.opensVariation(g)
		case c == '$' || c == '!' || c == '?':
			size = addPlainGlyph(g, w, i)
			opening = opening && s.nesting.opensVariation(g)
		case c == '{':
			size = addPlainComment(g, text, i)
			opening = opening && s.nesting.opensVariation(g)
		case lex.IsDigit(c):
			if opening || s.assumed.Numbers {
				size = addPlainNumber(g, text, i)
			}
			opening = false
		default:
			size = addAnnotatedMove(g, w, i)
			if size == 0 && g.Signs.Described && s.nesting.bookForm != descriptive.EitherForm {
				size = s.addCompactMove(g, text, i)
			}
			opening = false
		}
		if size == 0 {
			return end
		}
		end = i + size
		plain = !opening && !s.assumed.Numbers && !isAttached[text[end]]
	}
}

// isAttached is what may follow a move without a space.
var isAttached = [256]bool{')': true, '!': true, '?': true}

// plainGap is the size of the one space or line end that starts text, or 0.
func plainGap(text []byte) int {
	switch {
	case !isPlainSpace(text[0]):
		return 0
	case text[0] == '\r' && text[1] == '\n':
		return 2
	}
	return 1
}

// addPlainComment adds the comment at an offset, if scanPlain would, and returns its size, or 0.
func addPlainComment(g *Transcript, text []byte, start int) int {
	count := len(g.Tokens)
	g.Tokens = slices.Grow(g.Tokens, 1)
	end, added := fillPlain(g.Tokens[count:count+1], text, start)
	g.Tokens = g.Tokens[:count+added]
	return end - start
}

// addPlainGlyph adds a glyph such as "$14" or "?!" that starts eight bytes, and returns its size, or 0.
func addPlainGlyph(g *Transcript, w uint64, start int) (size int) {
	var number uint64
	if byte(w) == '$' {
		number, size = plainNumber(w >> 8)
		if size == 0 {
			return 0
		}
		size++
	} else {
		for _, sign := range lex.Signs[:lex.StandardSigns] {
			if byte(w) == sign.Text[0] && (len(sign.Text) == 1 || byte(w>>8) == sign.Text[1]) {
				number, size = sign.Glyph, len(sign.Text)
				break
			}
		}
	}
	g.addToken(Glyph, start, start+size, number)
	return size
}

// plainNumber reads the number of up to three digits that starts w. Its size is 0 if there is none.
func plainNumber(w uint64) (number uint64, size int) {
	const mostDigits = 3
	for ; lex.IsDigit(byte(w)); w >>= 8 {
		if size == mostDigits {
			return 0, 0
		}
		number = 10*number + w&0xF
		size++
	}
	return number, size
}

// addPlainNumber adds a move number, if a word follows it, and returns its size, or 0.
func addPlainNumber(g *Transcript, text []byte, start int) int {
	number, digits := plainNumber(lex.Load(text[start:]))
	end := start + digits + 1
	if digits == 0 || text[start] == '0' || text[end-1] != '.' {
		return 0
	}
	ply := 2 * (number - 1)
	if text[end] == '.' && text[end+1] == '.' {
		end += 2
		ply++
	}
	next := end + plainGap(text[end:])
	if !lex.IsLetter(text[next]) && !lex.IsLetter(byte(asPlainLetters(lex.Load(text[next:])))) {
		return 0
	}
	g.addToken(Number, start, end, ply)
	return end - start
}

// addAnnotatedMove adds the move that starts eight bytes, whatever is attached to it, and returns its size, or 0.
func addAnnotatedMove(g *Transcript, w uint64, start int) int {
	plain := asPlainLetters(w)
	size := lex.FirstFlag(lex.FlagBelow(plain, '!'+1)|lex.FlagEqual(plain, ')')|lex.FlagEqual(plain, '?')) & 7
	after := byte(w >> (8 * size))
	isMove := lex.IsLetter(byte(plain)) && (isLettersAndRank(plain, size) || hasMoveShape(plain, size) || isPromotion(w, size))
	if !isMove || !isPlainSpace(after) && !isAttached[after] {
		return 0
	}
	g.addToken(Move, start, start+size, w&(1<<(8*size)-1))
	return size
}

// isPromotion reports whether the first size bytes of w are a pawn's move such as "e8=Q" or "dxc1=N+".
func isPromotion(w uint64, size int) bool {
	word := rules.PackedSAN(w & (1<<(8*size) - 1)).WithoutMark()
	if byte(word)-'a' < 8 && byte(word>>8) == 'x' {
		word >>= 16
	}
	file, rank, sign, piece := byte(word), byte(word>>8), byte(word>>16), word>>24
	return file-'a' < 8 && (rank == '1' || rank == '8') && sign == '=' && (piece == 'Q' || piece == 'R' || piece == 'B' || piece == 'N')
}
