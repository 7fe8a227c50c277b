package rules

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"sync"
)

// Variant is the rules that a game follows. Those after Chess960 are Lichess's.
type Variant uint8

// The variants. Stored files hold their numbers, so a new one comes last.
const (
	Standard Variant = iota
	// Chess960 takes rights in X-FEN or Shredder form.
	Chess960
	Crazyhouse
	Atomic
	Antichess
	Horde
	KingOfTheHill
	RacingKings
	ThreeCheck
	variantCount
)

// These are no variants, but leave the choice between Standard and Chess960 to a FEN.
const (
	// Detect is Chess960 if the rights are file letters or the board is a shuffled
	// starting array, and otherwise Standard. It suits a game's FEN, where "KQkq" is often a slip.
	Detect Variant = 128 + iota
	// ByRights is Chess960 just if that gives a castling right that ordinary chess
	// could not have. It suits a FEN whose rights can be trusted.
	ByRights
)

const usualFEN = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"

var variants = [variantCount]struct{ name, title, start string }{
	Standard:      {"standard", "Standard", usualFEN},
	Chess960:      {"chess960", "Chess960", usualFEN},
	Crazyhouse:    {"crazyhouse", "Crazyhouse", usualFEN},
	Atomic:        {"atomic", "Atomic", usualFEN},
	Antichess:     {"antichess", "Antichess", antichessFEN},
	Horde:         {"horde", "Horde", hordeFEN},
	KingOfTheHill: {"kingofthehill", "King of the Hill", usualFEN},
	RacingKings:   {"racingkings", "Racing Kings", racingKingsFEN},
	ThreeCheck:    {"threecheck", "Three-check", usualFEN},
}

// Variants lists every variant, each at the index of its value.
func Variants() []Variant {
	all := make([]Variant, variantCount)
	for i := range all {
		all[i] = Variant(i)
	}
	return all
}

// String is the variant's name in tables, such as "kingofthehill".
func (v Variant) String() string {
	if v >= variantCount {
		return ""
	}
	return variants[v].name
}

// MarshalText is [Variant.String].
func (v Variant) MarshalText() ([]byte, error) { return []byte(v.String()), nil }

// UnmarshalText reads what [Variant.String] gives.
func (v *Variant) UnmarshalText(name []byte) error {
	i := slices.IndexFunc(Variants(), func(known Variant) bool { return known.String() == string(name) })
	if i < 0 {
		return fmt.Errorf("%.40q is no variant", name)
	}
	*v = Variant(i)
	return nil
}

// Title is the variant's name as Lichess writes it, such as "King of the Hill".
func (v Variant) Title() string {
	if v >= variantCount {
		return ""
	}
	return variants[v].title
}

// IsOrdinary reports whether the rules are those of chess, as in Standard and Chess960.
func (v Variant) IsOrdinary() bool { return v <= Chess960 || v >= variantCount }

// HasDrops reports whether pieces that were taken come back. No move is then for good.
func (v Variant) HasDrops() bool { return v == Crazyhouse }

var variantStarts = sync.OnceValue(func() (starts *[variantCount]Position) {
	starts = new([variantCount]Position)
	for v := range variantCount {
		_, _ = starts[v].SetFEN([]byte(variants[v].start), v) // which is valid
	}
	return starts
})

// Start is the variant's initial position. For Chess960 it is the usual array.
func (v Variant) Start() Position {
	if v == Standard || v >= variantCount {
		return startPosition
	}
	return variantStarts()[v]
}

// Variant is the rules that the position follows.
func (p *Position) Variant() Variant {
	if p.variant == Standard && p.chess960 {
		return Chess960
	}
	return p.variant
}

// ParseFEN reads a position of this variant, as [Position.SetFEN] does.
func (v Variant) ParseFEN(fen string) (p Position, err error) {
	_, err = p.SetFEN([]byte(fen), v)
	return p, err
}

// ParseFEN reads a position as [Position.SetFEN] does with [Detect]. It is also Chess960 if only there it can have
// all the rights that are written, so whatever [Position.FEN] writes for ordinary chess is read back.
// Pockets make it Crazyhouse, and a count of checks Three-check. The other variants need [Variant.ParseFEN].
func ParseFEN(fen string) (Position, error) {
	if v := VariantShownBy([]byte(fen)); v != Standard {
		return v.ParseFEN(fen)
	}
	p, err := ByRights.ParseFEN(fen)
	if err == nil && p.chess960 && p.castling.Count() == len(strings.Fields(fen)[2]) {
		return p, nil
	}
	return Detect.ParseFEN(fen)
}

// VariantShownBy is Crazyhouse for a FEN with pockets, ThreeCheck for one with a count of checks, and else Standard.
func VariantShownBy(fen []byte) Variant {
	for field := range bytes.FieldsSeq(fen) {
		if _, _, hasPockets := cutPockets(field); hasPockets {
			return Crazyhouse
		}
		if IsCheckCount(field) {
			return ThreeCheck
		}
	}
	return Standard
}

// VariantSet is some variants. Sets combine with the operators &, | and &^.
type VariantSet uint16

// OrdinaryVariants is those that follow the rules of chess.
const OrdinaryVariants VariantSet = 1<<Standard | 1<<Chess960

// SetOfVariants is the set that holds these.
func SetOfVariants(variants ...Variant) (set VariantSet) {
	for _, v := range variants {
		set |= 1 << v
	}
	return set
}

// Has reports whether the variant is in the set.
func (s VariantSet) Has(v Variant) bool { return s>>v&1 != 0 }

// List is the set's variants, in order.
func (s VariantSet) List() []Variant {
	return slices.DeleteFunc(Variants(), func(v Variant) bool { return !s.Has(v) })
}
