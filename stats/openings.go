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
	// FEN is the position that names the key, and Moves is the book's way there, as in "1. e4 c5".
	// Both are empty for [Unknown].
	//
	// Of the book's lines with exactly that name, it is the one that most of the key's other lines pass
	// through, and in a tie the shortest. Where no line has the name, and by ECO code, all the key's lines compete.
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
		row = o.counter(string(group), opening)
	}
	row.add(g.Result)
	ratings := ratingsOf(&g.Game)
	row.RatedGames += ratings.games
	row.RatingSum += ratings.sum
}

// counter is the row that counts an opening in a group, which is added if it is new.
func (o *Openings) counter(group string, opening *Opening) *OpeningRow {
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
			o.counter(group, opening).Merge(*row)
		}
	}
}

// Row is the counts so far of one key in one group. It has the FEN and the moves of
// any key that the book has, even if no game was counted.
func (o *Openings) Row(key, group string) OpeningRow {
	var opening *Opening
	if lines := o.byKey[key]; len(lines) > 0 {
		opening = lines[0]
	}
	row := OpeningRow{Key: key, Group: group}
	if counted := o.groups[group][opening]; counted != nil && counted.Key == key {
		row = *counted
	}
	row.FEN, row.Moves = o.naming(key)
	return row
}

// Rows is the counts so far, most played first.
func (o *Openings) Rows() []OpeningRow {
	all := []OpeningRow{}
	type naming struct{ fen, moves string }
	named := map[*Opening]naming{} // the groups share a key's naming
	for _, rows := range o.groups {
		for opening, row := range rows {
			listed := *row
			if opening != nil {
				n, known := named[opening]
				if !known {
					n.fen, n.moves = o.naming(row.Key)
					named[opening] = n
				}
				listed.FEN = n.fen
				listed.Moves = n.moves
			}
			all = append(all, listed)
		}
	}
	slices.SortFunc(all, func(a, b OpeningRow) int { return a.Compare(&b) })
	return all
}
