package stats

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/pgntool/pgntool/pgn"
	"github.com/pgntool/pgntool/replay"
)

func inSeconds(base, increment float64) TimeControl {
	return timed(time.Duration(base*1e9), time.Duration(increment*1e9))
}

var timeControls = map[TimeControl][]string{
	{}:              {"", "?", " ? "},
	{Kind: Untimed}: {"-", "1/0", "0+0", "Unlimited"},
	unreadable: {
		"60+", "+5", "fast", "1:30", "90 30", "40 moves", "5 furlongs", "-300", "1.2.3", "999999999 days", "min", "x/300",
		"5+3 min", "1,5 h", "40/90 + 30 min + 30 sec",
		strings.Repeat("1 ", 20), strings.Repeat("m", 500),
	},
	inSeconds(180, 2):     {"180+2", " 180 + 2 ", "3|2", "3 | 2", "3m+2s", "3 min 2 sec", "3min+2", "Blitz (3' + 2'')", "G/3 inc2", "G3+2", "180s+2s"},
	inSeconds(300, 0):     {"300", "*300", "5|0", "5 min", "5'", "G/5", "Game in 5", "G/5;d0", "5 Minuten"},
	inSeconds(10.5, 0.25): {"10.5+0.25"},
	inSeconds(900, 10):    {"15 min + 10 sec", "15 minutes plus 10 seconds per move", "15 mins with 10 second increment", "15 мин + 10 сек"},
	inSeconds(4500, 5):    {"G/75;d5", "G/75 d5", "G75d5", "G/75, delay 5"},
	inSeconds(7200, 0):    {"40/7200:3600+30", "2h", "40 moves in 2 hours", "40/2h, 20/1h", "120 min/40 + 15 min + 30 sec from move 41"},
	inSeconds(7200, 5):    {"40/120, SD/30;d5", "40/2, SD/1;d5"},
	inSeconds(5400, 30): {
		"5400+30", "40/5400+30:1800+30", "5400+30:1800+30", "90m+30s", `90'+30"`, "90′+30″", "1h30m+30s", "1h30 + 30s", "1.5 hours + 30 sec", "1:30:00+30",
		"90 min / 40 moves + 30 min + 30 sec / move", `90'/40+30'+30"`,
		"90 minutes for 40 moves followed by 30 minutes for the rest of the game with an increment of 30 seconds per move starting from move 1",
	},
	inSeconds(259200, 0):     {"1/259200", "3 days per move", "3 days/move", "3d", "1 move in 3 days"},
	inSeconds(604800, 0):     {"1 in 7 days", "1 week"},
	inSeconds(864000, 86400): {"10 days + 1 day"},
}

func TestTimeControls(t *testing.T) {
	for want, texts := range timeControls {
		for _, text := range texts {
			got := TimeControlOf(tagged("TimeControl", text))
			got.MayBeMinutes, got.PerMove = false, false
			if got != want {
				t.Errorf("%q is %+v, want %+v", text, got, want)
			}
		}
	}
}

func TestTimeForEachMoveCountsFortyTimes(t *testing.T) {
	for want, texts := range map[Speed][]string{
		Classical: {
			"1 min/move", "1 minute per move", "60 sec a move", "60s/move", "1 move in 1 min", "1 in 60 sec", "1/60", "1 min / 1 move",
			"1 Minute pro Zug", "1 min every move", "90 min/40 moves", "90 min + 30 sec from move 1",
		},
		Blitz:          {"10 sec/move", "3 min 2 sec per move", "3 min + 2 sec/move", "5 min for all moves", "5 min for the rest of the moves", "5 min for all the moves"},
		Bullet:         {"1 min", "40/60", "1 min + 1 sec per move"},
		Correspondence: {"1h 30m per move", "3 days per move", "1/259200", "1/0"},
	} {
		for _, text := range texts {
			if got := SpeedOf(tagged("TimeControl", text)); got != want {
				t.Errorf("%q is %v, want %v", text, got, want)
			}
		}
	}
}

func TestTheFirstClockProvesMinutes(t *testing.T) {
	for _, row := range []struct {
		tags, clock string
		needsMoves  bool
		want        TimeControl
	}{
		{`[TimeControl "90+30"]`, "1:30:52", true, inSeconds(5400, 30)},
		{`[TimeControl "90+30"]`, "0:59:00", true, inSeconds(5400, 30)},
		{`[TimeControl "90+30"]`, "0:02:00", true, inSeconds(90, 30)},
		{`[TimeControl "90+30"]`, "soon", true, inSeconds(90, 30)},
		{`[TimeControl "40/90+30:30+30"]`, "1:30:00", true, inSeconds(5400, 30)},
		{`[TimeControl "3+2"]`, "3:01.5", true, inSeconds(180, 2)},
		{`[TimeControl "10+0"]`, "0:00:25", true, inSeconds(10, 0)},
		{`[TimeControl "60"]`, "24:00:00", true, inSeconds(60, 0)},
		{`[TimeControl "60+0"] [Site "https://lichess.org/broadcast/open/round-1/j1dkb5dw"]`, "1:00:00", true, inSeconds(3600, 0)},
		{`[TimeControl "60+0"] [Site "https://lichess.org/j1dkb5dw"]`, "1:00:00", false, inSeconds(60, 0)},
		{`[TimeControl "180+2"] [Event "Live Chess"]`, "0:03:00", false, inSeconds(180, 2)},
		{`[TimeControl "90s+30s"]`, "1:30:00", false, inSeconds(90, 30)},
		{`[TimeControl "600+5"]`, "0:10:00", false, inSeconds(600, 5)},
	} {
		eachGame(t, row.tags+" {Round one} 1. e4 {[%clk "+row.clock+"]} e5 {[%clk 0:00:01]} *", func(g *replay.Game) {
			got, needsMoves := TimeControlOf(&g.Game), TimeControlOf(&pgn.Game{Tags: g.Tags}).MayBeMinutes
			if got != row.want || needsMoves != row.needsMoves {
				t.Errorf("%+v: got %+v, and needs moves: %v", row, got, needsMoves)
			}
		})
	}
}

var dates = map[[3]int][]string{
	{2021, 11, 27}: {
		"2021.11.27", "2021-11-27", "2021/11/27", " 2021 11 27", "20211127", "2021-11-27T10:15:00Z", "2021.11.27 10:15", "2021 Nov 27",
		"27.11.2021", "27/11/2021", "11/27/2021", "27-11-2021", "Nov 27, 2021", "27 November 2021", "27th of november 2021", "27-NOV-2021",
		"Sat Nov 27 2021", "Sat Nov 27 10:15:00 2021", "Saturday, November 27, 2021", "Sat Nov 27 2021 10:15:00 GMT+0100",
	},
	{1987, 5, 3}:  {"1987.5.3", "03.05.1987", "3. 5. 1987", "May 3 1987"},
	{1987, 5, 5}:  {"05/05/1987"},
	{1900, 2, 29}: {"1900.02.29"},
	{1987, 2}:     {"1987.02.??", "1987.02.29", "1987.02.00", "1987-02", "02/1987", "??.02.1987", "Feb 1987", "3-5 February 1987"},
	{1987}:        {"1987", "1987?", "ca. 1987", "1987.??.??", "1987.??.04", "1987.13.45", "03/05/1987", "03-05-1987", "1987/88", "1987-1988", "3 März 1987", "3.XI.1987"},
	{}:            {"", "?", "-", "????.??.??", "19??.??.??", "????.05.03", "0000.00.00"},
}

func TestDates(t *testing.T) {
	for want, texts := range dates {
		for _, text := range texts {
			year, month, day, readable := ParseDate([]byte(text))
			if got := [3]int{year, month, day}; got != want || !readable {
				t.Errorf("%q is %v, want %v; readable: %v", text, got, want, readable)
			}
		}
	}
	for _, text := range []string{"yesterday", "03/05/87", "87.05.03", "May 3", "12345", "1638008100", "12111987"} {
		if year, _, _, readable := ParseDate([]byte(text)); year != 0 || readable {
			t.Errorf("%q has the year %d; readable: %v", text, year, readable)
		}
	}
}

var terminations = map[string][]string{
	"time": {
		"Time forfeit", "time forfeit", "Time", "mira won on time", "Game drawn by timeout vs insufficient material", "Black forfeits on time",
		"mira a gagné au temps", "mira ha ganado por tiempo", "mira venceu por tempo", "mira gewinnt durch Zeitüberschreitung",
		"mira hat auf Zeit gewonnen", "mira выиграл по времени", "mira wygrał na czas", "Timeout - White wins", "abandoned won on time",
	},
	"abandoned":    {"Abandoned", "abandoned", "mira won - game abandoned", "mira a gagné - partie abandonnée", "tempo ganó - partida abandonada"},
	"adjudication": {"adjudication", "GUI adjudication", "GUI TB Mate in 9", "Adjudicated: White wins"},
	"infraction":   {"Rules infraction", "Black makes an illegal move"},
	"resignation": {
		"", "Normal", "abandon_king won by resignation", "abandoned wins by resignation", "mira a gagné par abandon", "mira ganó por abandono",
		"tempo ha vinto per abbandono", "Zeitnot gewinnt durch Aufgabe", "Out of Time won by default", "Zeit Geist siegt durch Aufgabe",
		"time-out venceu por desistência", strings.Repeat("é", 200),
	},
}

func TestOutcomes(t *testing.T) {
	for want, texts := range terminations {
		if !slices.Contains(Outcomes(), want) {
			t.Errorf("%s is not among %v", want, Outcomes())
		}
		for _, text := range texts {
			eachGame(t, `[White "Zeit Geist"] [Black "time"] [Termination "`+text+`"] 1. e4 1-0`, func(g *replay.Game) {
				if got := OutcomeOf(g); got != want || (g.Termination() == replay.TimeForfeit) != (want == "time") {
					t.Errorf("%q is %s, want %s", text, got, want)
				}
			})
		}
	}
}

func TestATagMayNameAnEndingThatTheBoardDoesNotShow(t *testing.T) {
	const drawn, won = "1. e4 1/2-1/2", "1. e4 1-0"
	for _, c := range [][3]string{
		{"Game drawn by insufficient material", drawn, "insufficient-material"},
		{"Partie nulle par manque de matériel", drawn, "insufficient-material"},
		{"Game drawn by timeout vs insufficient material", drawn, "time"},
		{"Draw by adjudication: insufficient material", drawn, "adjudication"},
		{"Game drawn by repetition", drawn, "threefold"},
		{"3-fold rep", drawn, "threefold"},
		{"Remis durch Stellungswiederholung", drawn, "threefold"},
		{"Game drawn by 50-move rule", drawn, "fifty-move"},
		{"Game drawn by stalemate", drawn, "stalemate"},
		{"Game drawn by agreement", drawn, "agreement"},
		{"mira won by checkmate", won, "checkmate"},
		{"mira won by checkmate", drawn, "agreement"},
		{"checkmate won by default", won, "resignation"},
		{"mate in 2", won, "resignation"},
		{"Game drawn by repetition", won, "resignation"},
		{"Game drawn by repetition", "1. e4 *", "unfinished"},
		{"Game drawn by repetition", `[FEN "7k/8/6Q1/8/8/8/8/K7 b - - 0 1"] 1/2-1/2`, "stalemate"},
	} {
		eachGame(t, `[Termination "`+c[0]+`"] `+c[1], func(g *replay.Game) {
			if got := OutcomeOf(g); got != c[2] {
				t.Errorf("%q with %s is %s, want %s", c[0], c[1], got, c[2])
			}
		})
	}
}

func TestValuesAllocateNothing(t *testing.T) {
	const tags = `[Date "Tue August 20 2019"] [TimeControl "90 min + 30 sec"] [Termination "mira gewinnt durch Zeitüberschreitung"]`
	eachGame(t, tags+" 1. e4 1-0", func(g *replay.Game) {
		allocations := testing.AllocsPerRun(10, func() {
			Date(&g.Game)
			SpeedOf(&g.Game)
			OutcomeOf(g)
		})
		if allocations > 0 {
			t.Errorf("%v allocations", allocations)
		}
	})
}

func FuzzValues(f *testing.F) {
	for _, text := range []string{"90 min / 40 moves + 30 sec", "G/75;d5", "1:30:00+30", "Tue Aug 20 2019", "27.11.2021", "mira a gagné au temps"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		g := replay.Game{Game: *tagged("TimeControl", text, "Date", text, "Termination", text)}
		g.Termination()
		g.StatedEnding()
		if control := TimeControlOf(&g.Game); control.Base < 0 || control.Increment < 0 || SpeedOf(&g.Game) > Correspondence {
			t.Errorf("%+v", control)
		}
		if year, month, day := Date(&g.Game); year > 9999 || month > 12 || day > 31 {
			t.Errorf("%d.%d.%d", year, month, day)
		}
	})
}

func BenchmarkUsualValues(b *testing.B) {
	g := tagged("Event", "Rated Blitz game", "Site", "https://lichess.org/j1dkb5dw", "Date", "2024.06.30", "TimeControl", "180+2")
	b.Run("speed", func(b *testing.B) {
		for b.Loop() {
			SpeedOf(g)
		}
	})
	b.Run("date", func(b *testing.B) {
		for b.Loop() {
			Date(g)
		}
	})
}
