package pgn

import "slices"

// window is the furthest that one step of scanPlain looks ahead.
const window = 80

// scanPlain reads the movetext that dumps consist of: numbers, moves and short
// comments between plain spaces. It returns the end of the last of them, and leaves
// all else to scanToken, with which it must agree. With careful it stops at blank lines.
//
// Its speed is set by how soon each token's end is known, so finding the end is kept
// short, and what is only checked happens beside that, in predictable branches.
func scanPlain(g *Game, text []byte, end int, careful bool) int {
	text = text[:min(len(text), maxGameSize)]
	for full := true; full; full = len(g.Tokens) == cap(g.Tokens) {
		g.Tokens = slices.Grow(g.Tokens, 1)
		var count int
		end, count = fillPlain(g.Tokens[len(g.Tokens):cap(g.Tokens)], text, end, careful)
		g.Tokens = g.Tokens[:len(g.Tokens)+count]
	}
	return end
}

// fillPlainGeneric is scanPlain for as long as tokens has room. It also returns how many it made.
func fillPlainGeneric(tokens []Token, text []byte, end int, careful bool) (_, n int) {
	i := end
scan:
	for i >= 0 && i < len(text)-window && uint(n) < uint(len(tokens)) {
		ahead := (*[window]byte)(text[i : i+window])
		w := load(ahead[:])
		switch c := byte(w); {
		case c|0x20-'a' < 26:
			size := firstFlag(flagBelow(w, ' '+1)) & 7
			word := w & (1<<(8*size) - 1)
			// From its last plain byte on, a move is a rank and perhaps + or #, which differ in one bit.
			tail := (word>>((8*firstFlag(flagMoveEnd(w))-8)&63)&^0x0800 - '1') &^ 7
			if tail*(tail-'#'<<8) != 0 && word != shortCastling && word != longCastling || !isPlainSpace(ahead[size]) {
				break scan
			}
			tokens[n] = Token{Kind: Move, Value: word, start: uint32(i), size: uint16(size)}
			n++
			end = i + size
			i = end + 1
		case c-'1' < 9:
			size := 2
			if byte(w>>8) != '.' {
				if size = 3; !isDigit(byte(w >> 8)) {
					break scan
				} else if byte(w>>16) != '.' {
					if size = 4; !isDigit(byte(w>>16)) || byte(w>>24) != '.' {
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
			flags := flagCommentEnd(load(ahead[1:]))
			for ; flags == 0 && size < window-24; flags = flagCommentEnd(load(ahead[size+1:])) {
				size += 8
			}
			if size += firstFlag(flags); ahead[size+1] != '}' {
				break scan
			}
			tokens[n] = Token{Kind: Comment, Value: uint64(size), start: uint32(i + 1)}
			n++
			end = i + size + 2
			if i = end; ahead[size+2] == ' ' {
				i++
			}
		case isPlainSpace(c) && (!careful || i == end):
			i++
		default:
			break scan
		}
	}
	return end, n
}

const (
	shortCastling = 'O' | '-'<<8 | 'O'<<16
	longCastling  = shortCastling | '-'<<24 | 'O'<<32
)

func isPlainSpace(c byte) bool { return c <= ' ' && uint64(1<<' '|1<<'\n'|1<<'\r')>>(c&63)&1 != 0 }

// flagMoveEnd flags every byte that can end a word, and some that cannot.
// The masked comparison catches ; ? and [ at once.
func flagMoveEnd(w uint64) uint64 {
	return flagOutside(w, '0') | flagEqual(w&(eachByte*0x9B), 0x1B) | flagEqual(w, '<')
}

// flagCommentEnd flags braces, and the quote and line ends that may show another game inside a comment.
func flagCommentEnd(w uint64) uint64 { return flagOutside(w, ' ') | flagEqual(w, '"') }

func isCheckMark(c byte) bool { return c == '+' || c == '#' }
