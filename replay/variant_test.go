package replay_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/pgntool/pgntool/pgn"
	"github.com/pgntool/pgntool/replay"
	"github.com/pgntool/pgntool/replay/gameid"
	"github.com/pgntool/pgntool/rules"
)

func buildRandom(t *testing.T, variant rules.Variant, random *rand.Rand) *replay.Game {
	t.Helper()
	var b replay.Builder
	b.Reset(variant.Start())
	for range 150 {
		legal := new(b.Position()).AppendLegalMoves(nil)
		if len(legal) == 0 {
			break
		}
		b.Play(legal[random.IntN(len(legal))])
		if random.IntN(20) == 0 {
			b.Open()
			b.Play(legal[random.IntN(len(legal))])
			b.Close()
		}
	}
	g, err := b.Game(pgn.Unfinished)
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func TestVariantGamesAndTheirPartsReadBack(t *testing.T) {
	formats := []pgn.Format{{}, {Notation: pgn.UCI}, {Notation: pgn.LAN}, {NoChecks: true}}
	for _, language := range pgn.Languages() {
		formats = append(formats, pgn.Format{Language: language})
	}
	random := rand.New(rand.NewPCG(1, 2))
	for _, variant := range rules.Variants() {
		for _, format := range formats {
			whole, part := buildRandom(t, variant, random), new(replay.Game)
			part.SetPart(whole, len(whole.Moves)/2, len(whole.Moves))
			for _, g := range []*replay.Game{whole, part} {
				text := string(format.Append(nil, &g.Game))
				r := replay.NewReader(strings.NewReader(text), replay.Options{Language: format.Language})
				if !r.Next() || r.Game().Fault() != nil {
					t.Fatalf("%v:\n%s", r.Game().Fault(), text)
				}
				read := r.Game()
				if read.Start.Variant() != variant || !slices.Equal(read.SAN(), g.SAN()) || read.Final.FEN() != g.Final.FEN() || gameid.Of(read) != gameid.Of(g) {
					t.Fatalf("read as %v to %s:\n%s", read.Start.Variant(), read.Final.FEN(), text)
				}
			}
		}
	}
}

func TestABuiltGameNamesItsOwnVariant(t *testing.T) {
	for variant, want := range map[rules.Variant]string{rules.Standard: "Standard", rules.Horde: "Horde", rules.Atomic: "atomic"} {
		var b replay.Builder
		b.Reset(variant.Start())
		b.Tag("Variant", "atomic")
		if g, err := b.Game(pgn.Unfinished); err != nil || string(g.Tag("Variant")) != want || g.Tag("FEN") != nil {
			t.Errorf("%v has the tags %v: %v", variant, g.Tags, err)
		}
	}
}
