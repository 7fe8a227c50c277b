package field

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/randomgame"
	"github.com/pgntool/pgntool/cmd/pgntool/internal/reference"
	"github.com/pgntool/pgntool/replay"
	"github.com/pgntool/pgntool/replay/batch"
	"github.com/pgntool/pgntool/rules"
	"github.com/pgntool/pgntool/stats"
)

func rowOf(t *testing.T, text string) *Row {
	r := replay.NewReader(strings.NewReader(text), replay.Options{})
	if !r.Next() || r.Game().Fault() != nil {
		t.Fatalf("%s is no legal game", text)
	}
	known := new(reference.Set)
	if _, err := known.Load(t.Context(), []batch.Input{{Reader: strings.NewReader("1. e4 (1. Nf3) (1. d4) d5 (1... c6) *")}}, batch.Options{}); err != nil {
		t.Fatal(err)
	}
	row := NewRow(&Settings{Book: stats.BuiltInBook, Reference: known})
	row.SetGame(&batch.Game{Game: *r.Game()})
	return row
}

// valuesOf is a field's value, or for a ply's field each ply's.
func valuesOf(f *Field, r *Row) string {
	value := func() string {
		if f.List != nil {
			return fmt.Sprint(f.List(nil, r))
		}
		return string(f.AppendLabel(nil, r))
	}
	if f.Stage != OnPly {
		return value()
	}
	var values []string
	for i := range r.Game.Moves {
		r.Ply.Seek(i)
		values = append(values, value())
	}
	return strings.Join(values, " ")
}

const (
	timed = `[WhiteElo "2000"] [BlackElo "2101"] [TimeControl "60+2"] [Date "????.??.??"] [UTCDate "2024.06.30"] [UTCTime "18:05:09"] [WhiteTitle "GM"] [Round "?"]
		1. e4 {[%clk 0:01:00] [%eval 0.3]} d5 $2 {[%clk 0:01:00] [%eval #4]} 2. exd5 {[%clk 0:00:58.9] [%eval 40,12]} (2. e5 {x}) Qxd5 {[%emt 0:00:07]} 0-1`
	tactical = `[FEN "4k2r/1P6/8/3pP3/8/8/8/R3K3 w Qk d6 0 30"] 30. exd6 O-O 31. b8=N Rxb8 32. Ra7 Rb1+ 1/2-1/2`
	shuffled = `[Event "a"] 1. Nf3 Nf6 2. Ng1 Ng8 3. Nf3 Nf6 4. Ng1 Ng8 5. e3 Nf6 6. Nf3 Ng8 7. Ng1 *`
)

func TestValues(t *testing.T) {
	for game, want := range map[string]map[string]string{
		timed: {
			"date": "2024.06.30", "year": "2024", "month": "2024-06", "timestamp": "2024-06-30T18:05:09Z", "tag.Round": "?",
			"mean_elo": "2050.5", "rating": "2000-2199", "base_seconds": "60", "increment_seconds": "2", "speed": "bullet",
			"family": "Scandinavian Defense", "outcome": "unstated", "san": "e4 d5 exd5 Qxd5",
			"has_comments": "true", "has_variations": "true", "has_clocks": "true", "has_evals": "true", "has_setup": "false", "has_conflict": "false",
			"clocks": "[60 60 58.9 NaN]", "evals": "[30 NaN 40 NaN]", "nags": "[] [2] [] []",
			"mover_elo": "2000 2101 2000 2101", "opponent_elo": "2101 2000 2101 2000", "mover_score": "0 1 0 1",
			"spent_seconds": "? ? 3.1 7", "eval_before_cp": "? 30 ? 40", "mate_in": "? 4 ? ?", "eval_depth": "? ? 12 ?", "balance": "0 0 1 0",
		},
		tactical: {
			"has_setup": "true", "has_clocks": "false", "has_comments": "false", "mean_elo": "?", "timestamp": "?",
			"move_number": "30 30 31 31 32 32", "side": "white black white black white black", "piece": "P K P R R R",
			"captured": "P ? ? N ? ?", "promotion": "? ? N ? ? ?", "castle": "false true false false false false",
			"en_passant": "true false false false false false", "check": "false false false false false true",
			"material": "KRPPvKR KRPPvKR KRNPvKR KRPvKR KRPvKR KRPvKR", "quiet_plies": "0 1 0 0 1 2", "mover_score": "0.5 0.5 0.5 0.5 0.5 0.5",
		},
		shuffled:                                 {"repetitions": "1 1 1 2 2 2 2 3 1 1 1 1 2"},
		`[Result "1-0"] 1. f3 e5 2. g4 Qh4# 1-0`: {"has_conflict": "true", "mate": "false false false true", "movetext": "1. f3 e5 2. g4 Qh4# 1-0"},
	} {
		r := rowOf(t, game)
		for name, want := range want {
			f := OfGame(name)
			if f == nil {
				f = OfPly(name)
			}
			if got := valuesOf(f, r); got != want {
				t.Errorf("%s is %s, want %s, in %s", name, got, want, game)
			}
		}
	}
}

func TestRepetitionsAgreeWithCounting(t *testing.T) {
	long := `[Event "a"] 1. e4 e5 ` + strings.Repeat("Ke2 Ke7 Ke3 Ke6 Kd3 Kd6 Ke2 Ke7 Ke1 Ke8 -- Nf6 -- Ng8 ", 20) + "*"
	for _, text := range []string{long, string(randomgame.New(1, randomgame.Style{Plies: 600}).Text(1))} {
		r := rowOf(t, text)
		seen := map[rules.Key]float64{r.Game.Start.Key(): 1}
		for p := range r.Game.Plies() {
			seen[p.After().Key()]++
			r.Ply.Seek(p.Index)
			if p.Index%3 > 0 && repetitions(r) != seen[p.After().Key()] {
				t.Fatalf("ply %d has stood %v times, want %v", p.Index+1, repetitions(r), seen[p.After().Key()])
			}
		}
	}
}

func TestUnreadableValuesCountOnce(t *testing.T) {
	r := rowOf(t, `[WhiteElo "strong"] [BlackElo "-"] [Date "spring"] [TimeControl "slow"] [UTCTime "noon"] 1. e4 {[%clk x]} e5 {[%clk y] [%eval z]} *`)
	for _, name := range []string{"mean_elo", "white_elo", "year", "month", "speed", "timestamp", "clock_seconds", "clocks", "tag.Missing", "tag.Date"} {
		valuesOf(OfPly(name), r)
	}
	r.Findings.Count(r.source)
	if got, want := strings.Join(r.Findings.Unreadable(), ", "), "1 WhiteElo, 1 Date, 1 UTCTime, 1 TimeControl, 2 clock"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
	if got := r.Findings.MissingTags(); !slices.Equal(got, []string{"Missing"}) {
		t.Errorf("the missing tags are %v", got)
	}
}

func TestGettersAllocateNothing(t *testing.T) {
	text, list := make([]byte, 0, 4096), make([]float64, 0, 64)
	for _, game := range []string{timed, shuffled} {
		r := rowOf(t, game)
		for _, f := range slices.Concat(GameFields(), PlyFields(), []*Field{Tag("Event")}) {
			if f.Name == "game_number" || f.Type == TagMap { // the first needs a run
				continue
			}
			if allocations := testing.AllocsPerRun(5, func() {
				r.SetGame(r.source)
				r.Ply.Seek(len(r.Game.Moves) - 1)
				if f.List != nil {
					f.List(list, r)
				} else {
					f.AppendLabel(text, r)
				}
			}); allocations > 0 {
				t.Errorf("%s allocates %v times", f.Name, allocations)
			}
		}
	}
}
