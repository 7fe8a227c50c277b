package judge

import "github.com/pgntool/pgntool/rules"

// leadOf is the first byte of a packed move, or all the bytes beyond ASCII that start it, as those
// of "Кр" and "♘" do. slot is a place for the lead in a table, which no two built-in letters share.
// Which piece moves cannot be predicted, so this takes no branch.
func leadOf(packed rules.PackedSAN) (lead rules.PackedSAN, slot uint8) {
	const topBits, scatter = 0x8080808080808080, 0x3EAE46FF
	asciiBytes := ^packed & topBits
	beforeASCII := (asciiBytes&-asciiBytes)>>7 - 1
	lead = packed & (beforeASCII | 0xFF)
	return lead, uint8(uint32(lead) * scatter >> 24)
}

// initial is an entry in a table of leads.
type initial struct {
	lead uint32
	bits uint8 // the lead's size
}

// newInitial is not ok for a letter that is not all lead, as "At" is not. That is left to the slow path.
func newInitial(letter string) (_ initial, slot uint8, ok bool) {
	packed := rules.PackSAN([]byte(letter))
	lead, slot := leadOf(packed)
	return initial{uint32(lead), uint8(8 * len(letter))}, slot, lead == packed && len(letter) <= 4
}

// initialTable maps the leads of moves to English.
type initialTable [256]englishInitial

type englishInitial struct {
	initial
	english byte
}

// swap puts the English letter in the place of the lead that starts a packed move.
func (e *englishInitial) swap(packed rules.PackedSAN) rules.PackedSAN {
	return packed>>(e.bits&63)<<8 | rules.PackedSAN(e.english)
}

// promotes reports whether a packed move has "=" where a promotion in SAN does.
func promotes(packed rules.PackedSAN) bool { return byte(packed>>16) == '=' || byte(packed>>32) == '=' }

func (t *initialTable) add(letter string, english byte) {
	if entry, slot, ok := newInitial(letter); ok {
		t[slot].initial = entry
		t[slot].english = english
	}
}

// anglicise swaps the first letter of a packed move, or is 0. A promotion is left to the slow path.
func (a *alphabet) anglicise(packed rules.PackedSAN) rules.PackedSAN {
	lead, slot := leadOf(packed)
	entry := &a.initials[slot]
	if rules.PackedSAN(entry.lead) != lead || promotes(packed) {
		return 0
	}
	return entry.swap(packed)
}

// angliciseAll is anglicise for each of some moves, in place.
func (a *alphabet) angliciseAll(moves []rules.PackedSAN) {
	if a.all&greekFiles != 0 {
		for i, move := range moves {
			moves[i] = withLatinFiles(move)
		}
	}
	for i, move := range moves {
		moves[i] = a.anglicise(move)
	}
}
