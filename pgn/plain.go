package pgn

import (
	"bytes"
	"math/bits"
	"slices"
	"unicode/utf8"

	"github.com/pgntool/pgntool/pgn/internal/lex"
)

// window is the furthest that one step of scanPlain looks ahead.
const window = 80

// scanPlain reads the movetext that dumps consist of: numbers, moves, glyphs and
// comments between plain spaces. It returns the end of the last of them, and leaves
// all else to scanToken, with which it must agree. It stops at a "1." that may start a game.
//
// Its speed is set by how soon each token's end is known, so finding the end is kept
// short, and what is only checked happens beside that, in predictable branches.
func scanPlain(g *Transcript, text []byte, end int) int {
	text = text[:min(len(text), maxGameSize)]
	for full := true; full; full = len(g.Tokens) == cap(g.Tokens) {
		if cap(g.Tokens)-len(g.Tokens) < fewTokens {
			g.growTokens(end, len(text))
		}
		var count int
		end, count = fillPlain(g.Tokens[len(g.Tokens):cap(g.Tokens)], text, end)
		g.Tokens = g.Tokens[:len(g.Tokens)+count]
	}
	return end
}

// fewTokens is more than scanAnnotated mostly adds before it calls scanPlain again.
const fewTokens = 8

// growTokens makes room for more tokens, when those of text up to an offset have been read. A huge game gets at once
// what the rest of the text will need, since each step of growing would leave a copy for the garbage collector.
func (g *Transcript) growTokens(offset, textSize int) {
	const huge = 1 << 16
	count := len(g.Tokens)
	if count < huge {
		g.Tokens = slices.Grow(g.Tokens, fewTokens)
		return
	}
	expected := int(int64(count) * int64(textSize) / int64(offset))
	g.Tokens = append(make([]Token, 0, max(expected+expected/32, count+count/4)), g.Tokens...)
}

// fillPlainGeneric is scanPlain for as long as tokens has room. It also returns how many it made.
func fillPlainGeneric(tokens []Token, text []byte, end int) (_, n int) {
	i := end
scan:
	for i >= 0 && i < len(text)-window && uint(n) < uint(len(tokens)) {
		ahead := (*[window]byte)(text[i : i+window])
		w := lex.Load(ahead[:])
		switch c := byte(w); {
		case lex.IsLetter(c) || c >= utf8.RuneSelf:
			plain := w
			if c >= utf8.RuneSelf {
				plain = asPlainLetters(w)
			}
			size := lex.FirstFlag(lex.FlagBelow(plain, ' '+1)) & 7
			if !isLettersAndRank(plain, size) && !hasMoveShape(plain, size) || !isPlainSpace(ahead[size]) {
				break scan
			}
			tokens[n] = Token{Kind: Move, Value: w & (1<<(8*size) - 1), start: uint32(i), size: uint16(size)}
			n++
			end = i + size
			i = end + 1
		case c-'1' < 9:
			size := 2
			if byte(w>>8) != '.' {
				if size = 3; !lex.IsDigit(byte(w >> 8)) {
					break scan
				} else if byte(w>>16) != '.' {
					if size = 4; !lex.IsDigit(byte(w>>16)) || byte(w>>24) != '.' {
						break scan
					}
				}
			}
			if ahead[size] == '.' && ahead[size+1] == '.' {
				size += 2
			}
			end = i + size
			if i = end; ahead[size] == ' ' {
				i++
			}
		case c == '{':
			size := 0
			flags := flagCommentEnd(lex.Load(ahead[1:]))
			for ; flags == 0 && size < window-24; flags = flagCommentEnd(lex.Load(ahead[size+1:])) {
				size += 8
			}
			if size += lex.FirstFlag(flags); ahead[size+1] != '}' {
				if size = plainCommentEnd(text[:len(text)-window], i+1+size) - (i + 1); size < 0 {
					break scan
				}
			}
			tokens[n] = Token{Kind: Comment, Value: uint64(size), start: uint32(i + 1)}
			n++
			end = i + size + 2
			if i = end; text[end] == ' ' {
				i++
			}
		case c == '$':
			number, digits := plainNumber(w >> 8)
			if digits == 0 {
				break scan
			}
			tokens[n] = Token{Kind: Glyph, Value: number, start: uint32(i), size: uint16(1 + digits)}
			n++
			end = i + 1 + digits
			if i = end; text[end] == ' ' {
				i++
			}
		case isPlainSpace(c) && uint16(w>>8) != firstNumber:
			i++
		default:
			break scan
		}
	}
	return end, n
}

// plainCommentEnd is the closing brace of a comment that goes on at an offset. It is -1 if there is none, or
// if the comment has an inner brace or may hold an anchor. It searches in steps, so as not to go far in vain.
func plainCommentEnd(text []byte, from int) int {
	const step, anchorEnd = 1024, `t "`
	for ; from < len(text); from += step {
		part := text[from:min(from+step, len(text))]
		size := bytes.IndexByte(part, '}')
		if size >= 0 {
			part = part[:size]
		}
		mayHoldAnchor := bytes.IndexByte(part, '"') >= 0 && bytes.Contains(text[max(from-len(anchorEnd), 0):from+len(part)], []byte(anchorEnd))
		if mayHoldAnchor || bytes.IndexByte(part, '{') >= 0 {
			break
		}
		if size >= 0 {
			return from + size
		}
	}
	return -1
}

// asPlainLetters turns the figurine or the one or two Cyrillic letters that may start w into Latin letters.
func asPlainLetters(w uint64) uint64 {
	var lead uint64
	switch {
	case w&0xC0FFFF == 0x8099E2:
		lead = 0xFFFFFF
	case w&0xC0FEC0FE == 0x80D080D0:
		lead = 0xFFFFFFFF
	case w&0xC0FE == 0x80D0:
		lead = 0xFFFF
	}
	return w&^lead | lead&(lex.EachByte*'A')
}

// isPlainMove reports whether scanPlain would take a word of Latin letters for a move.
func isPlainMove(word []byte) bool {
	var padded [8]byte
	size := copy(padded[:], word)
	w := lex.Load(padded[:])
	return size < len(padded) && lex.IsLetter(padded[0]) && hasMoveTail(w, size, flagMoveEnd(w))
}

// isLettersAndRank is a quick test for most of what [hasMoveShape] accepts: letters, a rank, and perhaps + or #.
func isLettersAndRank(w uint64, size int) bool {
	small := w | lex.EachByte*0x20
	others := ((small - lex.EachByte*'a') | (small + lex.EachByte*(0x7F-'z')) | w) & lex.TopBits
	return isRankAndMark(w & (1<<(8*size&63) - 1) >> (bits.TrailingZeros64(others) & 56))
}

// hasMoveShape reports whether the first size bytes of w, which start with a letter, are shaped like a move.
func hasMoveShape(w uint64, size int) bool {
	return hasMoveTail(w, size, flagMoveEnd(w)) || isDashedMove(w, size)
}

// hasMoveTail reports whether the first size bytes of w end like a move. ends is flagMoveEnd(w).
func hasMoveTail(w uint64, size int, ends uint64) bool {
	word := w & (1<<(8*size) - 1)
	fromLastPlain := word >> ((8*lex.FirstFlag(ends) - 8) & 63)
	return isRankAndMark(fromLastPlain) || word == shortCastling || word == longCastling
}

// isRankAndMark reports whether a word is a rank and perhaps + or #, which differ in one bit.
func isRankAndMark(word uint64) bool {
	rest := (word&^0x0800 - '1') &^ 7
	return rest*(rest-'#'<<8) == 0
}

// isDashedMove is hasMoveTail for a move such as "Ng1-f3", which has a dash between a square and a file.
func isDashedMove(w uint64, size int) bool {
	dash := 8 * lex.FirstFlag(flagMoveEnd(w))
	if (w>>((dash-16)&63)-aroundDash)&aroundDashMask != 0 {
		return false
	}
	w ^= dashToLetter << (dash & 63)
	return hasMoveTail(w, size, flagMoveEnd(w))
}

const (
	aroundDash     = 'a' | '1'<<8 | '-'<<16 | 'a'<<24
	aroundDashMask = 0xF8FFF8F8
	dashToLetter   = '-' ^ 'x'
)

const (
	firstNumber   = '1' | '.'<<8
	shortCastling = 'O' | '-'<<8 | 'O'<<16
	longCastling  = shortCastling | '-'<<24 | 'O'<<32
)

func isPlainSpace(c byte) bool { return c <= ' ' && uint64(1<<' '|1<<'\n'|1<<'\r')>>(c&63)&1 != 0 }

// flagMoveEnd flags every byte that can end a word, and some that cannot.
// The masked comparisons catch ; ? and [ at once, and < and =.
func flagMoveEnd(w uint64) uint64 {
	return lex.FlagOutside(w, '0') | lex.FlagEqual(w&(lex.EachByte*0x9B), 0x1B) | lex.FlagEqual(w|lex.EachByte, '=') | lex.FlagEqual(w, '`') | lex.FlagEqual(w, ']')
}

// flagCommentEnd flags braces, the quote that may show another game inside a comment, and a few rare signs.
func flagCommentEnd(w uint64) uint64 {
	return (w&^lex.TopBits+lex.EachByte*(0x7F-'z'))&^w&lex.TopBits | lex.FlagEqual(w, '"')
}

// plainResult reads a result after one plain space at i, if it ends its line. It returns the result's end.
func plainResult(text []byte, i int) (Result, int) {
	const longest = len(" 1/2-1/2\n")
	if i+longest > len(text) || i+longest > maxGameSize || !isPlainSpace(text[i]) {
		return NoResult, 0
	}
	switch ahead := text[i+1 : i+longest]; {
	case string(ahead[:3]) == "1-0" && lex.IsLineEnd(ahead[3]):
		return WhiteWins, i + 4
	case string(ahead[:3]) == "0-1" && lex.IsLineEnd(ahead[3]):
		return BlackWins, i + 4
	case string(ahead[:7]) == "1/2-1/2" && lex.IsLineEnd(ahead[7]):
		return Draw, i + 8
	}
	return NoResult, 0
}
