package query

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/field"
	"github.com/pgntool/pgntool/pgn"
	"github.com/pgntool/pgntool/rules"
)

// Criterion is one way to select games, with the flag that asks for it.
type Criterion struct {
	// In Usage, backquotes name the value.
	Flag, Usage string
	// takesList is set if commas part several values.
	takesList bool
	gather    gather
	// tags names those that the flag goes by, if it does not name them itself.
	tags string
}

// Criteria lists every criterion, the cheapest first. The variants come before all that is read under them.
var Criteria = []*Criterion{
	{"variant", "the variant is in `LIST`: standard, chess960, crazyhouse, atomic, antichess, horde, kingofthehill, racingkings, threecheck, or all (default: all, but the first two for exports and reports)", true, newSoughtVariants, ""},
	{"min-elo", "both players are rated `N` or more", false, each(bound(atLeast, "white_elo", "black_elo")), "WhiteElo BlackElo"},
	{"max-elo", "both players are rated `N` or less", false, each(bound(atMost, "white_elo", "black_elo")), "WhiteElo BlackElo"},
	{"since", "played on or after `DATE`: 2024, 2024-06 or 2024.06.30", false, each(dateBound(atLeast)), "Date UTCDate"},
	{"until", "played on or before `DATE`", false, each(dateBound(atMost)), "Date UTCDate"},
	{"speed", "the speed is in `LIST`: ultrabullet, bullet, blitz, rapid, classical, correspondence", true, each(oneOf("speed")), "TimeControl"},
	{"player", "either player is `NAME`, a surname or a full name; order, case, accents, initials and transliteration do not matter", false, playersOn(rules.White, rules.Black), "White Black"},
	{"white", "White is `NAME`", false, playersOn(rules.White), "White"},
	{"black", "Black is `NAME`", false, playersOn(rules.Black), "Black"},
	{"tag", "a tag passes `TEST`, such as Round=1 or Event~Open (a regular expression); also != !~ < <= > >=", false, newTagTests, ""},
	{"result", "the result is `R`: 1-0, 0-1, 1/2-1/2 or *", true, each(parseResult), ""},
	{"min-plies", "the main line has `N` plies or more; a ply is one move by one side", false, each(bound(atLeast, "plies")), ""},
	{"max-plies", "the main line has `N` plies or fewer", false, each(bound(atMost, "plies")), ""},
	{"ending", "the last position is in `LIST`: checkmate, stalemate, insufficient-material, threefold, fifty-move, variant, none", true, each(oneOf("ending")), ""},
	{"position", "the main line reaches the position `FEN`", false, positionsOf(keysOfFEN), ""},
	{"moves", "the main line reaches the position after `MOVES` or after one of their variations, by any move order", false, positionsOf(keysAfterMoves), ""},
	{"material", "the main line reaches just these `PIECES`, such as KRPvKR, with either side as White", true, newSoughtMaterial, ""},
	{"eco", "the moves reach an ECO code in `RANGE`, such as B90, B2, B or B20-B99", true, openingCodes, ""},
	{"opening", "a common name of the opening, or the Opening tag, contains `TEXT`", false, openingNames, ""},
	{"sample", "keep a random `SHARE` of the games, such as 0.01; every run keeps the same ones", false, each(parseSample), ""},
}

// split is the items of a value.
func (c *Criterion) split(value string) []string {
	// Some write a draw as 0,5-0,5.
	if !c.takesList || !strings.Contains(value, ",") || pgn.ParseResult([]byte(value)) != pgn.NoResult {
		return []string{value}
	}
	items := strings.Split(strings.TrimSuffix(value, ","), ",")
	for i := range items {
		items[i] = strings.TrimSpace(items[i])
	}
	return items
}

func gameField(name string) *node { return fieldNode(field.OfGame(name), 0) }

func bound(r relation, names ...string) parseValue {
	return func(value string, s *Selection) (*node, error) {
		n, err := strconv.Atoi(value)
		if err != nil || n < 0 {
			return nil, errors.New("give a whole number, 0 or more")
		}
		var parts []*node
		for _, name := range names {
			parts = append(parts, compare(gameField(name), r, numberNode(float64(n), 0), s.Fields))
		}
		s.warnOfCrossedBounds(parts[0])
		return join(opAnd, parts...), nil
	}
}

func dateBound(r relation) parseValue {
	return func(value string, s *Selection) (*node, error) {
		if _, err := field.ParsePeriod(value); err != nil {
			return nil, err
		}
		n := comparePeriod(gameField("date"), r, textNode(value, 0))
		s.warnOfCrossedBounds(n)
		return n, nil
	}
}

// warnOfCrossedBounds holds an upper bound against the lower one that an earlier flag gave for its field.
func (s *Selection) warnOfCrossedBounds(upper *node) {
	for _, lower := range s.parts {
		if upper.relation != atMost || lower.relation != atLeast || lower.args[0].field != upper.args[0].field {
			continue
		}
		if lower.period.First > upper.period.Last || lower.op == opCompare && lower.args[1].number > upper.args[1].number {
			s.notice("the lower bound on %s lies above the upper one, so no game is within both", lower.args[0].subject())
		}
	}
}

func oneOf(name string) parseValue {
	return func(value string, s *Selection) (*node, error) {
		n, choice := gameField(name), strings.ToLower(value)
		if !slices.Contains(n.field.Choices, choice) {
			return nil, fmt.Errorf("use one of %s", strings.Join(n.field.Choices, ", "))
		}
		return compare(n, equal, textNode(choice, 0), s.Fields), nil
	}
}

func parseResult(value string, s *Selection) (*node, error) {
	words := map[string]pgn.Result{"white": pgn.WhiteWins, "black": pgn.BlackWins, "draw": pgn.Draw, "draws": pgn.Draw, "unfinished": pgn.Unfinished}
	result := max(pgn.ParseResult([]byte(value)), words[strings.ToLower(value)])
	if result == pgn.NoResult {
		return nil, errors.New("use 1-0, 0-1, 1/2-1/2 or *")
	}
	return oneOf("result")(result.String(), s)
}

func parseSample(value string, s *Selection) (*node, error) {
	share, err := strconv.ParseFloat(value, 64)
	if inRange := share >= 0 && share <= 1; err != nil || !inRange {
		return nil, errors.New("give a share from 0 to 1, as in 0.01")
	}
	return compare(gameField("sample"), less, numberNode(share, 0), s.Fields), nil
}
