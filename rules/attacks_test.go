package rules

import (
	"fmt"
	"math/rand/v2"
	"testing"
)

func ExamplePosition_Attacks() {
	p, _ := ParseFEN("4k3/3n4/8/1B6/8/8/8/4K3 b - - 0 1")
	bishops := p.ByRole(Bishop) & p.ByColor(White)
	for s := range (p.Attacks(bishops) & p.ByColor(Black)).All() {
		fmt.Println(s, p.Pinned().Has(s))
	}
	// Output: d7 true
}

// steppedAttacks walks from a piece square by square.
func steppedAttacks(p *Position, from Square) (attacked Bitboard) {
	role, c := p.At(from)
	if role < Bishop || role == King {
		return reach[c][role][from]
	}
	for _, s := range kingSteps {
		if diagonal := s.file != 0 && s.rank != 0; role != Queen && diagonal != (role == Bishop) {
			continue
		}
		for to, ok := from.moved(s); ok; to, ok = to.moved(s) {
			attacked |= to.Bitboard()
			if p.roles[to] != NoRole {
				break
			}
		}
	}
	return attacked
}

func checkSets(t *testing.T, p *Position) {
	var pinned Bitboard
	var attackers [64]Bitboard
	for s := range Square(64) {
		want := steppedAttacks(p, s)
		if got := p.Attacks(s.Bitboard()); got != want {
			t.Fatalf("%s: %v attacks %x, want %x", p.FEN(), s, got, want)
		}
		for target := range want.All() {
			attackers[target] |= s.Bitboard()
		}
		if role, c := p.At(s); role != NoRole && role != King {
			without, king := *p, p.kings[c].Bitboard()
			without.remove(c, s)
			if without.Attackers(king)&^p.Attackers(king)&p.ByColor(c.Other()) != 0 {
				pinned |= s.Bitboard()
			}
		}
	}
	for s, want := range attackers {
		if got := p.Attackers(Square(s).Bitboard()); got != want {
			t.Fatalf("%s: %v is attacked from %x, want %x", p.FEN(), Square(s), got, want)
		}
	}
	mirror := p.Mirror()
	if p.Pinned() != pinned || mirror.Pinned() != pinned.Mirror() || mirror.Mirror() != *p {
		t.Fatalf("%s: pinned %x, want %x; mirror %s", p.FEN(), p.Pinned(), pinned, mirror.FEN())
	}
}

func TestSetsAndPlayAllInRandomGames(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for range 30 {
		p := Start()
		moves := randomLine(random, p, 150)
		for i, m := range moves {
			p.Play(m)
			checkSets(t, &p)
			atOnce := Start()
			atOnce.PlayAll(moves[:i+1])
			if atOnce != p {
				t.Fatalf("got %s, want %s", atOnce.FEN(), p.FEN())
			}
		}
	}
}
