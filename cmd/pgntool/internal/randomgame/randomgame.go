// Package randomgame makes legal games from a seed, for tests and benchmarks.
package randomgame

import (
	"fmt"
	"math/rand/v2"

	"github.com/pgntool/pgntool/rules"
)

// Style says what a game has besides its moves.
type Style struct {
	Clocks bool
	// Annotated games have comments, glyphs and nested variations.
	Annotated bool
	// Odd games may have other starts and variants, null moves, and tags and comments that no producer writes.
	Odd bool
	// Plies is the most that a main line has. 0 means 120.
	Plies int
}

// Maker makes games.
type Maker struct {
	Style
	random *rand.Rand
	count  int
}

// New makes the same games for the same seed.
func New(seed uint64, style Style) *Maker {
	if style.Plies == 0 {
		style.Plies = 120
	}
	return &Maker{Style: style, random: rand.New(rand.NewPCG(seed, 0))}
}

// Text is so many games.
func (m *Maker) Text(games int) (text []byte) {
	for range games {
		text = m.Append(text)
	}
	return text
}

// Append appends a game in standard English spelling.
func (m *Maker) Append(dst []byte) []byte {
	m.count++
	start, startTags := m.start()
	moves, final := m.appendLine(nil, start, m.Plies/4+m.random.IntN(m.Plies-m.Plies/4+1), 0)
	result := pick(m, "1-0", "0-1", "1/2-1/2")
	if final.IsCheckmate() {
		result = [2]string{"0-1", "1-0"}[final.Turn()]
	} else if final.IsStalemate() {
		result = "1/2-1/2"
	}
	dst = fmt.Appendf(dst, "[Event \"Random games\"]\n[Site \"?\"]\n[Date \"%d.%02d.%02d\"]\n[Round \"%d\"]\n[White \"player%03d\"]\n[Black \"player%03d\"]\n",
		2020+m.random.IntN(5), 1+m.random.IntN(12), 1+m.random.IntN(28), m.count, m.random.IntN(200), m.random.IntN(200))
	dst = m.appendOddTags(append(dst, startTags...))
	return fmt.Appendf(dst, "[Result %q]\n[WhiteElo \"%d\"]\n[BlackElo \"%d\"]\n[TimeControl %q]\n\n%s%[1]s\n\n",
		result, 900+m.random.IntN(1900), 900+m.random.IntN(1900), pick(m, "60+0", "180+2", "600+5", "1800+20"), moves)
}

func pick[T any](m *Maker, choices ...T) T { return choices[m.random.IntN(len(choices))] }

func (m *Maker) appendLine(dst []byte, p rules.Position, plies, depth int) ([]byte, rules.Position) {
	var buffer [256]rules.Move
	for interrupted := true; plies > 0; plies-- {
		legal := p.AppendLegalMoves(buffer[:0])
		if len(legal) == 0 {
			break
		}
		// Of two random moves a capture or castling is preferred, so that games reach endings.
		move, before := pick(m, legal...), p
		if other := pick(m, legal...); other.Captured() != rules.NoRole || other.IsCastle() {
			move = other
		}
		move = m.perhapsPass(&p, move)
		if p.Turn() == rules.White || interrupted {
			dst = fmt.Appendf(dst, "%d%s ", p.Ply()/2+1, [2]string{".", "..."}[p.Turn()])
		}
		dst = append(p.AppendSAN(dst, move), pick(m, []byte("           \n")...))
		p.Play(move)
		if interrupted = m.Clocks; m.Clocks {
			dst = fmt.Appendf(dst, "{ [%%clk 0:%02d:%02d] } ", m.random.IntN(10), m.random.IntN(60))
		}
		if m.Odd && m.random.IntN(12) == 0 {
			dst, interrupted = m.appendOddComment(dst), true
		}
		if m.Annotated && m.random.IntN(8) == 0 {
			interrupted = true
			dst = append(dst, pick(m, "$1 ", "$14 ", "{[%eval -0.31]} ", "{Très bien.} ", "{A longer remark, which\nwraps; 1-0 (perhaps).} ", "; to the line's end\n")...)
			if depth < 3 && m.random.IntN(2) == 0 {
				dst, _ = m.appendLine(append(dst, '('), before, 1+m.random.IntN(8), depth+1)
				dst = append(dst, ") "...)
			}
		}
	}
	return dst, p
}
