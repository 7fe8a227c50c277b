//go:build unix

package main

import (
	"fmt"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// runRecipe runs the command in the recipes that writes a file, on these games, and returns its folder.
func runRecipe(t *testing.T, output, games string) string {
	t.Helper()
	page := strings.ReplaceAll(read(t, root, "docs/recipes.md"), "\\\n", "")
	command := regexp.MustCompile(`(?m)^pgntool \w+ (\S+) .*-o ` + regexp.QuoteMeta(output) + `( .*)?$`).FindStringSubmatch(page)
	if command == nil {
		t.Fatalf("no recipe writes %s", output)
	}
	folder := t.TempDir()
	write(t, filepath.Join(folder, command[1]), games)
	if got := shell(folder, command[0]); got.code != 0 {
		t.Fatalf("%s: %s", command[0], got.stderr)
	}
	return folder
}

const (
	spanish = "1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Ba4 Nf6 5. O-O Be7 "
	closed  = "6. Re1 b5 7. Bb3 d6 8. c3 O-O "
	hurried = `[WhiteElo "1500"] [BlackElo "1600"] ` + spanish + "6. Re1 {[%clk 0:00:31]} b5 {[%clk 0:00:29]} 7. Bb3 {[%clk 0:00:40]} 0-1\n\n"
	timed   = `[TimeControl "180+2"] 1. e4 {[%clk 0:03:00] [%eval 0.3]} e5 {[%clk 0:03:00] [%eval 0.4]} 2. Ke2 {[%clk 0:02:50] [%eval -1.1]} Qh4 *`
	short   = `[White "A"] 1. e4 {best} f5 $4 (1... e5) 2. Qh5+ 1-0`
)

func TestTheRecipesForOtherFormsGiveTheRightValues(t *testing.T) {
	folder := runRecipe(t, "suite.csv", `7k/8/8/8/8/8/8/R3K3 w - - bm Ra8+; id "a";`)
	if got := read(t, folder, "suite.csv"); got != "tag.id,start_fen,tag.bm\na,7k/8/8/8/8/8/8/R3K3 w - - 0 1,Ra8+\n" {
		t.Errorf("the suite gives %q", got)
	}
	folder = runRecipe(t, "mine.pgn", `{"games": [{"pgn": "1. e4 *"}, {"pgn": "1. e4 *"}]}`)
	if got := read(t, folder, "mine.pgn"); strings.Count(got, "1. e4 *") != 1 {
		t.Errorf("the month gives %q", got)
	}
}

func TestTheDataRecipesGiveTheRightValues(t *testing.T) {
	for output, row := range map[string]struct{ games, want string }{
		"moves.parquet": {
			`[TimeControl "60+0"] ` + hurried + `[TimeControl "300+0"] [BlackTitle "BOT"] ` + hurried + `[TimeControl "300+0"] ` + hurried,
			`{"fen_before":"r1bqk2r/1pppbppp/p1n2n2/4p3/B3P3/5N2/PPPP1PPP/RNBQ1RK1 w kq - 4 6","mover_elo":1500,"mover_score":0,"uci":"f1e1"}
{"fen_before":"r1bqk2r/1pppbppp/p1n2n2/4p3/B3P3/5N2/PPPP1PPP/RNBQR1K1 b kq - 5 6","mover_elo":1600,"mover_score":1,"uci":"b7b5"}`,
		},
		"winrate.csv": {
			"1. e4 {book} e5 {-0.31/18 0.57s} 1-0\n\n1. d4 {d=24, mt=1500, tl=60000, wv=0.2,} 1/2-1/2\n\n1. c4 {+0.10/9 0.1s} *",
			"move_number,material,eval_cp,eval_depth,result\n" +
				"1,KQRRBBNNPPPPPPPPvKQRRBBNNPPPPPPPP,31,18,1-0\n1,KQRRBBNNPPPPPPPPvKQRRBBNNPPPPPPPP,20,24,1/2-1/2",
		},
		"time.csv": {
			timed,
			"game_number,ply,mover_elo,clock_seconds,spent_seconds,eval_loss_cp\n1,1,,180,,\n1,2,,180,,10\n1,3,,170,12,150\n1,4,,,,",
		},
		"games.parquet": {timed, `{"black_elo":null,"clocks":[180,180,170,null],"evals":[30,40,-110,null],"result":"*","white_elo":null}`},
		"suite.epd": {
			spanish + closed + "9. h3 *\n\n" + spanish + "6. Re1 b5 7. Bb3 O-O 8. c3 d6 *\n\n" + spanish + "*",
			"r1bq1rk1/2p1bppp/p1np1n2/1p2p3/4P3/1BP2N2/PP1P1PPP/RNBQR1K1 w - -",
		},
		"active.csv": {
			`[White "B"] [Black "A"] 1. e4 1-0 [White "C"] [Black "B"] 1. e4 *`,
			"player,games,wins,draws,losses,unfinished\nB,2,1,0,0,1\nA,1,0,0,1,0\nC,1,0,0,0,1",
		},
		"players.csv": {`[White "A"] [Black "B"] ` + timed, "player,moves,loss,seconds\nA,2,150,12\nB,2,10,"},
		"bins.csv": {
			`[TimeControl "300+0"] ` + hurried + `[TimeControl "60+0"] ` + hurried + `[WhiteElo "950"] [BlackElo "1000"] 1. e4 1-0`,
			"elo,speed,games,white_wins,draws,black_wins,unfinished\n900,,1,1,0,0,0\n1500,bullet,1,0,0,1,0\n1500,blitz,1,0,0,1,0",
		},
		"popular.epd": {
			strings.Repeat(spanish+closed+"*\n\n", 2) + spanish + "6. Re1 b5 7. Bb3 O-O 8. c3 d6 *\n\n" + spanish + "6. Re1 b5 7. Bb3 O-O 8. c3 d5 *",
			"r1bq1rk1/2p1bppp/p1np1n2/1p2p3/4P3/1BP2N2/PP1P1PPP/RNBQR1K1 w - -",
		},
		"text.txt": {short + "\n\n[FEN \"4k3/8/8/8/8/8/8/4K2R w K - 0 1\"] 1. O-O *\n\n1. d4 *", "1. e4 f5 2. Qh5+\n\n1. d4"},
		"wins.pgn": {
			`[White "Carlsen"] 1. d4 0-1 [Black "Carlsen"] 1. c4 1-0 [Black "Carlsen"] 1. e4 0-1`,
			"[White \"?\"]\n[Black \"Carlsen\"]\n[Result \"0-1\"]\n\n1. e4 0-1",
		},
		"uci.pgn":  {short, "[White \"A\"]\n[Black \"?\"]\n[Result \"1-0\"]\n\n1. e2e4 {best} 1... f7f5 $4 (1... e7e5) 2. d1h5 1-0"},
		"long.pgn": {short, "[White \"A\"]\n[Black \"?\"]\n[Result \"1-0\"]\n\n1. e2-e4 {best} 1... f7-f5 $4 (1... e7-e5) 2. Qd1-h5+ 1-0"},
	} {
		t.Run(output, func(t *testing.T) {
			t.Parallel()
			path := filepath.Join(runRecipe(t, output, row.games), output)
			got := read(t, path)
			switch filepath.Ext(output) {
			case ".parquet":
				got = parquetAsJSON(t, path)
			case ".pgn":
				got = got[strings.Index(got, "[White "):]
			}
			if strings.TrimSpace(got) != row.want {
				t.Errorf("got\n%s\nwant\n%s", got, row.want)
			}
		})
	}
}

func TestTheRecipeForATeamWritesOnlyItsPlayers(t *testing.T) {
	folder := t.TempDir()
	write(t, filepath.Join(folder, "games.pgn"), `[White "Carlsen,M"] [Black "Huebner"] 1. e4 * [White "Tal"] [Black "Huebner"] 1. d4 *`)
	recipe := regexp.MustCompile("printf .*\npgntool split .*-o team/").FindString(read(t, root, "docs/recipes.md"))
	if got := shell(folder, recipe+"; grep -c '^.White ' team/*"); got.stdout != "team/Carlsen,M.pgn:1\nteam/Huebner.pgn:2\n" {
		t.Errorf("got %q: %s", got.stdout, got.stderr)
	}
}

func TestTheTrainingAndTestSetsShareNoGame(t *testing.T) {
	const count = 500
	var games strings.Builder
	for round := range count {
		fmt.Fprintf(&games, "[Round \"%d\"]\n1. e4 *\n\n", round)
	}
	// Every game is there twice, and both copies must land on one side.
	folder := runRecipe(t, "train.pgn.zst", games.String()+games.String())
	setOf := map[string]string{}
	for set, share := range map[string]float64{"train.pgn.zst": 0.9, "test.pgn.zst": 0.1} {
		rounds := strings.Fields(must(t, "", "export", "--columns", "round", filepath.Join(folder, set)))
		if got := float64(len(rounds)) / (2 * count); got < share-0.05 || got > share+0.05 {
			t.Errorf("%s has %.2f of the games", set, got)
		}
		for _, round := range rounds {
			if other := setOf[round]; other != "" && other != set {
				t.Errorf("%s is in both sets", round)
			}
			setOf[round] = set
		}
	}
	if len(setOf) != count {
		t.Errorf("%d of %d games are in a set", len(setOf), count)
	}
}
