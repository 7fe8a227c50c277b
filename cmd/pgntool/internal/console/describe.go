package console

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/pgntool/pgntool/replay/batch"
	"github.com/pgntool/pgntool/rules"
)

// The terminal's codes for colours.
const (
	bold       = "1"
	boldRed    = "1;31"
	boldYellow = "1;33"
)

var (
	squareColours = [2]string{"48;5;137", "48;5;180"} // dark and light
	pieceColours  = [2]string{rules.White: "38;5;231", rules.Black: "38;5;16"}
)

// describe writes a diagnostic for people.
func (p *Printer) describe(n *batch.Note) {
	colour := boldRed
	kind := n.Kind
	if n.Severity == batch.SeverityWarning {
		colour = boldYellow
		kind = "warning: " + kind
	}
	var players string
	if n.White+n.Black != "" {
		players = Printable(fmt.Sprintf(" (%s - %s)", cmp.Or(n.White, "?"), cmp.Or(n.Black, "?")))
	}
	place := fmt.Sprintf("%s:%d:%d:", Printable(n.File), n.Line, n.Column)
	if n.Line == 0 { // as in a pack
		place = Printable(n.File) + ":"
	}
	message := n.Message
	if n.Correction != "" {
		message += "; with --mend, " + n.Correction
	}
	fmt.Fprintf(&p.text, "%s game %d%s: %s: %s\n", p.Style.paint(bold, place), n.Game, players, p.Style.paint(colour, kind), Printable(message))
	if p.Style == Plain || n.Before+n.After == "" {
		return
	}
	p.quoteSource(n, colour)
	if board, err := n.Variant.ParseFEN(n.FEN); err == nil && n.Severity == batch.SeverityError {
		p.drawBoard(&board)
	}
}

// quoteSource writes the line of the input, with a caret under the place.
func (p *Printer) quoteSource(n *batch.Note, colour string) {
	const context = 34 // columns on either side, so that the line fits a terminal
	before, after := Tail(Printable(n.Before), context), Head(Printable(n.After), context)
	caret := "^" + strings.Repeat("~", max(Width(Printable(n.Move))-1, 0))
	fmt.Fprintf(&p.text, "    %s%s\n    %*s%s\n", before, after, Width(before), "", p.Style.paint(colour, caret))
}

func (p *Printer) drawBoard(board *rules.Position) {
	letters := [2]string{rules.White: ".PNBRQK", rules.Black: ".pnbrqk"}
	figurines := [...]string{" ", "♟", "♞", "♝", "♜", "♛", "♚"}
	for rank := 7; rank >= 0; rank-- {
		fmt.Fprintf(&p.text, "    %d ", rank+1)
		for file := range 8 {
			role, side := board.At(rules.Square(rank*8 + file))
			if p.Style == Coloured {
				p.text.WriteString(p.Style.paint(squareColours[(rank+file)%2]+";"+pieceColours[side], figurines[role]+" "))
			} else {
				p.text.Write([]byte{letters[side][role], ' '})
			}
		}
		p.text.WriteString("\n")
	}
	fmt.Fprintf(&p.text, "      a b c d e f g h   %v to move\n", board.Turn())
}
