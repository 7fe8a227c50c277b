package stats

import (
	"math/bits"
	"strconv"

	"github.com/pgntool/pgntool/pgn"
	"github.com/pgntool/pgntool/replay"
	"github.com/pgntool/pgntool/rules"
)

// Summary accumulates the overall figures of a collection. The zero Summary is empty.
type Summary struct {
	score     Score
	plies     int64
	endings   byteCounts
	outcomes  byteCounts
	moves     [len(moveNames)]int64
	speeds    [Correspondence + 1]int64
	ratings   [len(bandNames)]int64
	lengths   map[int]int64
	years     map[int]int64
	languages map[*pgn.Language]int64
}

const (
	captures = iota
	checks
	castles
	enPassant
	promotions
)

var moveNames = [...]string{"captures", "checks", "castles", "en-passant", "promotions"}

// Counts is a [Summary] by name. Lengths are in plies, and a value that games lack is [Unknown].
type Counts struct {
	Games     int64            `json:"games"`
	Plies     int64            `json:"plies"`
	Results   map[string]int64 `json:"results"`
	Endings   map[string]int64 `json:"endings"`
	Outcomes  map[string]int64 `json:"outcomes"`
	Moves     map[string]int64 `json:"moves"`
	Speeds    map[string]int64 `json:"speeds"`
	Ratings   map[string]int64 `json:"ratings"`
	Lengths   map[string]int64 `json:"lengths"`
	Years     map[string]int64 `json:"years"`
	Languages map[string]int64 `json:"languages"`
}

func (s *Summary) prepare() {
	if s.lengths == nil {
		s.lengths = map[int]int64{}
		s.years = map[int]int64{}
		s.languages = map[*pgn.Language]int64{}
	}
}

// Add counts an accepted game.
func (s *Summary) Add(g *replay.Game) {
	s.prepare()
	ending := g.Ending()
	year, _, _ := Date(&g.Game)
	s.score.add(g.Result)
	s.plies += int64(len(g.Moves))
	s.endings[ending]++
	s.outcomes[outcomeOf(g, ending)]++
	s.speeds[SpeedOf(&g.Game)]++
	s.ratings[bandOf(&g.Game)]++
	s.lengths[len(g.Moves)]++
	s.years[year]++
	s.languages[g.Language]++
	s.addMoves(g)
}

func (s *Summary) addMoves(g *replay.Game) {
	s.moves[captures] += int64(rules.Bitboard(g.Start.Occupied()).Count() - rules.Bitboard(g.Final.Occupied()).Count())
	for _, m := range g.Moves {
		switch {
		case m.IsCastle():
			s.moves[castles]++
		case m.IsEnPassant():
			s.moves[enPassant]++
		case m.Promotion() != rules.NoRole:
			s.moves[promotions]++
		}
	}
	for t := range g.MainLine() {
		// Of the bytes that end a canonical move, only + and # lie below the hyphen.
		if last := byte(t.Value >> ((bits.Len64(t.Value|1) - 1) & 56)); t.Kind == pgn.Move && last < '-' {
			s.moves[checks]++
		}
	}
}

// Merge adds another summary.
func (s *Summary) Merge(other *Summary) {
	s.prepare()
	s.score.Merge(other.score)
	s.plies += other.plies
	addSlices(s.endings[:], other.endings[:])
	addSlices(s.outcomes[:], other.outcomes[:])
	addSlices(s.moves[:], other.moves[:])
	addSlices(s.speeds[:], other.speeds[:])
	addSlices(s.ratings[:], other.ratings[:])
	addMaps(s.lengths, other.lengths)
	addMaps(s.years, other.years)
	addMaps(s.languages, other.languages)
}

func addSlices(sum, more []int64) {
	for i, n := range more {
		sum[i] += n
	}
}

func addMaps[K comparable](sum, more map[K]int64) {
	for key, n := range more {
		sum[key] += n
	}
}

// Counts is the figures so far.
func (s *Summary) Counts() Counts {
	c := Counts{
		Games: s.score.Games, Plies: s.plies,
		Results:   map[string]int64{"white": s.score.White, "draws": s.score.Draws, "black": s.score.Black, "unfinished": s.score.Unfinished},
		Endings:   nameEach(&s.endings, rules.Endings()),
		Outcomes:  nameEach(&s.outcomes, allOutcomes()),
		Moves:     nameSlice(s.moves[:], true, func(i int) string { return moveNames[i] }),
		Speeds:    nameSlice(s.speeds[:], false, func(i int) string { return Speed(i).String() }),
		Ratings:   nameSlice(s.ratings[:], false, func(i int) string { return bandNames[i] }),
		Lengths:   nameMap(s.lengths, strconv.Itoa),
		Years:     nameMap(s.years, strconv.Itoa),
		Languages: nameMap(s.languages, (*pgn.Language).String),
	}
	if undated, ok := c.Years["0"]; ok {
		delete(c.Years, "0")
		c.Years[Unknown] = undated
	}
	return c
}

// byteCounts has a count for each value that a small kind can have.
type byteCounts [1 << 8]int64

type smallKind interface {
	~uint8
	String() string
}

func nameEach[K smallKind](counts *byteCounts, kinds []K) map[string]int64 {
	named := map[string]int64{}
	for _, kind := range kinds {
		named[kind.String()] = counts[kind]
	}
	return named
}

func nameSlice(counts []int64, withZeros bool, name func(int) string) map[string]int64 {
	named := map[string]int64{}
	for i, n := range counts {
		if n != 0 || withZeros {
			named[name(i)] = n
		}
	}
	return named
}

func nameMap[K comparable](counts map[K]int64, name func(K) string) map[string]int64 {
	named := map[string]int64{}
	for key, n := range counts {
		named[name(key)] += n
	}
	return named
}
