package openings

import (
	"slices"
	"strings"

	"github.com/pgntool/pgntool/stats"
)

// naming is the position that stands for an opening, and the moves that lead there.
type naming struct{ fen, moves string }

// isBetterThan prefers a naming with moves. Two such differ only between books, and either will do.
func (n naming) isBetterThan(other naming) bool {
	if (n.moves == "") != (other.moves == "") {
		return n.moves != ""
	}
	return n.fen < other.fen || n.fen == other.fen && n.moves < other.moves
}

// namesIn is the book's names by the report's grain. It has none if the report was made with another book.
func (o *openings) namesIn(book *stats.Book) *stats.Openings {
	if o.Book != book.Hash() {
		return new(stats.Openings)
	}
	return stats.NewOpenings(book, o.grain())
}

func (o *openings) grain() stats.Grain { return Grains[strings.Join(o.Options["by"], "")] }

// setNamings gives each row the position that names it, where that is known. An earlier release may have stored another.
func (o *openings) setNamings(names *stats.Openings) {
	for i := range o.Rows {
		row := &o.Rows[i]
		if fen, moves := names.Naming(row.Key); fen != "" {
			row.FEN, row.Moves = fen, moves
		}
	}
}

// lacksNamings reports whether some row has the position of the first release.
func (o *openings) lacksNamings() bool {
	return slices.ContainsFunc(o.Rows, func(row stats.OpeningRow) bool { return row.Moves == "" && row.FEN != "" })
}

// mixesNamings reports whether some rows have the position that names them, and others lack it.
func (o *openings) mixesNamings() bool {
	return o.lacksNamings() && slices.ContainsFunc(o.Rows, func(row stats.OpeningRow) bool { return row.Moves != "" })
}
