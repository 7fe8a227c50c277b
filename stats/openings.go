package stats

import (
	"cmp"
	"slices"

	"github.com/pgntool/pgntool/replay"
)

// Grain is how finely [Openings] tells openings apart.
type Grain uint8

// The grains: "Sicilian Defense", "Sicilian Defense: Najdorf Variation" and "B90".
const (
	ByFamily Grain = iota
	ByName
	ByECO
)

// OpeningRow is the games of one opening in one group.
type OpeningRow struct {
	Key   string `json:"key"`
	Group string `json:"group"`
	Score
	// RatedGames have both ratings, and RatingSum adds up both of each, so the mean
	// rating is RatingSum / (2 × RatedGames).
	RatedGames int64 `json:"rated_games"`
	RatingSum  int64 `json:"rating_sum"`
	// FEN and Moves are the key's [Openings.Naming], or "" for [Unknown].
	FEN   string `json:"fen"`
	Moves string `json:"moves,omitempty"`
}

// Merge adds the counts of a row with the same key and group.
func (r *OpeningRow) Merge(other OpeningRow) {
	r.Score.Merge(other.Score)
	r.RatedGames += other.RatedGames
	r.RatingSum += other.RatingSum
}

// Compare orders rows as reports do: most played first, then by key and group.
func (r *OpeningRow) Compare(other *OpeningRow) int {
	return cmp.Or(cmp.Compare(other.Games, r.Games), cmp.Compare(r.Key, other.Key), cmp.Compare(r.Group, other.Group))
}

// Openings accumulates games by opening.
type Openings struct {
	book  *Book
	grain Grain
	byKey map[string][]*Opening
	// first is, for each of the book's openings, the first one with the same key. It stands for the key.
	first  []*Opening
	groups map[string]map[*Opening]*OpeningRow
}

// NewOpenings counts games by a book's names.
func NewOpenings(book *Book, grain Grain) *Openings {
	o := &Openings{book: book, grain: grain, byKey: map[string][]*Opening{}, groups: map[string]map[*Opening]*OpeningRow{}}
	for _, opening := range book.openings {
		key := o.key(opening)
		o.byKey[key] = append(o.byKey[key], opening)
		o.first = append(o.first, o.byKey[key][0])
	}
	return o
}

func (o *Openings) key(opening *Opening) string {
	switch {
	case opening == nil:
		return Unknown
	case o.grain == ByName:
		return opening.Name
	case o.grain == ByECO:
		return opening.ECO
	}
	return opening.Family()
}

// Add counts an accepted game in a group of the caller's choice, which may be nil.
func (o *Openings) Add(g *replay.Game, group []byte) {
	opening := o.book.Classify(g)
	if opening != nil {
		opening = o.first[opening.index]
	}
	row := o.groups[string(group)][opening]
	if row == nil {
		row = o.row(string(group), opening)
	}
	row.add(g.Result)
	ratings := ratingsOf(&g.Game)
	row.RatedGames += ratings.games
	row.RatingSum += ratings.sum
}

func (o *Openings) row(group string, opening *Opening) *OpeningRow {
	rows := o.groups[group]
	if rows == nil {
		rows = map[*Opening]*OpeningRow{}
		o.groups[group] = rows
	}
	if rows[opening] == nil {
		rows[opening] = &OpeningRow{Key: o.key(opening), Group: group}
	}
	return rows[opening]
}

// Merge adds an accumulator with the same book and grain.
func (o *Openings) Merge(other *Openings) {
	for group, rows := range other.groups {
		for opening, row := range rows {
			o.row(group, opening).Merge(*row)
		}
	}
}

// Rows is the counts so far, most played first.
func (o *Openings) Rows() []OpeningRow {
	all := []OpeningRow{}
	named := map[*Opening]*OpeningRow{} // the groups share a key's naming
	for _, rows := range o.groups {
		for opening, row := range rows {
			if earlier := named[opening]; earlier != nil {
				row.FEN, row.Moves = earlier.FEN, earlier.Moves
			} else if opening != nil {
				row.FEN, row.Moves = o.Naming(row.Key)
				named[opening] = row
			}
			all = append(all, *row)
		}
	}
	slices.SortFunc(all, func(a, b OpeningRow) int { return a.Compare(&b) })
	return all
}
