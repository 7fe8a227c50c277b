package field

import (
	"bytes"
	"math"
	"slices"
	"strings"
	"sync"

	"github.com/pgntool/pgntool/pgn"
	"github.com/pgntool/pgntool/pgn/comment"
	"github.com/pgntool/pgntool/pgn/tag"
	"github.com/pgntool/pgntool/rules"
	"github.com/pgntool/pgntool/stats"
)

// GameFields lists the fields of a game, but for those of [Tag].
func GameFields() []*Field {
	buildGameFields.Do(func() { gameFields = slices.Concat(tagFields(), replayedFields()) })
	return gameFields
}

var (
	gameFields      []*Field
	buildGameFields sync.Once
)

func tagFields() []*Field {
	speeds := namesOf(tag.Ultrabullet, tag.Bullet, tag.Blitz, tag.Rapid, tag.Classical, tag.Correspondence)
	var bands []tag.Band
	for band := range tag.UnknownBand {
		bands = append(bands, band)
	}
	byClock := func(f *Field) {
		f.NeedsMoves = func(g *pgn.Game) bool { return tag.TimeControlOf(g).NeedsMoves }
		f.Reads = ReadsNotes
	}
	return atStage(OnTags,
		text("file", "the file or archive member", appendFile).with(fromInput),
		integer("game_number", "its number in its file, from 1", gameNumber),
		tagColumn("event", "Event"),
		tagColumn("site", "Site"),
		tagColumn("round", "Round"),
		tagColumn("white", "White").mirrored(becomes("black")),
		tagColumn("black", "Black").mirrored(becomes("white")),
		dateField(),
		integer("year", "the year of the date", func(r *Row) float64 {
			year := r.date().Year
			return orNull(year, year != 0)
		}),
		monthField(),
		timestampField(),
		integer("white_elo", "the WhiteElo tag", func(r *Row) float64 { return r.rating(rules.White) }).mirrored(becomes("black_elo")),
		integer("black_elo", "the BlackElo tag", func(r *Row) float64 { return r.rating(rules.Black) }).mirrored(becomes("white_elo")),
		decimal("mean_elo", "the mean of both ratings", meanRating),
		word("rating", "the band of mean_elo", namesOf(bands...), func(r *Row) string {
			if math.IsNaN(meanRating(r)) {
				return tag.Unknown
			}
			return tag.BandOf(r.Game).String()
		}),
		tagColumn("time_control", "TimeControl"),
		decimal("base_seconds", "each player's starting time", baseSeconds).with(byClock),
		decimal("increment_seconds", "the time added for each move", incrementSeconds),
		choice("speed", "the class of the time control", speeds, func(r *Row) int { return int(r.timeControl().Speed()) - int(tag.Ultrabullet) }).with(byClock),
		boolean("has_setup", "the game has a FEN tag", func(r *Row) bool { return len(bytes.TrimSpace(r.Game.Tag("FEN"))) > 0 }),
	)
}

func replayedFields() []*Field {
	results := namesOf(pgn.WhiteWins, pgn.BlackWins, pgn.Draw, pgn.Unfinished)
	fields := reading(ReadsMoves, atStage(OnGame,
		text("game_id", "a hash of the players, date, round and moves", func(dst []byte, r *Row) ([]byte, bool) {
			return r.ID().Append(dst), true
		}).like("[0-9a-f]{32}", strings.Repeat("0f", 16)),
		decimal("sample", "the game's number from 0 up to 1 under --seed", (*Row).sample).with(func(f *Field) { f.NeedsSeed = true }),
		choice("result", "who won", results, func(r *Row) int { return int(r.Game.Result) - int(pgn.WhiteWins) }).mirrored(swapFirstChoices),
		decimal("white_score", "what White scored: 1, 0.5 or 0", func(r *Row) float64 { return r.score(rules.White) }).mirrored(func(f *Field) {
			f.Number = func(r *Row) float64 { return r.score(rules.Black) }
		}),
		choice("variant", "the rules", namesOf(rules.Variants()...), func(r *Row) int { return int(r.Game.Start.Variant()) }),
		choice("ending", "what the last position says", namesOf(rules.Endings()...), func(r *Row) int { return int(r.Game.Ending()) }),
		word("outcome", "why the game ended", stats.Outcomes(), func(r *Row) string { return stats.OutcomeOf(&r.source.Game) }).with(ofNotes),
		opening("eco", "the code of the opening that the moves reach", func(o *stats.Opening) string { return o.ECO }),
		opening("opening", "that opening's name", func(o *stats.Opening) string { return o.Name }),
		opening("family", "that name up to its colon", (*stats.Opening).Family),
		integer("plies", "the length of the main line", func(r *Row) float64 { return float64(len(r.Game.Moves)) }),
		position("start_fen", "the starting position", func(r *Row) *rules.Position { return &r.Game.Start }, appendStartFEN).with(wholeFEN),
		position("final_fen", "the last position", func(r *Row) *rules.Position { return &r.Game.Final }, appendFEN).with(wholeFEN),
		text("san", "the main line in SAN", appendSANs).like("(?:(?:"+sanPattern+") ?)*", "e4 e5 Nf3").mirrored(rewriting(reverseRanks)),
		text("uci", "the main line in UCI", appendUCIs).like("(?:(?:"+uciPattern+") ?)*", "e2e4 e7e5").mirrored(rewriting(reverseRanks)),
		boolean("has_comments", "the game has a comment of any kind", func(r *Row) bool { return r.Game.HasComments() }).with(ofNotes),
		boolean("has_variations", "the game has a variation", func(r *Row) bool { return r.Game.HasVariations() }).with(ofNotes),
		boolean("has_clocks", "a move has a clock", anyPly(func(r *Row, i int) bool { return !math.IsNaN(r.clockAt(i)) })).with(ofNotes),
		boolean("has_evals", "a move has an evaluation", anyPly(func(r *Row, i int) bool { return r.evalAt(i).Kind != comment.NoEval })).with(ofNotes),
		boolean("has_conflict", "the game has a result-conflict warning", hasConflict).with(ofNotes),
		compared(noveltyPly), compared(noveltySide), compared(noveltySAN), compared(expected),
		text("movetext", "the moves as clean --width 0 writes them", appendMovetext).with(func(f *Field) {
			f.FromInput = true
			f.ExportOnly = true
			f.NeedsVariations = true
			f.Reads = ReadsNotes
		}),
		perPly("clocks", "each ply's clock_seconds", DecimalList, (*Row).clockAt),
		perPly("evals", "each ply's eval_cp", IntegerList, (*Row).centipawnsAt),
		&Field{Name: "tags", Meaning: "all the tags", Type: TagMap, ExportOnly: true},
	)...)
	for _, name := range []string{"result", "white_score", "tags"} {
		find(fields, name).Reads = ReadsTags // though in PGN the moves may correct them
	}
	return fields
}

func appendFile(dst []byte, r *Row) ([]byte, bool) {
	return append(dst, r.source.File...), true
}

func appendStartFEN(dst []byte, r *Row, p *rules.Position) []byte { return r.starts.AppendFEN(dst, p) }

func gameNumber(r *Row) float64 { return float64(r.source.Place().Game) }

func meanRating(r *Row) float64 { return (r.rating(rules.White) + r.rating(rules.Black)) / 2 }

func baseSeconds(r *Row) float64 {
	control := r.timeControl()
	return seconds(control.Base, control.Kind == tag.Timed)
}

func incrementSeconds(r *Row) float64 {
	control := r.timeControl()
	return seconds(control.Increment, control.Kind == tag.Timed)
}

func hasConflict(r *Row) bool {
	for i := range r.Game.Diagnostics {
		if r.Game.Diagnostics[i].Kind == pgn.ResultConflict {
			return true
		}
	}
	return false
}
