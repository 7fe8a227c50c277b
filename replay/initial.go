package replay

import "math/bits"

// leadOf splits a packed move after its first byte, or after the bytes beyond ASCII that start it, as
// those of "Кр" and "♘" do. slot is a place for the lead in a table, which no two built-in letters share.
// Which piece moves cannot be predicted, so this takes no branch.
func leadOf(packed uint64) (lead, rest uint64, slot uint8) {
	const topBits = 0x8080808080808080
	size := max(uint(bits.TrailingZeros64(^packed&topBits))&56, 8) // in bits
	rest = packed >> (size & 63)
	lead = packed ^ rest<<(size&63)
	return lead, rest, uint8(packed>>((size-8)&63)) + uint8(4*(size-8))
}

// initialTable maps the leads of moves to English.
type initialTable [256]struct {
	lead    uint32
	english byte
}

// add leaves a letter to the slow path if it is not all lead, as "At" is not.
func (t *initialTable) add(letter string, english byte) {
	lead, rest, slot := leadOf(pack([]byte(letter)))
	if rest == 0 && len(letter) <= 4 {
		t[slot].lead = uint32(lead)
		t[slot].english = english
	}
}

// anglicise swaps the first letter of a packed move, or is 0. A promotion is left to the slow path.
func (a *alphabet) anglicise(packed uint64) uint64 {
	lead, rest, slot := leadOf(packed)
	initial := &a.initials[slot]
	if uint64(initial.lead) != lead || byte(packed>>16) == '=' || byte(packed>>32) == '=' {
		return 0
	}
	return rest<<8 | uint64(initial.english)
}
