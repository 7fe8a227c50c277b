package stats

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"github.com/pgntool/pgntool/pgn"
	"github.com/pgntool/pgntool/pgn/tag"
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
	Group Group  `json:"group"`
	Tally
	// FEN is the position that names the key, and Moves is the book's way there, as in "1. e4 c5".
	// Both are empty for [tag.Unknown].
	//
	// Of the book's lines with exactly that name, it is the one that most of the key's lines pass through
	// for its length, and in a tie the shortest. Where no line has the name, and by ECO code, all the key's lines compete.
	FEN   string `json:"fen"`
	Moves string `json:"moves,omitempty"`
}

// Compare orders rows as reports do: most played first, then by key and group.
func (r *OpeningRow) Compare(other *OpeningRow) int {
	return cmp.Or(cmp.Compare(other.Games, r.Games), strings.Compare(r.Key, other.Key), r.Group.Compare(other.Group))
}

// Openings accumulates games by opening. The zero Openings has no book: it can merge, but not add games.
type Openings struct {
	book  *Book
	grain Grain
	// keys has that of each of the book's lines.
	keys  []string
	byKey map[string][]*Opening
	// namings has the keys that were asked for, since the groups share a key's.
	namings map[string]naming
	rows    map[openingInGroup]*Tally
	group   groupBuffer
}

type openingInGroup struct {
	key   string
	group Group
}

// NewOpenings counts games by a book's names.
func NewOpenings(book *Book, grain Grain) *Openings {
	o := &Openings{book: book, grain: grain, keys: make([]string, len(book.openings)), byKey: map[string][]*Opening{}, namings: map[string]naming{}}
	for _, opening := range book.openings {
		key := grain.keyOf(opening)
		o.keys[opening.index] = key
		o.byKey[key] = append(o.byKey[key], opening)
	}
	return o
}

func (grain Grain) keyOf(opening *Opening) string {
	switch grain {
	case ByName:
		return opening.Name
	case ByECO:
		return opening.ECO
	}
	return opening.Family()
}

// KeyOf is the key of the rows that count a game. Several goroutines may call it at once.
func (o *Openings) KeyOf(g *replay.Game) string {
	if opening := o.book.Classify(g); opening != nil {
		return o.keys[opening.index]
	}
	return tag.Unknown
}

// PliesForOpenings says from a game's tags how many of its moves decide its key and its [Tally], and whether its notes do.
func PliesForOpenings(g *pgn.Game) (plies int, withNotes bool) {
	cause, isSettled := replay.TaggedCause(g)
	if cause.Termination == tag.Forfeit { // which the last position may disprove
		return math.MaxInt, true
	}
	return bookPlies, !isSettled
}

// Add counts an accepted game. Any further arguments are the values of its [Group].
func (o *Openings) Add(g *replay.Game, group ...[]byte) {
	key := o.KeyOf(g)
	o.group.set(group)
	tally := o.rows[openingInGroup{key, Group{string(o.group.text), string(o.group.lengths)}}] // a lookup copies no text
	if tally == nil {
		tally = o.tally(openingInGroup{key, Group{string(o.group.text), string(o.group.lengths)}})
	}
	tally.addGame(g)
}

// tally is the counts of a row, which is added if it is new.
func (o *Openings) tally(row openingInGroup) *Tally {
	if o.rows == nil {
		o.rows = map[openingInGroup]*Tally{}
	}
	tally := o.rows[row]
	if tally == nil {
		tally = new(Tally)
		o.rows[row] = tally
	}
	return tally
}

// Merge adds an accumulator with the same grain.
func (o *Openings) Merge(other *Openings) {
	for row, tally := range other.rows {
		o.tally(row).Merge(*tally)
	}
}

// MergeRow adds the counts of one row, such as that of a stored report. It does not keep the row's FEN and moves.
func (o *Openings) MergeRow(row *OpeningRow) {
	o.tally(openingInGroup{row.Key, row.Group}).Merge(row.Tally)
}

// Rows is the counts so far, most played first.
func (o *Openings) Rows() []OpeningRow {
	all := make([]OpeningRow, 0, len(o.rows))
	for row, tally := range o.rows {
		fen, moves := o.Naming(row.key)
		all = append(all, OpeningRow{Key: row.key, Group: row.group, Tally: *tally, FEN: fen, Moves: moves})
	}
	slices.SortFunc(all, func(a, b OpeningRow) int { return a.Compare(&b) })
	return all
}
