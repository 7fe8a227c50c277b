package rules

// verdict is what a variant's own rule says about a position.
type verdict uint8

const (
	playOn verdict = iota
	drawn
	whiteWins
	blackWins
)

func winFor(c Color) verdict { return whiteWins + verdict(c&1) }

func (v verdict) winner() (winner Color, isWon bool) { return Color(v & 1), v >= whiteWins }

// verdict is playOn in ordinary chess, and after a mate or a stalemate that is as in chess.
func (p *Position) verdict() verdict {
	switch p.variant {
	case Atomic:
		return p.atomicVerdict()
	case Antichess:
		return p.antichessVerdict()
	case Horde:
		return p.hordeVerdict()
	case KingOfTheHill:
		return p.hillVerdict()
	case RacingKings:
		return p.raceVerdict()
	case ThreeCheck:
		return p.given.verdict()
	}
	return playOn
}

// isStopped reports whether a verdict forbids moves that could be made. Antichess ends only where there are none.
func (p *Position) isStopped() bool {
	return p.variant != Standard && p.variant != Antichess && p.verdict() != playOn
}

// explainVerdict is for a position that has one.
func (p *Position) explainVerdict() string {
	winner, isWon := p.verdict().winner()
	switch {
	case !isWon:
		return "both kings have reached the last rank"
	case p.variant == Atomic:
		return winner.Other().String() + "'s king has exploded"
	case p.variant == Antichess && p.byColor[winner] == 0:
		return winner.String() + " has no pieces left, and has won"
	case p.variant == Antichess:
		return winner.String() + " has no move, and has won"
	case p.variant == Horde:
		return "the whole horde is taken"
	case p.variant == KingOfTheHill:
		return winner.String() + "'s king has reached the centre"
	case p.variant == RacingKings:
		return winner.String() + "'s king has won the race to the last rank"
	}
	return winner.String() + " has given three checks"
}

// canWinVariant is CanMate for a variant.
func (p *Position) canWinVariant(c Color) bool {
	switch p.variant {
	case Atomic:
		return p.canWinAtomic(c)
	case Antichess:
		return p.canWinAntichess(c)
	case Horde:
		return p.canWinHorde(c)
	case ThreeCheck:
		return p.army(c) != 0
	}
	return true
}

// army is a side's pieces but for its king.
func (p *Position) army(c Color) Bitboard { return p.byColor[c&1] &^ p.byRole[King] }

// mayHaveKings reports whether the variant knows positions in which a side has so many kings, and not one.
func (p *Position) mayHaveKings(c Color, kings int) bool {
	return p.variant == Antichess || p.variant == Atomic && kings == 0 || p.variant == Horde && c == White
}

// variantFault is why the variant cannot have a board that was read, with its side to move.
func (p *Position) variantFault() error {
	switch p.variant {
	case Atomic:
		return p.atomicFault()
	case Antichess:
		return p.antichessFault()
	case Horde:
		return p.hordeFault()
	case RacingKings:
		return p.raceFault()
	}
	return nil
}
