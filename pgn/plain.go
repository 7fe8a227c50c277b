package pgn

import "slices"

// scanPlain reads the movetext that dumps consist of: numbers, canonical moves and
// short comments, with one space or line end between them. It returns the end of
// the last of them, and leaves all else to scanToken, with which it must agree.
func scanPlain(g *Game, text []byte, i int) int {
	const window = 64 // no step looks further ahead
	tokens := g.Tokens
	last := min(len(text)-window, maxGameSize)
	for uint(i) <= uint(last) && last >= 0 {
		start := i
		if c := text[i]; c == ' ' || c == '\n' {
			start++
		}
		ahead := (*[window - 1]byte)(text[start:])
		w := load(ahead[:])
		if len(tokens) == cap(tokens) {
			tokens = slices.Grow(tokens, window)
		}
		switch c := byte(w); {
		case c|0x20-'a' < 26:
			size := firstFlag(flagMoveEnd(w)) & 7
			if ahead[(size-1)&7]-'1' > 7 {
				if size = castlingSize(w); size == 0 {
					goto done
				}
			}
			if ahead[size&7] > ' ' {
				if size++; !isCheckMark(ahead[(size-1)&7]) || ahead[size&15] > ' ' {
					if size--; ahead[size&7] != ')' {
						goto done
					}
				}
			}
			tokens = append(tokens, Token{Kind: Move, Value: w & (1<<(8*uint(size)) - 1), start: uint32(start), size: uint16(size)})
			i = start + size
		case c-'1' < 9:
			size := firstFlag(flagOutside(w, '0', '9')) & 7
			if ahead[size] != '.' {
				goto done
			}
			if i = start + size + 1; ahead[size+1] == '.' && ahead[size+2] == '.' {
				i += 2
			}
		case c == '{':
			size := 0
			flags := flagOutside(load(ahead[1:]), ' ', 'z')
			for ; flags == 0 && size < 48; flags = flagOutside(load(ahead[size+1:]), ' ', 'z') {
				size += 8
			}
			if size += firstFlag(flags); ahead[size+1] != '}' {
				goto done
			}
			tokens = append(tokens, Token{Kind: Comment, Value: uint64(size), start: uint32(start + 1)})
			i = start + size + 2
		default:
			goto done
		}
	}
done:
	g.Tokens = tokens
	return i
}

// flagMoveEnd flags every byte that can end a word, and some that cannot.
// The masked comparison catches ; ? and [ at once.
func flagMoveEnd(w uint64) uint64 {
	return flagOutside(w, '0', 'z') | flagEqual(w&(eachByte*0x9B), 0x1B)
}

func isCheckMark(c byte) bool { return c == '+' || c == '#' }

func castlingSize(w uint64) int {
	const short, long = 'O' | '-'<<8 | 'O'<<16, 'O' | '-'<<8 | 'O'<<16 | '-'<<24 | 'O'<<32
	switch {
	case w&(1<<40-1) == long:
		return 5
	case w&(1<<24-1) == short:
		return 3
	}
	return 0
}
