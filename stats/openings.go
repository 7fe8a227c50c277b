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
	// FEN is the position after the book's shortest line of this key, or "" for [Unknown].
	FEN string `json:"fen"`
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
	// shortest is, for each of the book's openings, the shortest one with the same key.
	shortest []*Opening
	groups   map[string]map[*Opening]*OpeningRow
}

// NewOpenings counts games by a book's names.
func NewOpenings(book *Book, grain Grain) *Openings {
	o := &Openings{book: book, grain: grain, groups: map[string]map[*Opening]*OpeningRow{}}
	byKey := map[string]*Opening{}
	for _, opening := range book.openings {
		if known := byKey[o.key(opening)]; known == nil || opening.position.Ply() < known.position.Ply() {
			byKey[o.key(opening)] = opening
		}
	}
	for _, opening := range book.openings {
		o.shortest = append(o.shortest, byKey[o.key(opening)])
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
		opening = o.shortest[opening.index]
	}
	row := o.groups[string(group)][opening]
	if row == nil {
		row = o.row(string(group), opening)
	}
	row.add(g.Result)
	if white, black := Ratings(&g.Game); white > 0 && black > 0 {
		row.RatedGames++
		row.RatingSum += int64(white + black)
	}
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
	for _, rows := range o.groups {
		for opening, row := range rows {
			if all = append(all, *row); opening != nil {
				all[len(all)-1].FEN = opening.position.FEN()
			}
		}
	}
	slices.SortFunc(all, func(a, b OpeningRow) int { return a.Compare(&b) })
	return all
}
