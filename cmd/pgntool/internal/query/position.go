package query

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/pgntool/pgntool/pgn"
	"github.com/pgntool/pgntool/replay"
	"github.com/pgntool/pgntool/rules"
)

// ParsePosition reads the FEN of --position, or a line of EPD. For Standard, the FEN may show another variant.
func ParsePosition(fen string, variant rules.Variant) (rules.Position, error) {
	fen = withoutOperations(fen)
	parse := variant.ParseFEN
	if variant == rules.Standard {
		parse = rules.ParseFEN
	}
	p, err := parse(fen)
	if err == nil && len(strings.Fields(fen)) < 3 {
		err = errors.New("the castling rights are missing")
	}
	if err != nil {
		return p, fmt.Errorf(`%w; write a FEN, as in "8/8/4k3/8/8/4K3/4P3/8 w - -"`, err)
	}
	return p, nil
}

// withoutOperations removes the "bm e4; id 1;" that may follow the four fields of EPD.
func withoutOperations(epd string) string {
	if !strings.Contains(epd, ";") {
		return epd
	}
	fields := strings.Fields(strings.ReplaceAll(epd, ";", " "))
	count := min(len(fields), 4)
	if count < len(fields) && rules.IsCheckCount([]byte(fields[count])) {
		count++
	}
	return strings.Join(fields[:count], " ")
}

// ParseLines reads the moves of --moves. It returns the main line, and one from the start for each variation.
func ParseLines(moves string, variant rules.Variant, language *pgn.Language) ([][]rules.Move, error) {
	if line, ok := playPlainLine(moves, variant.Start()); ok && language == nil {
		return [][]rules.Move{line}, nil
	}
	lines, err := readLines(moves, variant, language)
	if err != nil && language != nil {
		if detected, detectedErr := readLines(moves, variant, nil); detectedErr == nil {
			return detected, nil
		}
	}
	if err != nil && strings.Contains(moves, "@") && !variant.HasDrops() {
		return nil, errors.New("moves with drops need --variant crazyhouse")
	}
	if err != nil {
		return nil, fmt.Errorf(`%w; write moves from the start, as in "1. d4 Nf6"`, err)
	}
	return lines, nil
}

// playPlainLine reads standard SAN without a reader, which costs too much for each line of a long list.
func playPlainLine(moves string, p rules.Position) (line []rules.Move, ok bool) {
	for word := range strings.FieldsSeq(moves) {
		if rest := strings.TrimLeft(word, "0123456789"); strings.HasPrefix(rest, ".") {
			word = strings.TrimLeft(rest, ".")
		}
		if word == "" {
			continue
		}
		san, err := rules.ParseSAN(word)
		if err != nil {
			return nil, false
		}
		m, err := p.Resolve(san)
		if err != nil {
			return nil, false
		}
		p.Play(m)
		line = append(line, m)
	}
	return line, true
}

func readLines(moves string, variant rules.Variant, language *pgn.Language) (lines [][]rules.Move, err error) {
	// The tag makes all that follows movetext, so that a stray word is a fault.
	text := fmt.Sprintf("[Event \"?\"]\n[Variant %q]\n\n", variant.Title()) + strings.Join(strings.Fields(moves), " ")
	r := replay.NewReader(strings.NewReader(text+"\n"), replay.Options{Language: language})
	r.Next()
	g := r.Game()
	if fault := g.Fault(); fault != nil {
		return nil, fault
	}
	if rest := strings.TrimSpace(strings.TrimPrefix(text, string(g.Text()))); rest != "" {
		return nil, fmt.Errorf("%.20q follows the end of the game", rest)
	}
	for line := range g.Lines(nil) {
		lines = append(lines, slices.Clone(line.Moves))
	}
	return lines, nil
}
