package console

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"strings"
	"unicode/utf8"

	"github.com/pgntool/pgntool/replay/batch"
	"github.com/pgntool/pgntool/rules"
)

// Style is how diagnostics are printed.
type Style uint8

const (
	// Plain is one line each.
	Plain Style = iota
	// JSON is one object a line.
	JSON
	// Detailed adds the source line and a board.
	Detailed
	// Coloured is Detailed in colour.
	Coloured
)

// StyleFor is the best text style for a file.
func StyleFor(file *os.File) Style {
	switch {
	case !IsTerminal(file):
		return Plain
	case os.Getenv("NO_COLOR") != "" || os.Getenv("TERM") == "dumb" || !enableColour(file):
		return Detailed
	}
	return Coloured
}

// Paint wraps text in a terminal's colour codes, if the style has colours.
func (s Style) Paint(codes, text string) string {
	if s != Coloured || text == "" {
		return text
	}
	return "\x1b[" + codes + "m" + text + "\x1b[0m"
}

// Printer prints diagnostics.
type Printer struct {
	To       io.Writer
	Style    Style
	Warnings bool
	// Most, unless 0, is how many errors are printed, and how many warnings.
	Most int

	printed map[string]int
	text    bytes.Buffer
}

// Print writes those of the notes that it is to show.
func (p *Printer) Print(notes []batch.Note) error {
	if p.printed == nil {
		p.printed = map[string]int{}
	}
	encoder := json.NewEncoder(&p.text)
	encoder.SetEscapeHTML(false)
	for i := range notes {
		n := &notes[i]
		if n.Severity == batch.SeverityWarning && !p.Warnings || p.Most > 0 && p.printed[n.Severity] == p.Most {
			continue
		}
		p.printed[n.Severity]++
		if p.Style != JSON {
			p.describe(n)
		} else if err := encoder.Encode(n); err != nil {
			return err
		}
	}
	if p.Style == JSON {
		escapeForJSON(&p.text)
	}
	_, err := p.text.WriteTo(p.To)
	return err
}

func (p *Printer) describe(n *batch.Note) {
	players, colour, kind := "", "1;31", n.Kind
	if n.White+n.Black != "" {
		players = fmt.Sprintf(" (%s - %s)", cmp.Or(n.White, "?"), cmp.Or(n.Black, "?"))
	}
	if n.Severity == batch.SeverityWarning {
		colour, kind = "1;33", "warning: "+kind
	}
	place := fmt.Sprintf("%s:%d:%d:", Printable(n.File), n.Line, n.Column)
	message := n.Message
	if n.Correction != "" {
		message += "; with --mend, " + n.Correction
	}
	fmt.Fprintf(&p.text, "%s game %d%s: %s: %s\n", p.Style.Paint("1", place), n.Game, players, p.Style.Paint(colour, kind), Printable(message))
	if p.Style == Plain || n.Before+n.After == "" {
		return
	}
	const context = 34 // characters on either side, so that the line fits a terminal
	before, after := []rune(n.Before), []rune(n.After)
	before, after = before[max(len(before)-context, 0):], after[:min(len(after), context)]
	caret := "^" + strings.Repeat("~", max(utf8.RuneCountInString(n.Move)-1, 0))
	fmt.Fprintf(&p.text, "    %s%s\n    %*s%s\n", string(before), string(after), len(before), "", p.Style.Paint(colour, caret))
	if board, err := rules.ParseFEN(n.FEN); err == nil && n.Severity == batch.SeverityError {
		p.drawBoard(&board)
	}
}

func (p *Printer) drawBoard(board *rules.Position) {
	for rank := 7; rank >= 0; rank-- {
		fmt.Fprintf(&p.text, "    %d ", rank+1)
		for file := range 8 {
			role, side := board.At(rules.Square(rank*8 + file))
			if p.Style == Coloured {
				codes := [2]string{"48;5;137", "48;5;180"}[(rank+file)&1] + [2]string{";38;5;231", ";38;5;16"}[side]
				p.text.WriteString(p.Style.Paint(codes, []string{" ", "♟", "♞", "♝", "♜", "♛", "♚"}[role]+" "))
			} else {
				p.text.Write([]byte{[2]string{".PNBRQK", ".pnbrqk"}[side][role], ' '})
			}
		}
		p.text.WriteString("\n")
	}
	fmt.Fprintf(&p.text, "      a b c d e f g h   %v to move\n", board.Turn())
}
