package pgn

import "strconv"

// Format says how games are written. The zero Format is the standard's export format.
type Format struct {
	// Width is the longest line of movetext, in characters. 0 means 79, and a
	// negative width puts the movetext on one line.
	Width int
	// Language gives the piece letters. nil means English.
	Language *Language
	// NoNumbers leaves out the move numbers.
	NoNumbers bool
	// NoRoster writes just the tags that the game has, which may be none.
	NoRoster bool
	// NoResult leaves out the marker after the moves.
	NoResult bool
}

// Append appends a game and a blank line. The seven-tag roster comes first, with
// "?" for what is missing. Replay the game before, which makes its moves canonical
// and settles its result and first move number.
func (f Format) Append(dst []byte, g *Game) []byte {
	var d Draft
	var outer [32]int
	d.Begin(f, dst, g)
	d.add(g, g.Tokens, outer[:0])
	return d.End(g)
}

func (f Format) appendMove(w *lineWriter, g *Game, t *Token) {
	switch {
	case t.Value == 0:
		w.out = append(w.out, g.TokenText(*t)...)
	case f.Language == nil:
		w.out = appendPacked(w.out, t.Value)
	default:
		for rest := t.Value; rest != 0; rest >>= 8 {
			if letter := f.Language.Letter(byte(rest)); letter != "" {
				w.appendText([]byte(letter))
			} else {
				w.out = append(w.out, byte(rest))
			}
		}
	}
}

// numberTable holds "1. ", "1... " and so on, packed, by ply.
var numberTable = func() (table [512]uint64) {
	for ply := range table {
		var buffer [8]byte
		appendLongNumber(buffer[:0], ply)
		table[ply] = load(buffer[:])
	}
	return table
}()

func appendNumber(dst []byte, ply int) []byte {
	if uint(ply) < uint(len(numberTable)) {
		return appendPacked(dst, numberTable[ply])
	}
	return appendLongNumber(dst, ply)
}

func appendLongNumber(dst []byte, ply int) []byte {
	return append(strconv.AppendInt(dst, int64(ply/2+1), 10), [2]string{". ", "... "}[ply&1]...)
}

func rosterIndex(name []byte) int {
	switch string(name) {
	case "Event":
		return 0
	case "Site":
		return 1
	case "Date":
		return 2
	case "Round":
		return 3
	case "White":
		return 4
	case "Black":
		return 5
	case "Result":
		return 6
	}
	return -1
}

var unknownRoster = [len(roster)][]byte{[]byte("?"), []byte("?"), []byte("????.??.??"), []byte("?"), []byte("?"), []byte("?")}

func (f Format) appendTags(dst []byte, g *Game) []byte {
	if f.NoRoster {
		return appendOwnTags(dst, g)
	}
	values := unknownRoster
	for i := range g.Tags {
		if index := rosterIndex(g.Tags[i].Name); index >= 0 {
			values[index] = g.Tags[i].Value
		}
	}
	for i, name := range roster[:len(roster)-1] {
		dst = appendValue(append(append(dst, '['), name...), values[i])
	}
	dst = appendResultTag(dst, g)
	for i := range g.Tags {
		if tag := &g.Tags[i]; rosterIndex(tag.Name) < 0 {
			dst = appendTag(dst, tag)
		}
	}
	return append(dst, '\n')
}

func appendOwnTags(dst []byte, g *Game) []byte {
	if len(g.Tags) == 0 {
		return dst
	}
	for i := range g.Tags {
		if tag := &g.Tags[i]; string(tag.Name) == "Result" {
			dst = appendResultTag(dst, g)
		} else {
			dst = appendTag(dst, tag)
		}
	}
	return append(dst, '\n')
}

func appendResultTag(dst []byte, g *Game) []byte {
	return append(append(append(dst, `[Result "`...), g.Result.String()...), "\"]\n"...)
}

func appendTag(dst []byte, tag *Tag) []byte {
	return appendValue(append(append(dst, '['), tag.Name...), tag.Value)
}

var needsEscape = [256]bool{'"': true, '\\': true, '\n': true, '\r': true}

func appendValue(dst, value []byte) []byte {
	dst = append(dst, ' ', '"')
	plain := 0
	for i, c := range value {
		if !needsEscape[c] {
			continue
		}
		dst, plain = append(dst, value[plain:i]...), i+1
		if isLineEnd(c) {
			dst = append(dst, ' ')
		} else {
			dst = append(dst, '\\', c)
		}
	}
	return append(append(dst, value[plain:]...), '"', ']', '\n')
}
