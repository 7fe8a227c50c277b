package rules

import (
	"math/rand/v2"
	"slices"
	"testing"
)

// eachVariantGame calls f with the moves of seeded random games of every variant.
func eachVariantGame(t *testing.T, games int, f func(t *testing.T, start Position, moves []Move)) {
	for _, v := range Variants() {
		t.Run(v.String(), func(t *testing.T) {
			random := rand.New(rand.NewPCG(uint64(v), 1))
			for range games {
				var moves []Move
				p := v.Start()
				for legal := p.AppendLegalMoves(nil); len(legal) > 0 && len(moves) < 240; legal = p.AppendLegalMoves(legal[:0]) {
					moves = append(moves, legal[random.IntN(len(legal))])
					p.Play(moves[len(moves)-1])
				}
				f(t, v.Start(), moves)
			}
		})
	}
}

func TestVariantPositionsReadBack(t *testing.T) {
	eachVariantGame(t, 30, func(t *testing.T, p Position, moves []Move) {
		for _, m := range moves {
			p.Play(m)
			var read Position
			if repaired, err := read.SetFEN([]byte(p.FEN()), p.Variant()); err != nil || repaired || read.Key() != p.Key() || read.inCheck != p.inCheck {
				t.Fatalf("%s is read as %s, repaired %v, %v", p.FEN(), read.FEN(), repaired, err)
			}
			if keyed := p.Key().Position(); string(keyed.AppendEPD(nil)) != string(p.AppendEPD(nil)) || keyed.inCheck != p.inCheck {
				t.Fatalf("the key of %s stands for %s", p.FEN(), keyed.FEN())
			}
			if twice := new(p.Mirror()).Mirror(); twice.Key() != p.Key() {
				t.Fatalf("%s is mirrored back as %s", p.FEN(), twice.FEN())
			}
		}
	})
}

func TestVariantMovesAloneTellTheBoard(t *testing.T) {
	eachVariantGame(t, 30, func(t *testing.T, start Position, moves []Move) {
		var followed [King + 1][][2]Bitboard
		for role := Pawn; role <= King; role++ {
			followed[role] = make([][2]Bitboard, len(moves))
			role.Follow(followed[role], [2]Bitboard{start.pieces(White, role), start.pieces(Black, role)}, moves)
		}
		p := start
		for i, m := range moves {
			occupied := m.Occupy(p.Occupied())
			p.Play(m)
			for role := Pawn; role <= King; role++ {
				if occupied != p.Occupied() || followed[role][i] != [2]Bitboard{p.pieces(p.turn, role), p.pieces(p.turn.Other(), role)} {
					t.Fatalf("%v does not lead to %s", m, p.FEN())
				}
			}
			if plies, found := start.Find(moves, &p); !found || plies > i+1 || i%16 == 0 && !NewPositionSet(p.Key()).IsReached(&start, moves) {
				t.Fatalf("%s is not found at ply %d", p.FEN(), i+1)
			}
		}
	})
}

// The other moves of a game, with either mark, must be played by the fast path just as by the general one.
func TestVariantFastPathAgrees(t *testing.T) {
	eachVariantGame(t, 20, func(t *testing.T, p Position, moves []Move) {
		whole, final := p, p
		sans := final.PlayWriting(nil, moves)
		if played := whole.PlayPacked(nil, sans); !slices.Equal(played, moves) || whole != final {
			t.Fatalf("%v leads to %s, not %s", sans, whole.FEN(), final.FEN())
		}
		for i, m := range moves {
			for _, other := range sans[i%2 : min(i+40, len(sans))] {
				for _, san := range []PackedSAN{other.WithoutMark(), other.WithoutMark().followedBy('+')} {
					fast, slow := p, p
					played := fast.PlayPacked(nil, []PackedSAN{san})
					if len(played) == 1 && fast.IsWon() {
						san = san.AsMate()
					}
					if want := slow.playCanonical(san); fast != slow || len(played) == 1 && played[0] != want {
						t.Fatalf("%s: %v is played as %v, not %v", p.FEN(), san, played, want)
					}
				}
			}
			p.Play(m)
		}
	})
}

func TestJustTheLegalMovesHaveCodes(t *testing.T) {
	eachVariantGame(t, 3, func(t *testing.T, p Position, moves []Move) {
		for i, played := range moves {
			if m, isLegal := p.MoveOf(played.Code()); !isLegal || m != played {
				t.Fatalf("%s: the code of %v gives %v", p.FEN(), played, m)
			}
			if i%16 == 0 {
				var coded []Move
				for code := range MoveCode(1<<16 - 1) {
					if m, isLegal := p.MoveOf(code + 1); isLegal {
						coded = append(coded, m)
					}
				}
				if legal := slices.Sorted(slices.Values(p.AppendLegalMoves(nil))); !slices.Equal(slices.Sorted(slices.Values(coded)), legal) {
					t.Fatalf("%s: codes give %v, not %v", p.FEN(), coded, legal)
				}
			}
			p.Play(played)
		}
	})
}

func TestSpecialMovesHaveCodes(t *testing.T) {
	for _, v := range []Variant{Standard, Atomic, Crazyhouse} {
		p := mustVariant(t, v, "r3k2r/1P6/8/3pP3/8/8/8/R3K2R w KQkq d6 0 1")
		for _, want := range append(p.AppendLegalMoves(nil), nullMove) {
			if m, isLegal := p.MoveOf(want.Code()); !isLegal || m != want {
				t.Errorf("%v: the code of %v gives %v", v, want, m)
			}
		}
	}
}

func TestOrdinaryPositionStandsForItsBoardInVariants(t *testing.T) {
	target := afterLine(t, Standard, "", "e4 e6")
	set := NewPositionSet(target.Key())
	for _, v := range []Variant{Crazyhouse, Atomic, Antichess, KingOfTheHill, ThreeCheck} {
		start := v.Start()
		moves := new(start).PlayPacked(nil, []PackedSAN{pack("e4"), pack("e6"), pack("a3")})
		if !set.IsReached(&start, moves) || set.IsReached(&start, moves[:1]) {
			t.Errorf("%v: the position is not reached at just the second ply", v)
		}
	}
}

// Whatever is accepted as a position of a variant can be written, keyed, explained and played on.
func FuzzVariantFEN(f *testing.F) {
	for _, v := range Variants() {
		f.Add(uint8(v), new(v.Start()).FEN(), "Nf3")
	}
	f.Add(uint8(Crazyhouse), "r3k2r/1Q~6/8/3pP3/8/8/8/R~3K2R/Nqp w KQkq d6 0 1", "P@e4")
	f.Add(uint8(Atomic), "r3k2r/1P6/8/3pP3/8/8/8/R3K2R w KQkq d6 0 1", "exd6")
	f.Add(uint8(Antichess), "kk6/1P6/8/3pP3/8/8/8/8 w - d6 0 1", "bxa8=K")
	f.Add(uint8(ThreeCheck), "4k3/8/8/8/8/8/8/R3K3 w Q - 4 9 +2+1", "O-O-O")
	f.Fuzz(func(t *testing.T, number uint8, fen, move string) {
		variant := Variant(number) % variantCount
		start, err := variant.ParseFEN(fen)
		if err != nil {
			return
		}
		if san, err := ParseSAN(move); err == nil {
			if _, err := start.Resolve(san); (err == nil) != (start.Explain(san) == "") {
				t.Errorf("%s is refused with %v, and explained as %q", move, err, start.Explain(san))
			}
		}
		for _, m := range start.AppendLegalMoves(nil) {
			p := start
			san := p.SANOf(m)
			if played := p.PlayPacked(nil, []PackedSAN{san}); len(played) != 1 || played[0] != m {
				t.Fatalf("%v is played as %v", san, played)
			}
			read, err := variant.ParseFEN(p.FEN())
			if err != nil && p.quiet < maxCounter && p.ply < maxCounter || err == nil && (read.Key() != p.Key() || new(p.Key().Position()).Key() != p.Key()) {
				t.Fatalf("after %v, %s is read as %s: %v", san, p.FEN(), read.FEN(), err)
			}
		}
	})
}
