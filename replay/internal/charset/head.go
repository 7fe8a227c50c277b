package charset

// HeadBytes is how much of a file may show its set.
const HeadBytes = 1 << 20

// headGames is how many of the games that start there, and are not UTF-8, are judged.
const headGames = 100

// head is what the start of a file has shown.
type head struct {
	sample sample
	games  int
	// read is how far the input has been sampled.
	read    int64
	isWhole bool
	set     *Set // nil if it is not clear
}

// readHead samples the passages from an offset on, and reports whether the head is whole.
func (d *Decoder) readHead(raw []byte, from int, isLast bool) bool {
	h := &d.head
	from += int(max(h.read-d.inInput(from), 0))
	for h.games < headGames && len(h.sample.words) < fileSample {
		p, found := nextLegacy(raw, from, isLast)
		if d.inInput(p.start) >= HeadBytes || !found && isLast {
			break
		}
		if !found {
			h.read = d.inInput(p.start)
			return false
		}
		if !p.isMostlyUTF8() {
			h.sample.add(&p, p.clues(), fileSample)
		}
		h.games++
		from = len(p.text)
	}
	*h = head{isWhole: true, set: h.sample.detect()}
	return true
}
