package filter

import (
	"errors"
	"fmt"
	"math/bits"
	"regexp"
	"strings"

	"github.com/pgntool/pgntool/pgn"
	"github.com/pgntool/pgntool/replay"
	"github.com/pgntool/pgntool/rules"
)

// ParsePosition reads the FEN of --position.
func ParsePosition(fen string) (rules.Position, error) {
	p, err := rules.ParseFEN(fen)
	if err == nil && len(strings.Fields(fen)) < 3 {
		err = errors.New("the castling rights are missing")
	}
	if err != nil {
		err = fmt.Errorf(`%w; write a FEN, as in "8/8/4k3/8/8/4K3/4P3/8 w - -"`, err)
	}
	return p, err
}

// ParseMoves is the position after the moves of --moves.
func ParseMoves(moves string, language *pgn.Language) (rules.Position, error) {
	line, err := ParseLine(moves, language)
	p := rules.Start()
	p.PlayAll(line)
	return p, err
}

// ParseLine reads the moves of --moves.
func ParseLine(moves string, language *pgn.Language) ([]rules.Move, error) {
	const form = `write moves from the start, as in "1. d4 Nf6"`
	// The tag makes all that follows movetext, so that a stray word is a fault.
	read := func(language *pgn.Language) *replay.Game {
		r := replay.NewReader(strings.NewReader("[Event \"?\"]\n\n"+moves+"\n"), replay.Options{Language: language})
		r.Next()
		return r.Game()
	}
	g := read(language)
	if g.Fault() != nil && language != nil {
		if detected := read(nil); detected.Fault() == nil {
			g = detected
		}
	}
	if fault := g.Fault(); fault != nil {
		return nil, fmt.Errorf("%w; %s", fault, form)
	}
	return g.Moves, nil
}

func reaches(parse func(string, *Selection) (rules.Position, error)) parser {
	return func(value string, s *Selection) (test, error) {
		target, err := parse(value, s)
		return func(_ *Matcher, g *replay.Game) bool {
			_, found := g.Find(&target)
			return found
		}, err
	}
}

// material counts each side's pieces, by role.
type material [2][8]uint8

func parseMaterial(value string, _ *Selection) (test, error) {
	sides := regexp.MustCompile(`^(K[QRBNP]{0,31})V(K[QRBNP]{0,31})$`).FindStringSubmatch(strings.ToUpper(value))
	if sides == nil {
		return nil, errors.New("write each side's pieces with its king first, as in KRPvKR")
	}
	var want material
	for side, letters := range sides[1:] {
		for _, letter := range letters {
			want[side][strings.IndexRune(" PNBRQK", letter)]++
		}
	}
	mirrored, pieces := material{want[1], want[0]}, len(value)-1
	return func(_ *Matcher, g *replay.Game) bool {
		// Captures only take away, so the count must pass through the one asked for.
		left := bits.OnesCount64(g.Start.Occupied())
		if left < pieces || bits.OnesCount64(g.Final.Occupied()) > pieces {
			return false
		}
		have, mover := materialOf(&g.Start), g.Start.Turn()
		for _, m := range g.Moves {
			if left < pieces || left == pieces && (have == want || have == mirrored) {
				break
			}
			if m.Captured() != rules.NoRole {
				have[mover.Other()][m.Captured()]--
				left--
			}
			if m.Promotion() != rules.NoRole {
				have[mover][rules.Pawn]--
				have[mover][m.Promotion()]++
			}
			mover = mover.Other()
		}
		return have == want || have == mirrored
	}, nil
}

func materialOf(p *rules.Position) (m material) {
	for side := range rules.Color(2) {
		for role := rules.Pawn; role <= rules.King; role++ {
			m[side][role] = uint8(bits.OnesCount64(p.Pieces(side, role)))
		}
	}
	return m
}
