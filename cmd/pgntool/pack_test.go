package main

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/field"
	"github.com/pgntool/pgntool/cmd/pgntool/internal/randomgame"
	"github.com/pgntool/pgntool/replay"
	"github.com/pgntool/pgntool/replay/batch"
	"github.com/pgntool/pgntool/replay/pack"
	"github.com/pgntool/pgntool/rules"
)

// oddGames has plain games, games with clocks, annotated ones and very long ones, and some twice.
func oddGames(seed uint64) []byte {
	text := slices.Concat(
		randomgame.New(seed, randomgame.Style{}).Text(60),
		randomgame.New(seed, randomgame.Style{Odd: true, Clocks: true}).Text(60),
		randomgame.New(seed, randomgame.Style{Odd: true, Annotated: true}).Text(120),
		randomgame.New(seed, randomgame.Style{Odd: true, Plies: 400}).Text(20),
	)
	return append(text, randomgame.New(seed, randomgame.Style{Odd: true, Annotated: true}).Text(10)...)
}

// aboutTheFile is what a report says of the bytes that it read.
var aboutTheFile = regexp.MustCompile(`(?s)"sources": ?\[.*?\]|"repaired": ?\d+|\d+ repaired`)

func TestEveryCommandTreatsAPackAsItsCleanedText(t *testing.T) {
	t.Parallel()
	folder := t.TempDir()
	original := write(t, filepath.Join(folder, "original.pgn"), oddGames(29))
	text := must(t, "", "clean", original, "--fail-on-reject")
	packed := must(t, "", "clean", original, "--format", "pgnb")
	if again := must(t, packed, "clean", "--format", "pgnb"); again != packed || must(t, text, "clean", "--format", "pgnb") != packed {
		t.Error("the same games give other bytes")
	}
	commands := []string{
		"clean", "clean --strip clocks,nags --to de", "clean --strip evals,variations,tags --notation lan --width 0", "clean --add opening,plycount,fen",
		"clean --lines --dedupe-moves", "clean --dedupe --sort=-plies,white --limit 50", "clean --start-at ply=9 --stop-at ply=30 --fix-results --fix-dates",
		"clean --strict", "clean --player player007 --limit 2", "clean --material KQvK,KRvK --mark", "clean --moves e4 --sort-tags",
		"combine", "combine --as-one", "validate --warnings --result 0-1 --unmatched - -o " + filepath.Join(folder, "faults.txt"),
		"export --variant all", "export --variant all --per move", "export --variant all --per player", "export --format epd --unique", "export --format san --dedupe",
		"export --columns game_number,white --player player011", "export --columns game_number --tag Annotator=?",
		"stats --format json --variant all", "stats --format json --player player011", "openings --format json", "openings --format csv --split-by plies",
		"tree --depth 6 --format json", "tree --moves d4 --format csv --lines", "standings --format csv", "count --by player --format csv", "count --by outcome --format csv",
	}
	for _, f := range field.GameFields() {
		if f.Name != "file" && !f.NeedsReference {
			commands = append(commands, "export --variant all --columns "+f.Name)
		}
	}
	for _, command := range commands {
		args := strings.Fields(command)
		got, want := aboutTheFile.ReplaceAllString(must(t, packed, args...), ""), aboutTheFile.ReplaceAllString(must(t, text, args...), "")
		if got != want || want == "" {
			t.Errorf("%s: %s", command, firstDifference(got, want))
		}
	}
	if got := must(t, packed, "translate", "--to", "fr"); got != must(t, text, "clean", "--to", "fr") {
		t.Error("translate does not write a pack as clean does")
	}
}

func firstDifference(got, want string) string {
	same := 0
	for same < min(len(got), len(want)) && got[same] == want[same] {
		same++
	}
	return fmt.Sprintf("after %q comes %.80q in place of %.80q", want[max(same-80, 0):same], got[same:], want[same:])
}

// gamesThatShareOpenings are cut short at many lengths, and some are played on from others, so that their lines have all kinds of common starts.
func gamesThatShareOpenings(random *rand.Rand) (games []*replay.Game) {
	for r := replay.NewReader(bytes.NewReader(oddGames(random.Uint64())), replay.Options{}); r.Next(); {
		games = append(games, r.Game().Clone())
	}
	for range 1500 {
		g := games[random.IntN(len(games))].Clone()
		moves := g.Moves[:random.IntN(min(len(g.Moves), 40)+1)]
		board := g.Start
		board.PlayAll(moves)
		for range random.IntN(2) * random.IntN(60) {
			if legal := board.AppendLegalMoves(nil); len(legal) > 0 {
				moves = append(moves, legal[random.IntN(min(len(legal), 3))])
				board.Play(moves[len(moves)-1])
			}
		}
		if g.SetMoves(g.Start, moves) == nil {
			games = append(games, g)
		}
	}
	return games
}

func TestSkippingNeverChangesWhatASearchFinds(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(29, 2))
	games := gamesThatShareOpenings(random)
	packed := packOf(t, games)
	unseen := int64(0)
	for range 300 {
		var keys []rules.Key
		for range 1 + random.IntN(5)/4 {
			g := games[random.IntN(len(games))]
			board := g.Start
			board.PlayAll(g.Moves[:random.IntN(min(len(g.Moves), []int{4, 30, 400}[random.IntN(3)])+1)])
			keys = append(keys, board.Key())
		}
		positions := rules.NewPositionSet(keys...)
		var got, want []int64
		for i, g := range games {
			if positions.IsReached(&g.Start, g.Moves) {
				want = append(want, int64(i+1))
			}
		}
		take := func(at batch.Place, _ bool) error {
			got = append(got, at.Game)
			return nil
		}
		options := batch.Options{Positions: positions, BlockSize: 1 << (12 + random.IntN(7))}
		totals, err := batch.Map(t.Context(), []batch.Input{{Reader: bytes.NewReader(packed)}}, options, func(*batch.Game) bool { return true }, take)
		if err != nil || !slices.Equal(got, want) || totals.Read != int64(len(games)) || totals.Kept+totals.Filtered != totals.Read {
			t.Fatalf("%s: found %v in place of %v: %v, %+v", new(keys[0].Position()).FEN(), got, want, err, totals.Counts)
		}
		unseen += totals.Unseen
	}
	if unseen < int64(len(games))*300/3 {
		t.Errorf("only %d games were skipped", unseen)
	}
}

func TestSkippingNeverChangesWhichMaterialIsFound(t *testing.T) {
	t.Parallel()
	text := string(randomgame.New(29, randomgame.Style{Odd: true, Plies: 400}).Text(200))
	packed := must(t, text, "clean", "--format", "pgnb")
	materials := strings.Fields(must(t, text, "export", "--variant", "all", "--per", "move", "--rows", "promotion = 'Q' or ply % 97 = 0", "--template", "{material}"))
	for i := 0; i < len(materials); i += len(materials) / 25 {
		args := []string{"export", "--variant", "all", "--columns", "game_number", "--material", materials[i]}
		if got, want := pgntool(packed, args...), pgntool(text, args...); got.stdout != want.stdout || want.code == 0 && want.stdout == "" {
			t.Errorf("%s: found %q in place of %q", materials[i], got.stdout, want.stdout)
		}
	}
}

func packOf(t *testing.T, games []*replay.Game) []byte {
	t.Helper()
	var out bytes.Buffer
	w := pack.NewWriter(&out, 0)
	for _, g := range games {
		if err := w.Add(g); err != nil {
			t.Fatal(err)
		}
	}
	if err := w.Close(); err != nil {
		t.Fatal(err)
	}
	return out.Bytes()
}
