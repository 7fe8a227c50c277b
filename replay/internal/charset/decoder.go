package charset

import (
	"bytes"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
)

// Decoder decodes one file, stretch by stretch. The zero Decoder is at the start of a file whose set is to be detected.
type Decoder struct {
	given *Set
	head  head

	// held is the input that waits for more. Its first done bytes have been passed on, and are only there to be looked at.
	held []byte
	done int
	// offset and rawOffset are how much has been passed on, as text and as input.
	offset, rawOffset int64

	changes Changes
	raws    []byte // where the latest changes keep their bytes
	text    []byte
}

// Reset starts another file, in a set that may be nil.
func (d *Decoder) Reset(given *Set) {
	*d = Decoder{given: given, head: head{isWhole: given != nil}, held: d.held[:0], text: d.text[:0]}
}

// KnowsSet reports whether the file's head has been read.
func (d *Decoder) KnowsSet() bool { return d.head.isWhole }

// Restart goes on at the start of any game in the same file, and counts offsets from there.
func (d *Decoder) Restart() { *d = Decoder{given: d.given, head: d.head} }

// Decode takes the next stretch, which is the end of buffer from start on, and gives the text that is ready in the same form.
// That is in the same memory if it fits, and UTF-8 is not even moved.
func (d *Decoder) Decode(buffer []byte, start int, isLast bool) (_ []byte, textStart int) {
	if len(d.held) > start {
		buffer = append(append(make([]byte, 0, len(d.held)+len(buffer)-start), d.held...), buffer[start:]...)
		start = len(d.held)
	}
	start -= len(d.held)
	raw := buffer[start:]
	copy(raw, d.held)
	from := d.done
	to := d.decodePassages(raw, isLast)
	d.done = min(to, lookBehind)
	d.held = append(d.held[:0], raw[to-d.done:]...)
	d.rawOffset += int64(to - from)
	if len(d.text) == 0 {
		d.offset += int64(to - from)
		return buffer[:start+to], start + from
	}
	d.offset += int64(len(d.text))
	if len(d.text) > len(buffer) {
		return bytes.Clone(d.text), 0
	}
	textStart = len(buffer) - len(d.text)
	copy(buffer[textStart:], d.text)
	return buffer, textStart
}

// decodePassages returns how much of raw is ready. It leaves the text of that in d.text, unless that is the same.
func (d *Decoder) decodePassages(raw []byte, isLast bool) (ready int) {
	d.text = d.text[:0]
	copied := d.done
	for ready = d.done; ; {
		p, found := nextLegacy(raw, ready, isLast)
		if !found || !d.head.isWhole && !d.readHead(raw, p.start, isLast) {
			ready = p.start
			break
		}
		d.text = append(d.text, raw[copied:p.start]...)
		d.appendPassage(&p)
		copied, ready = p.asciiFrom, len(p.text)
	}
	if len(d.text) > 0 {
		d.text = append(d.text, raw[copied:ready]...)
	}
	if !d.head.isWhole && d.head.games == 0 {
		d.head.isWhole = isLast || d.inInput(ready) >= HeadBytes
	}
	return ready
}

// inInput is where an offset in the stretch that is being decoded lies in the input.
func (d *Decoder) inInput(i int) int64 { return d.rawOffset + int64(i-d.done) }

// appendPassage appends a passage up to its last character beyond ASCII.
func (d *Decoder) appendPassage(p *passage) {
	set := d.given
	if set == nil {
		set = choose(p, d.head.set)
	}
	earlier := len(d.changes)
	i := p.start
	for i < p.asciiFrom {
		r, size := decodeUTF8(p.text, i)
		if set.encoding == unicode.UTF8 { // it was named, so there is nothing to doubt
			r, size = utf8.DecodeRune(p.text[i:])
		}
		switch {
		case r < utf8.RuneSelf:
			size = skipASCII(p.text, i) - i
			fallthrough
		case size > 1 && keepsUTF8(set, p, r):
			d.text = append(d.text, p.text[i:i+size]...)
		default:
			r, size = set.first(p.text[i:])
			if isFontPiece(p.text, i) && set.script != ideographs && set.encoding != unicode.UTF8 {
				r = rune(p.text[i])
			}
			c := change{offset: d.offset + int64(len(d.text)), rawOffset: d.inInput(i), set: set, isFault: r == utf8.RuneError}
			c.width, c.rawWidth = uint8(utf8.RuneLen(r)), uint8(size)
			d.record(c, p.text[i:i+size], len(d.changes) > earlier)
			d.text = utf8.AppendRune(d.text, r)
		}
		i += size
	}
	p.asciiFrom = i // past a second byte that looks like ASCII
}

// keepsUTF8 reports whether a character of UTF-8 stays as it is in a passage that has other bytes too.
func keepsUTF8(set *Set, p *passage, r rune) bool {
	switch {
	case r == 0xFEFF || set.encoding == unicode.UTF8:
		return true
	case set.warning == "" || set.encoding != charmap.Windows1252:
		return false
	}
	// Western text does not form Latin, Greek or Russian letters, or signs, by chance.
	return p.isMostlyUTF8() || r < 0x180 || r >= 'Ά' && r <= 'ώ' || r >= 'Ѐ' && r <= 'џ' || r >= 0x2000 && r < 0x3000
}

// record adds the change of one character. Those of earlier passages may be in use, and must be left alone.
func (d *Decoder) record(c change, raw []byte, mayJoin bool) {
	const room = 4 << 10
	if len(d.raws)+len(raw) > cap(d.raws) {
		d.raws = make([]byte, 0, room)
		mayJoin = false
	}
	d.raws = append(d.raws, raw...)
	if mayJoin {
		last := &d.changes[len(d.changes)-1]
		if last.end() == c.offset && last.width == c.width && last.rawWidth == c.rawWidth && last.isFault == c.isFault {
			last.raw = last.raw[:len(last.raw)+len(raw)]
			return
		}
	}
	c.raw = d.raws[len(d.raws)-len(raw):]
	d.changes = append(d.changes, c)
}

// Take is the changes of the text up to an offset. They may be used on any goroutine.
func (d *Decoder) Take(end int64) Changes {
	taken := d.changes[:d.changes.before(end)]
	// The last one stays, since later offsets are counted from it.
	d.changes = d.changes[max(len(taken)-1, 0):]
	return taken
}
