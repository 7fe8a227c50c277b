package rules

import (
	"slices"
	"strings"
)

// A small horde has no king to help it, and mates only where Black's own pieces hem in their king.
// In this file B is a bishop on the colour of the horde's bishops, and b is one on the other.

// helpersFor lists the sets of Black's pieces of which a horde needs one. It is empty if the horde can mate a bare king.
func helpersFor(horde string) string {
	switch horde {
	case "P":
		return helpersFor("Q") + " " + helpersFor("N")
	case "Q":
		return "R BB bb"
	case "R":
		return "RN"
	case "B":
		return "bb"
	case "N":
		return "NNN BNN bNN RNN QNN BbN RBN RbN QBN QbN RRN QRN RBb RRB RRb QRB QRb"
	case "RB":
		return "Q R b N"
	case "BB":
		return "bb bN NN"
	case "Bb":
		return "B b QN RN"
	case "BN":
		return "b QQ QR QN RR RN NN"
	case "NN":
		return "B b N"
	case "BBN":
		return "Q R B b N"
	}
	return ""
}

func (p *Position) canWinHorde(c Color) bool {
	horde := p.byColor[White]
	if c == Black || horde == 0 {
		return c == Black
	}
	shade := DarkSquares
	if p.pieces(White, Bishop)&shade == 0 {
		shade = ^shade
	}
	// A third bishop on one colour attacks nothing new.
	for (horde & p.byRole[Bishop] & shade).Count() > 2 {
		horde &^= lowest(horde & p.byRole[Bishop] & shade).Bitboard()
	}
	if horde.Count() > len("BBN") {
		return true
	}
	sets := strings.Fields(helpersFor(p.lettersOn(horde, shade)))
	black := p.lettersOn(p.byColor[Black], shade)
	return len(sets) == 0 || slices.ContainsFunc(sets, func(set string) bool { return canSupply(black, set) })
}

// lettersOn spells the pieces on some squares, but for kings, in the order QRBbNP.
func (p *Position) lettersOn(squares, shade Bitboard) string {
	kinds := [...]Bitboard{p.byRole[Queen], p.byRole[Rook], p.byRole[Bishop] & shade, p.byRole[Bishop] &^ shade, p.byRole[Knight], p.byRole[Pawn]}
	var letters strings.Builder
	for i, letter := range "QRBbNP" {
		letters.WriteString(strings.Repeat(string(letter), (kinds[i] & squares).Count()))
	}
	return letters.String()
}

// canSupply reports whether some pieces hold a set. A pawn can become any that is missing.
func canSupply(pieces, set string) bool {
	missing := 0
	for _, letter := range strings.Split("QRBbN", "") {
		missing += max(strings.Count(set, letter)-strings.Count(pieces, letter), 0)
	}
	return missing <= strings.Count(pieces, "P")
}
