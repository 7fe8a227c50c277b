package randomgame

import (
	"fmt"
	"strings"

	"github.com/pgntool/pgntool/rules"
)

var oddStarts = []struct {
	variant rules.Variant
	fen     string
}{
	{rules.Standard, "8/PPP4k/8/8/8/8/4Kppp/8 w - - 0 1"},
	{rules.Standard, "r3k2r/1P4P1/8/2pP4/8/8/1p4p1/R3K2R w KQkq c6 0 30"},
	{rules.Standard, "k7/pp6/8/8/8/8/NNN5/1QQQ2K1 b - - 40 77"},
	{rules.Standard, "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1"},
	{rules.Chess960, "1rk1r3/pppppppp/8/8/8/8/PPPPPPPP/1RK1R3 w EBeb - 0 1"},
	{rules.Chess960, "bqnb1rkr/pppppppp/8/8/8/8/PPPPPPPP/BQNB1RKR w HFhf - 0 1"},
}

// start comes with the tags that give it.
func (m *Maker) start() (rules.Position, string) {
	if !m.Odd || m.random.IntN(2) == 0 {
		return rules.Start(), ""
	}
	if m.random.IntN(2) == 0 {
		variant := pick(m, rules.Variants()...)
		return variant.Start(), fmt.Sprintf("[Variant %q]\n", variant.Title())
	}
	odd := pick(m, oddStarts...)
	start, _ := odd.variant.ParseFEN(odd.fen) // which is valid
	return start, fmt.Sprintf("[Variant %q]\n[SetUp \"1\"]\n[FEN %q]\n", odd.variant.Title(), odd.fen)
}

func (m *Maker) appendOddTags(dst []byte) []byte {
	if !m.Odd {
		return dst
	}
	for i := range m.random.IntN(4) {
		name := pick(m, "Annotator", "WhiteTeam", "BlackTeam", "Termination", fmt.Sprint("Rare", m.random.IntN(200)))
		value := pick(m, "", " ", "?", `a \"b\" \\`, "Müller, Žofie 王", "forfeit", "=1+1", strings.Repeat("long ", m.random.IntN(100)))
		dst = fmt.Appendf(dst, "[%s%s \"%s\"]\n", name, strings.Repeat("2", i), value)
	}
	return dst
}

func (m *Maker) appendOddComment(dst []byte) []byte {
	clock := pick(m, "0:00:00", "0:09:41.0", "0:09:41.3", "00:05:00", "1:2:3", "0:61:00", "123:00:59", "99999999:00:00", "5:00", "-0:00:01", "0:00:01.25", "", "x")
	eval := pick(m, "0.0", "-0.0", "0.17", "-12.5", "0.50", "+0.3", "#-3", "0.1,20", "99999999.0", ".5")
	return fmt.Appendf(dst, "{%s} ", pick(m, "", "[%clk "+clock+"]", "[%eval "+eval+"] [%clk "+clock+"]", "[%clk "+clock+"][%clk 0:01:00][%emt 0:00:02]",
		"[[%clk 0:01:00", " two\t\n spaces ", "White resigns", strings.Repeat("A long story, très longue. ", m.random.IntN(40))))
}

func (m *Maker) perhapsPass(p *rules.Position, move rules.Move) rules.Move {
	if !m.Odd || m.random.IntN(100) > 0 {
		return move
	}
	if pass, isLegal := p.MoveOf(0); isLegal {
		return pass
	}
	return move
}
