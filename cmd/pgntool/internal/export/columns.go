package export

import (
	"bytes"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/command"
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
	needsBoard
	needsComments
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

	ply               int
	token             pgn.Token
	board             rules.Position
	glyphs            []int32
	comment           []byte
	clock, eval, mate value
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
	{"ply", integer, needsNothing, true, func(r *row) value { return value{number: float64(r.ply)} }},
	{"san", ownText, needsNothing, true, func(r *row) value { return r.made(r.token.AppendMove(r.scratch)) }},
	{"uci", ownText, needsNothing, true, func(r *row) value { return r.made(r.Start.AppendUCI(r.scratch, r.Moves[r.ply-1])) }},
	{"fen", ownText, needsBoard, true, func(r *row) value { return r.made(r.board.AppendFEN(r.scratch)) }},
	{"clock_seconds", decimal, needsComments, true, func(r *row) value { return r.clock }},
	{"eval_cp", integer, needsComments, true, func(r *row) value { return r.eval }},
	{"mate_in", integer, needsComments, true, func(r *row) value { return r.mate }},
	{"nags", integerList, needsNothing, true, func(r *row) value { return value{list: r.glyphs} }},
	{"comment", inputText, needsComments, true, func(r *row) value { return value{text: r.comment, null: len(r.comment) == 0} }},
}

func namesOf(columns []*column) (names []string) {
	for _, c := range columns {
		names = append(names, c.name)
	}
	return names
}

// annotate reads what stands between a move and the next.
func (r *row) annotate(tokens []pgn.Token, comments bool) {
	r.glyphs, r.comment, r.clock, r.eval, r.mate = r.glyphs[:0], r.comment[:0], null, null, null
	for _, t := range tokens {
		switch {
		case t.Kind == pgn.Move:
			return
		case t.Kind == pgn.Glyph:
			r.glyphs = append(r.glyphs, int32(t.Value))
		case t.Kind == pgn.Comment && comments:
			r.scratch, _ = command.AppendWithout(r.scratch[:0], r.TokenText(t), r.takeCommand)
			for word := range bytes.FieldsFuncSeq(r.scratch, func(c rune) bool { return c <= ' ' }) {
				if len(r.comment) > 0 {
					r.comment = append(r.comment, ' ')
				}
				r.comment = append(r.comment, word...)
			}
			r.scratch = r.scratch[:0]
		}
	}
}

// takeCommand turns a move's first clock and evaluation into numbers. Others stay in the comment.
func (r *row) takeCommand(kind command.Kind, argument []byte) bool {
	switch {
	case kind == command.Clock && r.clock.null:
		seconds, ok := command.Seconds(argument)
		r.clock = value{number: seconds, null: !ok}
		return ok
	case kind == command.Eval && r.eval.null && r.mate.null:
		n, mate, ok := command.Evaluation(argument)
		r.eval, r.mate = value{number: float64(n), null: !ok || mate}, value{number: float64(n), null: !mate}
		return ok
	}
	return false
}
