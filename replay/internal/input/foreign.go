package input

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"
)

// These kinds of input may have games inside.
const (
	rarKind       = "a RAR archive; unpack it first"
	lz4Kind       = "a .lz4 file; unpack it first"
	chessBaseKind = "a ChessBase database; export it as PGN"
	binaryKind    = "other binary data"
)

// JSONKind is the Kind of a [NotPGNError] for JSON without games.
const JSONKind = `JSON without a game in any "` + gamesMember + `" string`

var foreignFormats = []struct{ magic, what string }{
	{"%PDF-", "a PDF document"},
	{"Rar!\x1A\x07", rarKind},
	{"\x04\x22\x4D\x18", lz4Kind}, // which leaves the first tags readable
	{"\x02\x21\x4C\x18", lz4Kind},
	{"\xD0\xCF\x11\xE0", "an Office document; save it as plain text"},
	{`{\rtf`, "an RTF document; save it as plain text"},
	{"PAR1", "a Parquet file"},
}

// foreignKind names what a head is if it cannot be text, or else is "".
func foreignKind(name string, head []byte) string {
	for _, f := range foreignFormats {
		if bytes.HasPrefix(head, []byte(f.magic)) {
			return f.what
		}
	}
	controls := 0
	for _, c := range head {
		if c > 0 && c < '\t' || c > '\r' && c < ' ' && c != 0x1A && c != 0x1B {
			controls++
		}
	}
	switch {
	case hasTag(head) || controls == 0:
		return ""
	case isChessBase(name, head):
		return chessBaseKind
	case controls > len(head)/64:
		return binaryKind
	}
	return ""
}

func hasTag(head []byte) bool {
	return bytes.Contains(head, []byte(`[Event "`)) || bytes.Contains(head, []byte(`[White "`))
}

func isChessBase(name string, head []byte) bool {
	_, ending := splitEnding(name)
	isCompanion := slices.Contains([]string{".cbg", ".cba", ".2cbg"}, ending) // these lie beside a database's main file
	return unreadableKind(name) == chessBaseKind || isCompanion ||
		bytes.HasPrefix(head, []byte("\x00\x00\x2C\x00\x2E\x01")) || bytes.HasPrefix(head, []byte("\x00\x00\x24\x00\x2E\x01")) ||
		bytes.HasPrefix(head, []byte("\x08\x00")) && bytes.Contains(head, []byte(".cb"))
}

// textKind names what a text without games looks like.
func textKind(form Form, head []byte) string {
	lower := bytes.ToLower(head)
	switch {
	case form == JSON:
		return JSONKind
	case bytes.Contains(lower, []byte("<html")) || bytes.Contains(lower, []byte("<!doctype html")) || bytes.Contains(lower, []byte("<body")):
		return "an HTML page"
	case bytes.IndexByte(head, 0) >= 0:
		return binaryKind
	}
	return "text without a game"
}

// NotPGNError says that an input is something else.
type NotPGNError struct {
	Name, Kind string
	// mayHoldGames is set for what should have had games in it, or may hide some.
	mayHoldGames bool
}

// NotPGN is the error for a source that turned out to hold text but no game.
func (s *Origin) NotPGN() *NotPGNError { return s.notPGN(textKind(s.Form, s.head)) }

func (s *Origin) notPGN(kind string) *NotPGNError {
	failedDownload := !s.wasCompressed && isWrappedName(s.Name)
	opaque := kind == rarKind || kind == lz4Kind || kind == chessBaseKind || kind == binaryKind
	if kind == binaryKind {
		kind = cmp.Or(unreadableKind(s.Name), kind)
	}
	return &NotPGNError{Name: s.Name, Kind: kind, mayHoldGames: failedDownload || opaque}
}

func (e *NotPGNError) Error() string {
	return fmt.Sprintf("%s: not PGN: it looks like %s", e.Name, e.Kind)
}
