package rules

// Ending is what the board says about how a game stands at its last move.
type Ending uint8

// The endings. Where several apply, the first of them counts, but VariantEnding yields only to Checkmate.
const (
	NoEnding Ending = iota
	Checkmate
	Stalemate
	InsufficientMaterial
	Threefold
	FiftyMove
	// VariantEnding is an end that only a variant's own rules bring, such as a third check.
	VariantEnding
)

var endingNames = [...]string{
	NoEnding:             "none",
	Checkmate:            "checkmate",
	Stalemate:            "stalemate",
	InsufficientMaterial: "insufficient-material",
	Threefold:            "threefold",
	FiftyMove:            "fifty-move",
	VariantEnding:        "variant",
}

// Endings lists every ending, each at the index of its value.
func Endings() []Ending {
	all := make([]Ending, len(endingNames))
	for i := range all {
		all[i] = Ending(i)
	}
	return all
}

// String is the ending's name in reports, such as "insufficient-material".
func (e Ending) String() string {
	if int(e) >= len(endingNames) {
		return ""
	}
	return endingNames[e]
}

// IsCheckmate reports whether the side to move is mated.
func (p *Position) IsCheckmate() bool { return p.inCheck && !p.hasLegalMove() }

// IsStalemate reports whether the side to move has no move and is not in check, and that draws the game.
func (p *Position) IsStalemate() bool {
	if p.variant != Standard {
		return !p.inCheck && p.verdict() == playOn && !p.hasLegalMove()
	}
	return !p.inCheck && !p.hasFreePawn() && !p.hasLegalMove()
}

// Winner is the side that has won on the board, by checkmate or by a variant's own rule.
func (p *Position) Winner() (winner Color, isWon bool) {
	if p.variant != Standard {
		if v := p.verdict(); v != playOn {
			return v.winner()
		}
	}
	return p.turn.Other(), p.IsCheckmate()
}

// IsWon reports whether there is a [Position.Winner]. The move that led here has the mark '#'.
func (p *Position) IsWon() bool {
	_, isWon := p.Winner()
	return isWon
}

// IsDrawnByVariant reports whether a variant's own rule draws the game here, as when both kings finish a race.
func (p *Position) IsDrawnByVariant() bool { return p.variant != Standard && p.verdict() == drawn }

// hasFreePawn reports whether a pawn can advance that is on no line with its king, and so cannot be pinned.
func (p *Position) hasFreePawn() bool {
	us, empty := p.turn&1, ^p.Occupied()
	unblocked := [2]Bitboard{White: empty >> 8, Black: empty << 8}[us]
	return p.pieces(us, Pawn)&unblocked&^reach[us][Queen][p.kings[us]&63] != 0
}

// CanMate reports whether a side has the material to mate, or to win by its variant's rule, given the worst
// defence. It does not see locked pawn chains.
func (p *Position) CanMate(c Color) bool {
	if p.variant != Standard {
		return p.canWinVariant(c)
	}
	pieces := p.byColor[c&1] &^ p.byRole[King]
	switch {
	case pieces == 0:
		return false
	case pieces&^p.byRole[Bishop] == 0:
		bishops := p.byRole[Bishop]
		return bishops&DarkSquares != 0 && bishops&^DarkSquares != 0 || p.byRole[Pawn]|p.byRole[Knight] != 0
	case !several(pieces) && pieces&p.byRole[Knight] != 0:
		// The enemy must hem in its own king, with a piece that cannot then take the knight.
		return p.byColor[c&1^1]&^(p.byRole[King]|p.byRole[Queen]) != 0
	}
	return true
}

// Ending judges p as the last position of a game that began at start and had these moves.
func (p *Position) Ending(start *Position, moves []Move) Ending {
	switch stuck := !p.hasLegalMove(); {
	case stuck && p.inCheck:
		return Checkmate
	case p.variant != Standard && p.verdict() != playOn:
		return VariantEnding
	case stuck:
		return Stalemate
	case !p.CanMate(White) && !p.CanMate(Black):
		return InsufficientMaterial
	case (p.variant.HasDrops() || MayRepeat(moves, 3)) && p.occurrences(*start, moves) >= 3:
		return Threefold
	case p.quiet >= 100 && !p.variant.HasDrops():
		return FiftyMove
	}
	return NoEnding
}

func (p *Position) occurrences(earlier Position, moves []Move) int {
	key, count := p.Key(), 1
	for _, m := range moves {
		if earlier.Occupied() == p.Occupied() && earlier.Key() == key {
			count++
		}
		earlier.Play(m)
	}
	return count
}
