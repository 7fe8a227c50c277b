package pgn

import "slices"

// plainTag reads `[Name "value"]` with no escapes, alone on the rest of its line.
// It returns the tag's end, or 0.
func plainTag(text []byte, i int, tag *Tag) int {
	space := i + 1
	for space < len(text) && isNameByte[text[space]] {
		space++
	}
	if text[i] != '[' || space == i+1 || !hasPrefixAt(text, space, ` "`) || len(text)-space < 2+valueWindow {
		return 0
	}
	size := plainValueSize((*[valueWindow]byte)(text[space+2:]))
	if size < 0 {
		return 0
	}
	tag.Name, tag.Value = text[i+1:space], text[space+2:][:size]
	return space + 2 + size + 2
}

const valueWindow = 144

// plainValueSize is the size of a value that has no escapes and is followed by `"]` and a line end, or -1.
func plainValueSize(text *[valueWindow]byte) int {
	for size := uint(0); size < valueWindow-16; size += 8 {
		w := load(text[size:])
		// The XOR swaps the quote with the space, so one comparison finds it and the control characters.
		if flags := flagEqual(w, '\\') | flagBelow(w^eachByte*2, ' '+1); flags != 0 {
			size += uint(firstFlag(flags)) & 7
			if text[size] == '"' && text[size+1] == ']' && isLineEnd(text[size+2]) {
				return int(size)
			}
			break
		}
	}
	return -1
}

// usualTags is the names that the last game started with. The games of a file
// mostly have the same, and a name that is found in its old place needs no checks.
type usualTags struct {
	count int
	names [32]usualName
}

// openingSize is the most that is compared of `[Name "`.
const openingSize = 24

type usualName struct {
	opening, mask [openingSize / 8]uint64
	size          uint8
	seen          nameSet // this name and those before
}

// scan reads a game's tags for as long as they have the usual names, each on the line after the last.
func (u *usualTags) scan(g *Game, text []byte) (end int, seen nameSet) {
	const span = openingSize + valueWindow + 8
	g.Tags = slices.Grow(g.Tags, u.count)
	names := u.names[:u.count]
	tags := g.Tags[:len(names)]
	n, i := 0, 0
	for ; n < len(names) && i < len(text)-span; n++ {
		name, ahead := &names[n], (*[span]byte)(text[i:i+span:i+span])
		if !name.opens((*[openingSize]byte)(ahead[:])) {
			break
		}
		start := uint(name.size & 31)
		size := plainValueSize((*[valueWindow]byte)(ahead[start:]))
		if size < 0 {
			break
		}
		quote := start + uint(size)&127
		tag := &tags[n]
		tag.Name = ahead[1 : start-2]
		tag.Value = ahead[start:quote]
		tag.Offset = i
		end = i + int(quote) + len(`"]`)
		i = end + 1
		if ahead[quote+2] == '\r' && ahead[quote+3] == '\n' {
			i++
		}
	}
	g.Tags = tags[:n]
	if n > 0 {
		seen = names[n-1].seen
	}
	return end, seen
}

// opens reports whether text starts with this name's bracket, the name and a quote.
func (u *usualName) opens(text *[openingSize]byte) bool {
	first := load(text[:])&u.mask[0] ^ u.opening[0]
	second := load(text[8:])&u.mask[1] ^ u.opening[1]
	third := load(text[16:])&u.mask[2] ^ u.opening[2]
	return first|second|third == 0
}

// learn makes a name the usual one at an index, and forgets those after it.
func (u *usualTags) learn(index int, name []byte, seen *nameSet) {
	if index > u.count {
		return
	}
	u.count = index
	if index == len(u.names) || len(name)+len(`[ "`) > openingSize || isMiscased(name) {
		return
	}
	var opening, mask [openingSize]byte
	size := len(append(append(append(opening[:0], '['), name...), ' ', '"'))
	for i := range size {
		mask[i] = 0xFF
	}
	u.count++
	u.names[index] = usualName{
		opening: [...]uint64{load(opening[:]), load(opening[8:]), load(opening[16:])},
		mask:    [...]uint64{load(mask[:]), load(mask[8:]), load(mask[16:])},
		size:    uint8(size), seen: *seen,
	}
}
