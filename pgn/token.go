package pgn

// TokenKind tells what a token is.
type TokenKind uint8

// The kinds of token.
const (
	Move    TokenKind = iota + 1 // any word in a move's place
	Comment                      // in braces, or after a semicolon
	Glyph                        // $14, or a sign such as !? or ±
	Open                         // a variation starts
	Close                        // a variation ends
	Number                       // a move number; see [Scanner.Layout]
	Escape                       // a line that starts with %; see [Scanner.Layout]
	Marker                       // the result; see [Scanner.Layout]
)

// Token is one piece of movetext. [Game.TokenText] gives its text.
type Token struct {
	// Value depends on the kind. For a Move it is the text, packed first byte
	// lowest, or 0 if that takes more than eight bytes; replay makes it the
	// canonical SAN. For a Glyph it is the number, for a Number the ply that it
	// names (0 for "1.", 1 for "1..."), and for a Comment the length.
	//
	// A program that only reads a game need not unpack it: [Token.AppendMove] gives a
	// move's text, and the Ply of package replay gives its SAN and its glyphs.
	Value uint64
	start uint32
	size  uint16
	Kind  TokenKind
	spare bool // the text is in Game.spare
}

// Offset is where the token starts in [Game.Text]. A comment starts after its brace.
func (t Token) Offset() int { return int(t.start) }

// AppendMove appends the text that a Move token's Value holds.
func (t Token) AppendMove(dst []byte) []byte {
	for rest := t.Value; rest != 0; rest >>= 8 {
		dst = append(dst, byte(rest))
	}
	return dst
}

func (t Token) end() int {
	if t.Kind == Comment {
		return int(t.start) + int(t.Value)
	}
	return int(t.start) + int(t.size)
}

func (t *Token) setEnd(end int) {
	if size := end - int(t.start); t.Kind == Comment {
		t.Value = uint64(size)
	} else {
		t.size = uint16(min(size, 1<<16-1))
	}
}
