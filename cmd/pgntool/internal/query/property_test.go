package query

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/field"
	"github.com/pgntool/pgntool/pgn"
	"github.com/pgntool/pgntool/replay"
	"github.com/pgntool/pgntool/replay/batch"
	"github.com/pgntool/pgntool/rules"
	"github.com/pgntool/pgntool/stats"
)

var settings = &field.Settings{Book: stats.BuiltInBook}

// sample is a game with all its positions.
type sample struct {
	batch.Game
	positions []rules.Position
	labels    map[string][]string // by field, and by ply from the start
}

func (s *sample) label(name string, ply int) string {
	if s.labels[name] == nil {
		f := field.OfPly(name)
		for i := range s.positions {
			r := field.NewRow(settings)
			r.SetGame(&s.Game)
			if i == 0 {
				s.labels[name] = []string{string(f.AtStart().AppendLabel(nil, r))}
				continue
			}
			r.Ply.Seek(i - 1)
			s.labels[name] = append(s.labels[name], string(f.AppendLabel(nil, r)))
		}
	}
	return s.labels[name][ply+1]
}

// randomPair plays a random game, and its mirror image beside it.
func randomPair(t testing.TB, m *maker, plies int) (pair [2]*sample) {
	start, err := rules.ParseFEN(pick(m, "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1", "r3k2r/1P1pp1p1/2n5/5P2/1b6/2N3B1/2PP2p1/R3K2R b KQkq - 3 20"))
	if err != nil {
		t.Fatal(err)
	}
	var builders [2]replay.Builder
	names, ratings := [2]string{pick(m, "A", "C"), pick(m, "B", "?")}, [2]string{pick(m, "1800", "2400"), pick(m, "1800", "?")}
	for i, p := range []rules.Position{start, start.Mirror()} {
		b := &builders[i]
		b.Reset(p)
		b.Tag("White", names[i])
		b.Tag("Black", names[1-i])
		b.Tag("WhiteElo", ratings[i])
		b.Tag("BlackElo", ratings[1-i])
		b.Tag("TimeControl", "60+1")
	}
	for range plies {
		p := builders[0].Position()
		legal := p.AppendLegalMoves(nil)
		if len(legal) == 0 {
			break
		}
		move := pick(m, legal...)
		if other := pick(m, legal...); other.Captured() != rules.NoRole || other.IsCastle() {
			move = other
		}
		san, eval, clock := string(p.AppendSAN(nil, move)), m.IntN(9)-4, m.IntN(60)
		for i, spelt := range []string{san, strings.NewReplacer("1", "8", "2", "7", "3", "6", "4", "5", "5", "4", "6", "3", "7", "2", "8", "1").Replace(san)} {
			builders[i].PlaySAN(spelt)
			if clock%4 > 0 {
				builders[i].Comment(fmt.Sprintf("[%%eval %d] [%%clk 0:00:%02d]", eval*(1-2*i), clock))
			}
		}
	}
	for i, result := range pick(m, [2]pgn.Result{pgn.WhiteWins, pgn.BlackWins}, [2]pgn.Result{pgn.BlackWins, pgn.WhiteWins}, [2]pgn.Result{}) {
		g, err := builders[i].Game(result)
		if err != nil {
			t.Fatal(err)
		}
		g.DeleteTag("FEN") // only one of the two may need it
		pair[i] = &sample{Game: batch.Game{Game: *g}, positions: []rules.Position{g.Start}, labels: map[string][]string{}}
		for p := range g.Plies() {
			pair[i].positions = append(pair[i].positions, *p.After())
		}
	}
	return pair
}

// compiled is a selection's verdict on a game.
func compiled(s *Selection) func(*batch.Game) bool {
	onTags, onGame := s.Compile()
	r := field.NewRow(settings)
	return func(g *batch.Game) bool {
		r.SetGame(g)
		return (onTags == nil || onTags(r)) && (onGame == nil || onGame(r))
	}
}

func TestCompiledQueriesAgreeWithPlainReadings(t *testing.T) {
	m := &maker{Rand: rand.New(rand.NewPCG(1, 1))}
	var pairs [][2]*sample
	for _, plies := range []int{0, 1, 2, 5, 20, 40, 40, 60, 90, 300} {
		pairs = append(pairs, randomPair(t, m, plies))
	}
	const queries = 1000
	held := 0
	for range queries {
		query := m.truth(m.IntN(3))
		holds := compiled(where(t, query.text))
		for _, pair := range pairs {
			want := query.value(view{pair[0], pair[1], -1})
			if holds(&pair[0].Game) != want {
				t.Fatalf("%s\nis not %v for\n%s", query.text, want, pgn.Format{}.Append(nil, &pair[0].Game.Game.Game))
			}
			if want {
				held++
			}
		}
	}
	if share := float64(held) / float64(queries*len(pairs)); share < 0.25 || share > 0.75 {
		t.Errorf("the queries hold for a share of %.2f, which proves little", share)
	}
}

func FuzzQuery(f *testing.F) {
	m := &maker{Rand: rand.New(rand.NewPCG(2, 2))}
	games := []*sample{randomPair(f, m, 0)[0], randomPair(f, m, 40)[0]}
	for range 30 {
		f.Add(m.truth(2).text)
	}
	for _, rows := range [][][2]string{meanings, mistakes} {
		for _, row := range rows {
			f.Add(row[0])
		}
	}
	f.Fuzz(func(t *testing.T, text string) {
		s, again := &Selection{Fields: settings}, &Selection{Fields: settings}
		if s.Where(text) != nil || strings.Contains(strings.ToLower(text), "game_number") { // which needs a run
			return
		}
		tidied := s.Options["where"][0]
		if err := again.Where(tidied); err != nil && len(tidied) <= MaxSize || err == nil && again.Options["where"][0] != tidied {
			t.Fatalf("%q is recorded as %q: %v", text, tidied, err)
		}
		for _, g := range games {
			if compiled(s)(&g.Game) != compiled(again)(&g.Game) {
				t.Fatalf("%q differs from %q", text, tidied)
			}
			r := field.NewRow(settings)
			r.SetGame(&g.Game)
			s.NewMarker()(r)
		}
	})
}
