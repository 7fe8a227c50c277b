package input

import (
	"bytes"
	"errors"
	"io"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/pgntool/pgntool/pgn"
)

// Form is how a text holds its games.
type Form uint8

// The forms.
const (
	PGN       Form = iota
	Positions      // a FEN or EPD on each line
	JSON           // PGN in strings
	Packed         // no text at all
)

// gamesMember is the name of the members in JSON whose strings are PGN.
const gamesMember = "pgn"

// ByteOrderMark may start a text in UTF-8.
const ByteOrderMark = "\uFEFF"

// formOf judges a head. Unless it is sure, more of the text could change the answer.
func formOf(head []byte) (form Form, isSure bool) {
	head = bytes.TrimLeft(head, ByteOrderMark+" \t\r\n")
	switch {
	case len(head) > 1 && head[0] == '[' && head[1] >= 'A' && head[1] <= 'Z': // a tag, as in nearly all PGN
		return PGN, true
	case len(head) > 0 && (head[0] == '{' || head[0] == '['):
		return formOfBrackets(head)
	case hasTag(head):
		return PGN, true
	}
	return formOfLines(head)
}

// formOfBrackets tells JSON, even if it is broken, from PGN that starts with a comment or a tag.
func formOfBrackets(head []byte) (form Form, isSure bool) {
	tokens := NewJSONDecoder(bytes.NewReader(head))
	for hasMember := false; ; {
		token, err := tokens.ReadToken()
		container, read := tokens.StackIndex(tokens.StackDepth())
		switch {
		case errors.Is(err, io.EOF), errors.Is(err, io.ErrUnexpectedEOF):
			return JSON, false
		case err != nil && hasMember && tokens.StackDepth() > 0 && !hasTag(head):
			return JSON, true
		case err != nil:
			return PGN, true
		case NamesGames(tokens, token):
			return JSON, true
		}
		hasMember = hasMember || container == '{' && read > 1
	}
}

// NewJSONDecoder lets a repeated name or a stray byte pass, since neither makes the structure unclear.
func NewJSONDecoder(r io.Reader) *jsontext.Decoder {
	return jsontext.NewDecoder(r, jsontext.AllowDuplicateNames(true), jsontext.AllowInvalidUTF8(true))
}

// NamesGames reports whether the token that a decoder has just read is the name [gamesMember].
func NamesGames(d *jsontext.Decoder, token jsontext.Token) bool {
	container, read := d.StackIndex(d.StackDepth())
	return container == '{' && read%2 == 1 && token.String() == gamesMember
}

// formOfLines goes by the first line that starts with a board or has a game.
func formOfLines(head []byte) (form Form, isSure bool) {
	var scanner pgn.Scanner
	var game pgn.Transcript
	for len(head) > 0 {
		var line []byte
		line, head = CutLine(head)
		switch line = TrimListLine(line); {
		case len(line) == 0:
			continue
		case startsWithBoard(line):
			return Positions, true
		}
		scanner.Reset(pgn.Chunk{Text: line})
		if line[0] == '{' || scanner.Scan(&game) {
			return PGN, true
		}
	}
	return PGN, false
}

// startsWithBoard lets a faulty board pass, so that its line is rejected like any other.
func startsWithBoard(line []byte) bool {
	const fewestSlashes = 6
	afterBoard := bytes.TrimLeft(line, "pnbrqkPNBRQK12345678/")
	return bytes.Count(line[:len(line)-len(afterBoard)], []byte("/")) >= fewestSlashes
}

// CutLine divides text after its first LF, CRLF or CR.
func CutLine(text []byte) (line, rest []byte) {
	for start := 0; start < len(text); start += lineWindow {
		window := text[start:min(start+lineWindow, len(text))]
		end := bytes.IndexByte(window, '\n')
		if end >= 0 {
			window = window[:end]
		}
		if cr := bytes.IndexByte(window, '\r'); cr >= 0 {
			end = cr
		}
		if end < 0 {
			continue
		}
		end += start + 1
		if bytes.HasPrefix(text[end-1:], []byte("\r\n")) {
			end++
		}
		return text[:end], text[end:]
	}
	return text, nil
}

// lineWindow keeps the search for one kind of line end short in a text that has the other.
const lineWindow = 256

// TrimListLine is a line of a list of positions without the white space around it. It is empty for a comment.
func TrimListLine(line []byte) []byte {
	line = bytes.TrimSpace(bytes.TrimPrefix(line, []byte(ByteOrderMark)))
	if len(line) > 0 && (line[0] == '#' || line[0] == ';' || line[0] == '%' || bytes.HasPrefix(line, []byte("//"))) {
		return line[:0]
	}
	return line
}

// nextAnchor is the offset of the first place at or after from where the text can be entered, or -1.
func (f Form) nextAnchor(text []byte, from int) int {
	if f == PGN {
		return pgn.NextAnchor(text, from)
	}
	for at := max(from, 1); at < len(text); at++ {
		n := bytes.IndexByte(text[at-1:], '\n')
		at += n
		if n < 0 || at == len(text) {
			break
		}
		if f == Positions || StartsJSONLine(text, at) {
			return at
		}
	}
	return -1
}

// StartsJSONLine reports whether an object starts a line at i, and the line before ends with one.
// No string holds a line end, and no comma parts the two, so both stand outside any other value.
func StartsJSONLine(text []byte, i int) bool {
	return text[i] == '{' && (bytes.HasSuffix(text[:i], []byte("}\n")) || bytes.HasSuffix(text[:i], []byte("}\r\n")))
}
