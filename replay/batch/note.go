package batch

import (
	"bytes"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/pgntool/pgntool/pgn"
	"github.com/pgntool/pgntool/replay"
	"github.com/pgntool/pgntool/rules"
)

// Note is an error or a warning with its place. Its fields are the JSON form.
type Note struct {
	File     string `json:"file"`
	Game     int64  `json:"game"`
	Line     int    `json:"line"`
	Column   int    `json:"column"`
	Offset   int64  `json:"offset"`
	Severity string `json:"severity"`
	Kind     string `json:"kind"`
	Message  string `json:"message"`
	Move     string `json:"move,omitempty"`
	FEN      string `json:"fen,omitempty"`
	// Variant is that of the FEN.
	Variant rules.Variant `json:"-"`
	White   string        `json:"white,omitempty"`
	Black   string        `json:"black,omitempty"`

	// Before and After are the source line on either side of the place.
	Before string `json:"-"`
	After  string `json:"-"`
	// Correction is what mending would do for a rejected game, if [Options.Corrections] asks for it.
	Correction string `json:"-"`

	// rejected is a copy of the game, where it may be among those that get a Correction.
	rejected *replay.Game
	// isGap marks a warning about text between games. Game is then the one before it.
	isGap bool
}

// The severities of a [Note].
const (
	SeverityError   = "error"
	SeverityWarning = "warning"
)

func newNote(severity string, kind pgn.Kind, place pgn.Place, message string) Note {
	return Note{Line: place.Line, Column: place.Column, Offset: place.Offset, Severity: severity, Kind: kind.String(), Message: message}
}

func noteOf(g *replay.Game, d *replay.Diagnostic, severity string, place pgn.Place) Note {
	const shown = 60 // bytes on either side
	n := newNote(severity, d.Kind, place, d.Error())
	n.Move = d.Move()
	n.White = printable(g.Tag("White"), 2*shown)
	n.Black = printable(g.Tag("Black"), 2*shown)
	if p, known := d.Position(); known {
		n.FEN = p.FEN()
		n.Variant = p.Variant()
	}
	text := g.Text()
	at := min(d.Offset, len(text))
	before, after := text[max(at-shown, 0):at], text[at:min(at+shown, len(text))]
	if end := bytes.IndexAny(after, "\r\n"); end >= 0 {
		after = after[:end]
	}
	n.Before = printable(before[bytes.LastIndexAny(before, "\r\n")+1:], shown)
	n.After = printable(after, shown)
	return n
}

// printable is at most size bytes of text, without what a terminal would obey.
func printable(text []byte, size int) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r == utf8.RuneError:
			return -1
		case unicode.IsControl(r):
			return ' '
		}
		return r
	}, string(text[:min(len(text), size)]))
}
