package pgn

import "slices"

// State says what follows the text that has been read so far.
type State uint8

const (
	// Flowing input has more to come.
	Flowing State = iota
	// Stalled input has more to come, but not soon, so every whole game is wanted now.
	Stalled
	// Ended input has no more.
	Ended
	// Truncated input is known to stop early.
	Truncated
)

// Chunk is a stretch of input that starts and ends between games. Chunks can be
// scanned side by side, and give the same games wherever they were cut.
type Chunk struct {
	Text []byte
	// Offset is where Text starts in the input, and Column how many characters
	// stand before it in its line.
	Offset int64
	Column int
	// Overflow is how many of the first bytes are the rest of a game that was too
	// large, and was rejected in an earlier chunk.
	Overflow int
	// Overflows is set if the chunk ends inside such a game.
	Overflows bool
	// State is what follows the chunk.
	State State
}

// Cutter cuts one input into chunks. The zero Cutter is at the start of an input.
//
// Deprecated: Use package replay/batch, which cuts inputs, reads them on all cores, and numbers
// their lines from the start of each file.
type Cutter struct {
	offset      int64
	column      int
	retryAt     int // the length at which text that had no cut is searched again
	overflowing bool
	scanner     Scanner
	game        Game
}

// Cut returns a chunk at the start of text, which may be empty. The next call must
// be given the rest of text, followed by new input. That rest stays under 17 MiB
// plus what one call adds.
func (c *Cutter) Cut(text []byte, state State) Chunk {
	chunk := Chunk{Offset: c.offset, Column: c.column, State: state}
	size := 0
	if c.overflowing {
		chunk.Overflow = c.skipOverflow(text, state)
		size = chunk.Overflow
	}
	if state >= Ended {
		size = len(text)
	} else if !c.overflowing {
		size += c.wholeGames(text[size:], columnAfter(text[:size], c.column), state)
	}
	chunk.Text = text[:size]
	chunk.Overflows = c.overflowing
	c.offset += int64(size)
	c.column = columnAfter(chunk.Text, c.column)
	return chunk
}

// Reset starts another input.
func (c *Cutter) Reset() { c.offset, c.column, c.retryAt, c.overflowing = 0, 0, 0, false }

// overlap is how much of an oversized game is held back, so that the start of the
// next one is seen with what stands before and after it.
const overlap = 4 * lookBack

func (c *Cutter) skipOverflow(text []byte, state State) int {
	if next := nextLikelyStart(closed(text), min(overlap/2, len(text)), len(text), 0); next >= 0 {
		c.overflowing = false
		return next
	}
	if state >= Ended {
		return len(text)
	}
	return holdBack(text)
}

func holdBack(text []byte) int {
	size := max(len(text)-overlap, 0)
	if size > 0 && text[size-1] == '\r' {
		size-- // CRLF must not count as two lines
	}
	return size
}

func (c *Cutter) wholeGames(text []byte, column int, state State) int {
	if state == Flowing && len(text) < c.retryAt {
		return 0
	}
	size := lastSureStart(text)
	if size == 0 || state == Stalled {
		size += c.scanToSafeCut(Chunk{Text: text[size:], Column: columnAfter(text[:size], column)})
	}
	const giveUpAt = maxGameSize + 8*overlap
	if size == 0 && len(text) >= giveUpAt {
		c.overflowing = true
		size = holdBack(text)
	}
	// Doubling keeps the search linear in the size of a long game.
	c.retryAt = 0
	if size == 0 {
		c.retryAt = min(2*len(text), giveUpAt)
	}
	return size
}

// scanToSafeCut scans a chunk as open text, and returns the last place where it may be cut.
func (c *Cutter) scanToSafeCut(chunk Chunk) int {
	s, g := &c.scanner, &c.game
	s.Reset(chunk)
	s.open = true
	s.Filter = func(*Game) bool { return false }
	doubtfulStart, heldAt := -1, -1
	for {
		g.Gap = Gap{}
		found := s.scanGame(g)
		if heldAt >= 0 && s.safe-heldAt <= longLine {
			s.safe = heldAt
		}
		if !found {
			return s.safe
		}
		// How prose or a broken tag is read depends on the rest of its line, so the cut waits for a later one.
		brokenTag := slices.ContainsFunc(g.Problems, func(p Problem) bool { return p.Kind == RepairedTag })
		if g.Gap.Prose || brokenTag {
			doubtfulStart = g.start
		}
		// A broken tag may count as one only because of the next game's, on the line below.
		heldAt = -1
		if next, lineEnds := closed(chunk.Text).skipSpace(s.pos); brokenTag && g.Result == NoResult && lineEnds == 1 && at(chunk.Text, next) == '[' {
			heldAt = s.safe
		}
		// That a game is cut short shows only beside the next one.
		if g.doubts.cut == notCut && (s.safe > doubtfulStart || s.pos-s.safe > longLine) {
			s.safe = s.pos
		}
	}
}
