package export

import (
	"bytes"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/filter"
	"github.com/pgntool/pgntool/pgn"
	"github.com/pgntool/pgntool/replay"
	"github.com/pgntool/pgntool/rules"
	"github.com/pgntool/pgntool/stats"
)

type kind uint8

const (
	inputText kind = iota // as a file gave it, so it may look like a formula
	ownText
	integer
	decimal
	integerList
	tagMap
)

// need is work that is done only if some column asks for it.
type need uint8

const (
	needsNothing need = iota
	needsOpening
)

type column struct {
	name    string
	kind    kind
	need    need
	perMove bool
	get     func(*row) value
}

// value is a cell. Its column's kind says which field counts.
type value struct {
	text   []byte
	number float64
	list   []int32
	tags   []pgn.Tag
	null   bool
}

var null = value{null: true}

// row is what the cells of a game, and of its current move, are taken from.
type row struct {
	*replay.Game
	matcher *filter.Matcher
	opening *stats.Opening
	scratch []byte

	ply    *replay.Ply
	glyphs []int32
}

// made keeps the scratch buffer that text was appended to.
func (r *row) made(text []byte) value {
	r.scratch = text[:0]
	return value{text: text}
}

func (r *row) word(text string) value { return r.made(append(r.scratch, text...)) }

func tagColumn(name, tag string) *column {
	return &column{name: name, kind: inputText, get: func(r *row) value {
		text := r.Tag(tag)
		return value{text: text, null: len(bytes.Trim(text, "?. ")) == 0}
	}}
}

func ratingColumn(name string, side rules.Color) *column {
	return &column{name: name, kind: integer, get: func(r *row) value {
		white, black := stats.Ratings(&r.Game.Game)
		rating := [2]int{white, black}[side]
		return value{number: float64(rating), null: rating == 0}
	}}
}

func openingColumn(name string, part func(*stats.Opening) string) *column {
	return &column{name: name, kind: inputText, need: needsOpening, get: func(r *row) value {
		if r.opening == nil {
			return null
		}
		return r.word(part(r.opening))
	}}
}

func textColumn(name string, get func(*row) value) *column {
	return &column{name: name, kind: ownText, get: get}
}

var gameID = textColumn("game_id", func(r *row) value { return r.made(r.matcher.ID(r.Game).Append(r.scratch)) })

var gameColumns = []*column{
	gameID,
	tagColumn("event", "Event"), tagColumn("site", "Site"), tagColumn("date", "Date"), tagColumn("round", "Round"),
	tagColumn("white", "White"), tagColumn("black", "Black"),
	textColumn("result", func(r *row) value { return r.word(r.Result.String()) }),
	ratingColumn("white_elo", rules.White), ratingColumn("black_elo", rules.Black),
	tagColumn("time_control", "TimeControl"),
	textColumn("speed", func(r *row) value {
		if speed := stats.SpeedOf(&r.Game.Game); speed != stats.UnknownSpeed {
			return r.word(speed.String())
		}
		return null
	}),
	openingColumn("eco", func(o *stats.Opening) string { return o.ECO }),
	openingColumn("opening", func(o *stats.Opening) string { return o.Name }),
	{name: "plies", kind: integer, get: func(r *row) value { return value{number: float64(len(r.Moves))} }},
	textColumn("ending", func(r *row) value { return r.word(r.Ending().String()) }),
	textColumn("start_fen", func(r *row) value { return r.made(r.Start.AppendFEN(r.scratch)) }),
	textColumn("final_fen", func(r *row) value { return r.made(r.Final.AppendFEN(r.scratch)) }),
	textColumn("san", func(r *row) value { return r.made(appendSANs(r.scratch, r.Game)) }),
	textColumn("uci", func(r *row) value { return r.made(appendUCIs(r.scratch, r.Game)) }),
	{name: "tags", kind: tagMap, get: func(r *row) value { return value{tags: r.Tags} }},
}

var moveColumns = []*column{
	gameID,
	{"ply", integer, needsNothing, true, func(r *row) value { return value{number: float64(r.ply.Index + 1)} }},
	{"san", ownText, needsNothing, true, func(r *row) value { return r.made(r.ply.AppendSAN(r.scratch)) }},
	{"uci", ownText, needsNothing, true, func(r *row) value { return r.made(r.Start.AppendUCI(r.scratch, r.ply.Move)) }},
	{"fen", ownText, needsNothing, true, func(r *row) value { return r.made(r.ply.After().AppendFEN(r.scratch)) }},
	{"clock_seconds", decimal, needsNothing, true, func(r *row) value {
		left, known := r.ply.Clock()
		return value{number: float64(left.Milliseconds()) / 1000, null: !known}
	}},
	{"eval_cp", integer, needsNothing, true, func(r *row) value { return r.eval(replay.Centipawns) }},
	{"mate_in", integer, needsNothing, true, func(r *row) value { return r.eval(replay.MateIn) }},
	{"nags", integerList, needsNothing, true, func(r *row) value {
		r.glyphs = r.glyphs[:0]
		for glyph := range r.ply.Glyphs() {
			r.glyphs = append(r.glyphs, int32(glyph))
		}
		return value{list: r.glyphs}
	}},
	{"comment", inputText, needsNothing, true, func(r *row) value {
		comment := r.made(r.ply.AppendText(r.scratch))
		comment.null = len(comment.text) == 0
		return comment
	}},
}

func (r *row) eval(kind replay.EvalKind) value {
	eval := r.ply.Eval()
	return value{number: float64(eval.Value), null: eval.Kind != kind}
}

func namesOf(columns []*column) (names []string) {
	for _, c := range columns {
		names = append(names, c.name)
	}
	return names
}
