package report

import (
	"maps"
	"slices"
	"strings"

	"github.com/pgntool/pgntool/stats"
)

// Grains is the values of --by.
var Grains = map[string]stats.Grain{"family": stats.ByFamily, "name": stats.ByName, "eco": stats.ByECO}

// The groups of --split-by colour. In AsBoth, --player matches both names.
const (
	AsWhite = "white"
	AsBlack = "black"
	AsBoth  = "both"
)

// bookSeparator joins the hashes of different books in a merged report.
const bookSeparator = "+"

// Openings is the report of openings.
type Openings struct {
	Header
	Book string `json:"book"`
	// A row of the first release has no Moves, and its FEN is the key's shortest line, often a sideline.
	Rows []stats.OpeningRow `json:"rows,omitempty"`
}

// AddNamings gives the rows that lack it the position that names them, if the report was made with this book.
func (o *Openings) AddNamings(book *stats.Book) {
	if o.Book != book.Hash() {
		return
	}
	names := stats.NewOpenings(book, Grains[strings.Join(o.Options["by"], "")])
	found := map[string]naming{}
	for i := range o.Rows {
		row := &o.Rows[i]
		if row.Moves != "" {
			continue
		}
		n, known := found[row.Key]
		if !known {
			named := names.Row(row.Key, "")
			n = naming{named.FEN, named.Moves}
			found[row.Key] = n
		}
		row.FEN = n.fen
		row.Moves = n.moves
	}
}

// LacksNamings reports whether some row has the position of the first release.
func (o *Openings) LacksNamings() bool {
	return slices.ContainsFunc(o.Rows, func(row stats.OpeningRow) bool { return row.Moves == "" && row.FEN != "" })
}

// MixesNamings reports whether some rows have the position that names them, and others lack it.
func (o *Openings) MixesNamings() bool {
	return o.LacksNamings() && slices.ContainsFunc(o.Rows, func(row stats.OpeningRow) bool { return row.Moves != "" })
}

func (o *Openings) check(a *audit) {
	var games []int64
	for _, row := range o.Rows {
		if a.fault != nil {
			return
		}
		a.row(row.Score, row.RatedGames, row.RatingSum)
		a.place(row.Key)
		games = append(games, row.Games)
	}
	a.addsUp("the kept games", o.Input.Kept, games...)
}

type naming struct{ fen, moves string }

// isBetterThan prefers a naming with moves. Two such differ only between books, and either will do.
func (n naming) isBetterThan(other naming) bool {
	if (n.moves == "") != (other.moves == "") {
		return n.moves != ""
	}
	return n.fen < other.fen || n.fen == other.fen && n.moves < other.moves
}

type openingsSum struct {
	books   map[string]bool
	rows    map[[2]string]*stats.OpeningRow
	namings map[string]naming
}

func (*Openings) newSum() bodySum {
	return &openingsSum{map[string]bool{}, map[[2]string]*stats.OpeningRow{}, map[string]naming{}}
}

func (s *openingsSum) add(r Report) error {
	added := r.(*Openings)
	for hash := range strings.SplitSeq(added.Book, bookSeparator) {
		s.books[hash] = true
	}
	for _, row := range added.Rows {
		key := [2]string{row.Key, row.Group}
		if s.rows[key] == nil {
			s.rows[key] = &stats.OpeningRow{Key: row.Key, Group: row.Group}
		}
		s.rows[key].Merge(row)
		offered := naming{row.FEN, row.Moves}
		if held, has := s.namings[row.Key]; !has || offered.isBetterThan(held) {
			s.namings[row.Key] = offered
		}
	}
	return nil
}

func (s *openingsSum) total() Report {
	total := &Openings{Book: strings.Join(slices.Sorted(maps.Keys(s.books)), bookSeparator)}
	for _, row := range slices.SortedFunc(maps.Values(s.rows), (*stats.OpeningRow).Compare) {
		n := s.namings[row.Key]
		row.FEN = n.fen
		row.Moves = n.moves
		total.Rows = append(total.Rows, *row)
	}
	return total
}
