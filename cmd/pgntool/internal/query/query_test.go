package query

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/field"
	"github.com/pgntool/pgntool/cmd/pgntool/internal/randomgame"
	"github.com/pgntool/pgntool/replay"
	"github.com/pgntool/pgntool/replay/batch"
)

func gameOf(t testing.TB, text string) *batch.Game {
	r := replay.NewReader(strings.NewReader(text), replay.Options{})
	if !r.Next() || r.Game().Fault() != nil {
		t.Fatalf("%s is no legal game", text)
	}
	return &batch.Game{Game: *r.Game()}
}

func where(t testing.TB, queries ...string) *Selection {
	s := &Selection{Fields: settings}
	for _, query := range queries {
		if err := s.Where(query); err != nil {
			t.Fatal(err)
		}
	}
	return s
}

const example = `[Event "Rated Blitz"] [Date "2024.06.??"] [Round "10.2"] [White "O'Kelly"] [WhiteElo "900"] [BlackElo "1500"] [WhiteTitle "FM"]
[TimeControl "180+2"] [UTCDate "2024.06.30"] [UTCTime "18:05:09"] [EventDate "1.6.2024"]
1. e4 d5 2. exd5 Qxd5?? 3. Nc3 Qe5+ 4. Be2 Bg4 5. Nf3 Nc6 6. O-O O-O-O 1-0`

// meanings is what queries say about the example.
var meanings = [][2]string{
	{"1 + 2 * 3 = 7 and 8 / 2 / 2 = 2 and 1 - 2 - 3 = -4 and -(1 - 3) = abs(-2)", "true"},
	{"true or true and false", "true"},
	{"NOT white_elo > 1000 AnD Black_Elo == 1500 and plies <> 3", "true"},
	{"1 / 0 is null and mean_elo between 1200 and 1300 and 5 not between 6 and 7", "true"},
	{`white = 'O''Kelly' and white = "O'Kelly" and 'O''Kelly' in (black, white) # a comment`, "true"},
	{"black = 'x' or black < 'x' or black ~ '' or black in ('x') or tag.No > 1", "false"},
	{"black != 'x' and black !~ '' and black not in ('x') and tag.No != 1 and black is null", "true"},
	{"round > 10 and round in (10.2) and white_elo = '900' and tag.WhiteElo < tag.BlackElo and tag.WhiteElo < '1000'", "true"},
	{"event > 1 or event < 1", "false"},
	{"date = '2024' and date >= 2024 and date = '2024-06' and date > '2024.05.31' and date < '2024/07' and date = '2024.06.??'", "true"},
	{"date >= '2024-06-02' or date < '2024-06-30' or date = '2024-06-30' or date > '2024'", "false"},
	{"month = '2024-06' and timestamp > '2024-06-30 18:04' and timestamp = '2024-06-30T18:05:09Z' and tag.EventDate <= '2024-06-01'", "true"},
	{"speed > 'bullet' and speed <= 'blitz' and rating >= '1200-1399' and eco >= 'B' and family = 'Scandinavian Defense'", "true"},
	{"san ~ '^e4 d5' and any(san = 'Nc3' and uci = 'b1c3') and has_setup = false", "true"},
	{"any(4 in nags and piece = 'Q') and count(nags) = 1", "true"},
	{"any(castle and from[e1] and to[g1]) and final(to[c8])", "true"},
	{"start(P = p and P | p & [a] = 9 and P[a-c] = 3 and empty[a1-d4] = 8 and B[light] = 1 and ply = 0 and piece is null)", "true"},
	{"any(pinned & B and attackers(B[e]) & q) and count(check) = 1 and all(K)", "true"},
	{"either(result = '0-1' and tag.BlackTitle = 'FM' and black_elo = 900 and sequence(san = 'e5', san = 'd4'))", "true"},
	{"either(result = '0-1' and white_elo = 900)", "false"},
	{"either(start(fen ~ ' b KQkq')) and either(final(k[g8]))", "true"},
	{strings.Repeat("either(any(capture) and ", 150) + "any(mate)" + strings.Repeat(")", 150), "false"},
	{strings.Repeat("either(", 150) + "plies = 0" + strings.Repeat(")", 150), "false"},
}

func TestMeanings(t *testing.T) {
	g := gameOf(t, example)
	for _, row := range meanings {
		holds := compiled(where(t, row[0]))
		if got := fmt.Sprint(holds(g)); got != row[1] {
			t.Errorf("%s is %s", row[0], got)
		}
		if allocations := testing.AllocsPerRun(5, func() { holds(g) }); allocations > 0 && !strings.Contains(row[0], "~") { // the race detector empties regexp's pool
			t.Errorf("%s allocates %v times", row[0], allocations)
		}
	}
}

// mistakes is queries with a part of their error.
var mistakes = [][2]string{
	{"Winner = 'white'", "did you mean result?"},
	{"length > 40", "did you mean plies?"},
	{"whte_elo > 1", "did you mean white_elo?\n  whte_elo > 1\n  ^"},
	{"plies > 1 # é\r\nand white = 'é' and check", "line 2: check is a field of a ply, so it must stand inside any(…), all, count, start, final, streak, sequence or eventually\n  and white = 'é' and check\n                      ^"},
	{"speed = 'bliz'", "did you mean blitz?"},
	{"speed = blitz", "write 'blitz' for text"},
	{"speed ~ 'bliz'", "speed never matches"},
	{"result = 1-0", "compare it with text in quotes"},
	{"date > 2024-06", "a date in quotes"},
	{"date > 2024.06.30", "text goes between quotes"},
	{"rating > 2000", "use mean_elo"},
	{"result = '1/2'", "did you mean 1/2-1/2?"},
	{"month = 6", "a date in quotes"},
	{"opening = 'Sicilian Defence'", "did you mean Sicilian Defense?"},
	{"any(san = 'Sf3')", "san is never \"Sf3\""},
	{"any(material = 'KPRvK')", "material is never"},
	{"any(fen = '8/8/4k3/8/8/4K3/4P3/8 w - -')", "use --position"},
	{"any(captured = 'L')", "it is one of P, N, B, R, Q, K"},
	{"any(P[d z9])", "\"z9\" names no squares"},
	{"any(to = e4)", "write [e4] for squares"},
	{"any(P[a-1])", "names no squares"},
	{"P", "P is on the board"},
	{"any(any(check))", "cannot stand inside"},
	{"anny(check)", "did you mean any?"},
	{"streak(check)", "as in streak(10"},
	{"streak(0, check)", "a whole number"},
	{"count(check)", "is a number, but a condition is needed"},
	{"any(check & capture)", "joined by the words"},
	{"white + 1 > 2", "white is text, but a number is needed"},
	{"white_elo = 'high'", "is no number"},
	{"white_elo ~ '2'", "but text is needed"},
	{"event ~ '('", "missing closing )"},
	{"white_elo = null", "is null"},
	{"1 < plies < 5", "do not chain"},
	{"event like 'a%'", "write ~"},
	{"has_evals && has_clocks", "write and for &&"},
	{"white = ‘a’", "straight quotes"},
	{"white = 'a", "never closed"},
	{"clocks is null", "for export only"},
	{"white_elo >", "found the end\n  white_elo >\n             ^"},
	{"(has_evals", "expected ) but found the end"},
	{"", "found the end"},
	{strings.Repeat("(", 201) + "true" + strings.Repeat(")", 201), "more than 200 deep"},
	{strings.Repeat(" ", MaxSize) + "true", "longer than 64 KiB"},
}

func TestMistakes(t *testing.T) {
	for _, row := range mistakes {
		if err := (&Selection{Fields: settings}).Where(row[0]); err == nil || !strings.Contains(err.Error(), row[1]) {
			t.Errorf("%.100s: got %v, want %s", row[0], err, row[1])
		}
	}
	where(t, strings.Repeat("(", 200)+"true"+strings.Repeat(")", 200))
}

func TestMarks(t *testing.T) {
	r := field.NewRow(settings)
	r.SetGame(gameOf(t, example))
	for query, want := range map[string][]int{
		"any(capture) and any(castle) and any(piece = 'P' and capture)": {2, 10},
		"streak(3, not capture)":                        {4},
		"sequence(piece = 'N', castle)":                 {9},
		"either(either(any(check)) and result = '0-1')": {5},
		"eventually(check, castle)":                     {5},
		"(any(check) and any(mate)) or any(castle)":     {10},
		"any(check) or any(castle)":                     {5, 10},
		"not any(check) or count(check) > 0":            nil,
		"either(any(san = 'Qe4+') and result = '0-1')":  {5},
	} {
		if got := where(t, query).NewMarker()(r); !slices.Equal(got, want) {
			t.Errorf("%s marks %v, want %v", query, got, want)
		}
	}
}

func TestPartsThatNeedOnlyTagsRunFirst(t *testing.T) {
	for query, want := range map[string]string{
		"white_elo > 1 and (either(tag.WhiteTitle = 'GM') and year > 1)": "true false",
		"white_elo > 1 and any(check)":                                   "true true",
		"white_elo > 1 or result = '1-0'":                                "false true",
	} {
		onTags, onGame := where(t, query).Compile()
		if got := fmt.Sprint(onTags != nil, onGame != nil); got != want {
			t.Errorf("%s: the stages are %s, want %s", query, got, want)
		}
	}
}

func TestEqualQueriesAreRecordedAlike(t *testing.T) {
	s := where(t, "ANY ( P [ c  e ]==1 )AND white IN(\"a\",'b') # c", "plies>1", "plies > 1")
	if got, want := s.Options["where"], []string{"any(P[c e] = 1) and white in ('a', 'b')", "plies > 1"}; !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

// BenchmarkQueries shows what each kind of query costs for a game, beside reading it.
func BenchmarkQueries(b *testing.B) {
	const count = 1000
	text := randomgame.New(1, randomgame.Style{}).Text(count)
	var games []*batch.Game
	for r := replay.NewReader(bytes.NewReader(text), replay.Options{}); r.Next(); {
		games = append(games, &batch.Game{Game: *r.Game().Clone()})
	}
	b.Run("reading", func(b *testing.B) {
		for b.Loop() {
			for r := replay.NewReader(bytes.NewReader(text), replay.Options{}); r.Next(); {
			}
		}
	})
	for _, row := range [][2]string{
		{"tags", "white_elo >= 2600 and black_elo >= 2600"},
		{"pawns", "either(streak(10, P[d] = 1 and not P[c e] and not p[d]))"},
		{"attacks", "any(piece = 'N' and attacks(to) & k and attacks(to) & q)"},
		{"repetitions", "any(repetitions >= 3)"},
	} {
		holds := compiled(where(b, row[1]))
		b.Run(row[0], func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				for _, g := range games {
					holds(g)
				}
			}
		})
	}
}
