package filter

import (
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"github.com/pgntool/pgntool/pgn"
	"github.com/pgntool/pgntool/replay"
	"github.com/pgntool/pgntool/rules"
	"github.com/pgntool/pgntool/stats"
)

// Criteria lists every criterion, the cheapest first within a stage. In Usage, backquotes name the value.
var Criteria = []*Criterion{
	{"min-elo", "both players are rated `N` or more", OnTags, bound(func(g *replay.Game, n int) bool {
		white, black := stats.Ratings(&g.Game)
		return min(white, black) >= max(n, 1)
	})},
	{"max-elo", "both players are rated `N` or less", OnTags, bound(func(g *replay.Game, n int) bool {
		white, black := stats.Ratings(&g.Game)
		return min(white, black) > 0 && max(white, black) <= n
	})},
	{"since", "played on or after `DATE`: 2024, 2024-06 or 2024.06.30", OnTags, parseSince},
	{"until", "played on or before `DATE`", OnTags, parseUntil},
	{"speed", "`NAME`: ultrabullet, bullet, blitz, rapid, classical, correspondence", onTagsOrClock, parseSpeed},
	{"player", "either player's name contains `NAME`, ignoring case and accents", OnTags, parsePlayer},
	{"white", "White's name contains `NAME`", OnTags, nameIn("White")},
	{"black", "Black's name contains `NAME`", OnTags, nameIn("Black")},
	{"tag", "a tag matches `NAME=VALUE` or NAME~REGEX", OnTags, parseTag},
	{"result", "the result is `R`: 1-0, 0-1, 1/2-1/2 or *", OnGame, parseResult},
	{"min-plies", "the main line has `N` plies or more", OnGame, bound(func(g *replay.Game, n int) bool { return len(g.Moves) >= n })},
	{"max-plies", "the main line has `N` plies or fewer", OnGame, bound(func(g *replay.Game, n int) bool { return len(g.Moves) <= n })},
	{"ending", "`NAME`: checkmate, stalemate, insufficient-material, threefold, fifty-move, none", OnGame, parseEnding},
	{"position", "the main line reaches `FEN`", OnGame, reaches(func(fen string, _ *Selection) (rules.Position, error) { return ParsePosition(fen) })},
	{"moves", "the main line reaches the position after `MOVES`, by any order", OnGame, reaches(func(moves string, s *Selection) (rules.Position, error) { return ParseMoves(moves, s.Language) })},
	{"material", "the main line reaches `PIECES` such as KRPvKR, for either colour", OnGame, parseMaterial},
	{"eco", "the moves reach an opening in `RANGE`: B90, B2, B or B20-B99", OnGame, parseECO},
	{"opening", "the moves reach an opening whose name contains `TEXT`", OnGame, parseOpening},
	{"sample", "keep a `SHARE` such as 0.01, by a hash of the game", OnGame, parseSample},
}

type parser = func(string, *Selection) (test, error)

func bound(within func(*replay.Game, int) bool) parser {
	return func(value string, _ *Selection) (test, error) {
		n, err := strconv.Atoi(value)
		if err != nil || n < 0 {
			return nil, errors.New("give a whole number, 0 or more")
		}
		return func(_ *Matcher, g *replay.Game) bool { return within(g, n) }, nil
	}
}

// oneOf finds a value among those from first to last by its name.
func oneOf[T interface {
	~uint8
	fmt.Stringer
}](name string, first, last T) (T, error) {
	var names []string
	for value := first; value <= last; value++ {
		if strings.EqualFold(name, value.String()) {
			return value, nil
		}
		names = append(names, value.String())
	}
	return 0, fmt.Errorf("use one of %s", strings.Join(names, ", "))
}

func parseSpeed(value string, _ *Selection) (test, error) {
	speed, err := oneOf(value, stats.Ultrabullet, stats.Correspondence)
	return func(_ *Matcher, g *replay.Game) bool { return stats.SpeedOf(&g.Game) == speed }, err
}

func parseEnding(value string, _ *Selection) (test, error) {
	ending, err := oneOf(value, rules.NoEnding, rules.FiftyMove)
	return func(_ *Matcher, g *replay.Game) bool { return g.Ending() == ending }, err
}

func parseResult(value string, _ *Selection) (test, error) {
	words := map[string]pgn.Result{"white": pgn.WhiteWins, "black": pgn.BlackWins, "draw": pgn.Draw, "draws": pgn.Draw, "unfinished": pgn.Unfinished}
	result := max(pgn.ParseResult([]byte(value)), words[strings.ToLower(value)])
	if result == pgn.NoResult {
		return nil, errors.New("use 1-0, 0-1, 1/2-1/2 or *")
	}
	return func(_ *Matcher, g *replay.Game) bool { return g.Result == result }, nil
}

func parseTag(value string, _ *Selection) (test, error) {
	i := strings.IndexAny(value, "=~")
	if i < 1 {
		return nil, errors.New("write NAME=VALUE or NAME~REGEX, as in Event~Blitz")
	}
	name, want := value[:i], value[i+1:]
	matches := func(text []byte) bool { return string(text) == want }
	if value[i] == '~' {
		pattern, err := regexp.Compile(want)
		if err != nil {
			return nil, fmt.Errorf("write NAME~REGEX, as in Event~^Rated: %w", err)
		}
		matches = pattern.Match
	}
	return func(_ *Matcher, g *replay.Game) bool {
		text := g.Tag(name)
		return text != nil && matches(text)
	}, nil
}

func parseSample(value string, s *Selection) (test, error) {
	share, err := strconv.ParseFloat(value, 64)
	if inRange := share >= 0 && share <= 1; err != nil || !inRange {
		return nil, errors.New("give a share from 0 to 1, as in 0.01")
	}
	return func(m *Matcher, g *replay.Game) bool { return m.hasher.Game(g).Draw(s.Seed) < share }, nil
}
