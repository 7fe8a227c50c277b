package stats

import (
	"maps"
	"strconv"

	"github.com/pgntool/pgntool/pgn"
	"github.com/pgntool/pgntool/pgn/tag"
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
	speeds    [tag.Correspondence + 1]int64
	ratings   [tag.UnknownBand + 1]int64
	lengths   map[int]int64
	years     map[int]int64
	languages map[*pgn.Language]int64
	// merged is what others counted. The fields above have the games of Add, in a form that is quick to count in.
	merged Counts
}

const (
	captures = iota
	checks
	castles
	enPassant
	promotions
)

var moveNames = [...]string{"captures", "checks", "castles", "en-passant", "promotions"}

// Counts is a [Summary] by name. Lengths are in plies, and a value that games lack is [tag.Unknown].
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

func (c *Counts) tables() []*map[string]int64 {
	return []*map[string]int64{&c.Results, &c.Endings, &c.Outcomes, &c.Moves, &c.Speeds, &c.Ratings, &c.Lengths, &c.Years, &c.Languages}
}

// Merge adds other counts, such as those of a stored report. The zero Counts is empty.
func (c *Counts) Merge(other Counts) {
	inferred, otherInferred := c.InfersOutcomes(), other.InfersOutcomes()
	if inferred && !otherInferred && len(other.Outcomes) > 0 {
		c.Outcomes = withoutInferred(c.Outcomes)
	} else if otherInferred && !inferred && len(c.Outcomes) > 0 {
		other.Outcomes = withoutInferred(other.Outcomes)
	}
	c.Games += other.Games
	c.Plies += other.Plies
	added := other.tables()
	for i, sum := range c.tables() {
		if *sum == nil {
			*sum = map[string]int64{}
		}
		for key, n := range *added[i] {
			(*sum)[key] += n
		}
	}
}

// InfersOutcomes is true of stored counts that lack the outcome "unstated". They call every
// win without another cause a resignation, and every such draw an agreement.
func (c *Counts) InfersOutcomes() bool {
	_, tellsApart := c.Outcomes[unstated.String()]
	return len(c.Outcomes) > 0 && !tellsApart
}

// withoutInferred claims no cause for which the counts hold no evidence, so that they can be added to those that do.
func withoutInferred(outcomes map[string]int64) map[string]int64 {
	known := maps.Clone(outcomes)
	for _, inferred := range []string{resignation.String(), agreement.String()} {
		known[unstated.String()] += known[inferred]
		known[inferred] = 0
	}
	return known
}

// Add counts an accepted game.
func (s *Summary) Add(g *replay.Game) {
	if s.lengths == nil {
		s.lengths = map[int]int64{}
		s.years = map[int]int64{}
		s.languages = map[*pgn.Language]int64{}
	}
	ending := g.Ending()
	s.score.add(g.Result)
	s.plies += int64(len(g.Moves))
	s.endings[ending]++
	s.outcomes[outcomeOf(g, ending)]++
	s.speeds[g.TimeControl().Speed()]++
	s.ratings[tag.BandOf(g)]++
	s.lengths[len(g.Moves)]++
	s.years[tag.DateOf(g).Year]++
	s.languages[g.Language]++
	s.addMoves(g)
}

func (s *Summary) addMoves(g *replay.Game) {
	s.moves[checks] += int64(g.Checks())
	isOrdinary := g.Start.Variant().IsOrdinary()
	if isOrdinary {
		s.moves[captures] += int64(g.Start.Occupied().Count() - g.Final.Occupied().Count())
	}
	for _, m := range g.Moves {
		if !isOrdinary && m.Captured() != rules.NoRole { // the pieces that are left do not tell
			s.moves[captures]++
		}
		switch {
		case m.IsPlain():
		case m.IsCastle():
			s.moves[castles]++
		case m.IsEnPassant():
			s.moves[enPassant]++
		case m.Promotion() != rules.NoRole:
			s.moves[promotions]++
		}
	}
}

// Merge adds another summary.
func (s *Summary) Merge(other *Summary) { s.merged.Merge(other.Counts()) }

// Counts is the figures so far.
func (s *Summary) Counts() Counts {
	c := Counts{
		Games: s.score.Games, Plies: s.plies,
		Results:   map[string]int64{"white": s.score.White, "draws": s.score.Draws, "black": s.score.Black, "unfinished": s.score.Unfinished},
		Endings:   nameEach(&s.endings, rules.Endings()),
		Outcomes:  nameEach(&s.outcomes, allOutcomes()),
		Moves:     nameSlice(s.moves[:], true, func(i int) string { return moveNames[i] }),
		Speeds:    nameSlice(s.speeds[:], false, func(i int) string { return tag.Speed(i).String() }),
		Ratings:   nameSlice(s.ratings[:], false, func(i int) string { return tag.Band(i).String() }),
		Lengths:   nameMap(s.lengths, strconv.Itoa),
		Years:     nameMap(s.years, strconv.Itoa),
		Languages: nameMap(s.languages, (*pgn.Language).String),
	}
	// Reports of ordinary chess do not name the ending that it cannot have.
	if s.endings[rules.VariantEnding] == 0 {
		delete(c.Endings, rules.VariantEnding.String())
		delete(c.Outcomes, rules.VariantEnding.String())
	}
	if undated, ok := c.Years["0"]; ok {
		delete(c.Years, "0")
		c.Years[tag.Unknown] = undated
	}
	c.Merge(s.merged)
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
