package tag

import (
	"bytes"

	"github.com/pgntool/pgntool/rules"
)

// ParseVariant reads a Variant tag, under the names that sites and programs write. A blank one is [rules.Detect].
func ParseVariant(value []byte) (variant rules.Variant, known bool) {
	if string(value) == "Standard" { // as in most games that have the tag
		return rules.Standard, true
	}
	if IsBlank(value) {
		return rules.Detect, true
	}
	var buffer [32]byte
	switch string(foldVariant(&buffer, value)) {
	case "":
		return rules.Detect, true
	case "standard", "fromposition", "normal", "chess", "classical", "classic", "regular", "orthodox", "ordinary", "traditional",
		"odds", "handicap", "thematic", "customposition", "rapid", "blitz", "bullet", "lightning", "untimed":
		return rules.Standard, true
	case "chess960", "960", "fischerandom", "fischerrandom", "fischer", "frc", "dfrc", "freestyle", "wild/fr":
		return rules.Chess960, true
	case "crazyhouse", "house", "zh":
		return rules.Crazyhouse, true
	case "atomic", "atom":
		return rules.Atomic, true
	case "anti": // Giveaway and Suicide differ in castling and stalemate
		return rules.Antichess, true
	case "horde":
		return rules.Horde, true
	case "kingofthehill", "koth":
		return rules.KingOfTheHill, true
	case "racingkings", "racing", "race":
		return rules.RacingKings, true
	case "threecheck", "3check":
		return rules.ThreeCheck, true
	}
	return rules.Detect, false
}

// IsFromPosition reports whether a Variant tag is Lichess's "From Position", which allows the castling of Chess960.
func IsFromPosition(value []byte) bool {
	var buffer [32]byte
	return string(foldVariant(&buffer, value)) == "fromposition"
}

// foldVariant is a variant's name in small letters, without spaces, dashes and a last word "chess".
func foldVariant(buffer *[32]byte, name []byte) []byte {
	folded := buffer[:0]
	for _, c := range name[:min(len(name), len(buffer))] {
		if c != ' ' && c != '-' && c != '_' {
			folded = append(folded, c|0x20)
		}
	}
	if string(folded) == "chess" {
		return folded
	}
	return bytes.TrimSuffix(folded, []byte("chess"))
}
