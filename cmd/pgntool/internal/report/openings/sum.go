package openings

import (
	"maps"
	"slices"
	"strings"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/grouping"
	"github.com/pgntool/pgntool/cmd/pgntool/internal/report"
	"github.com/pgntool/pgntool/stats"
)

// bookSeparator joins the hashes of different books in a merged report.
const bookSeparator = "+"

type sum struct {
	options map[string][]string
	book    func() *stats.Book

	counts  *grouping.Table
	hashes  map[string]bool
	namings map[string]naming
}

func (o *openings) NewSum(book func() *stats.Book) report.Sum {
	return &sum{options: o.Options, book: book, counts: grouping.NewTable(tallyWidth), hashes: map[string]bool{}, namings: map[string]naming{}}
}

func (s *sum) Add(r report.Summable) error {
	added := r.(*openings)
	for hash := range strings.SplitSeq(added.Book, bookSeparator) {
		s.hashes[hash] = true
	}
	for _, row := range added.Rows {
		addTally(s.counts.Find(keyOf(&row)), row.Tally)
		offered := naming{row.FEN, row.Moves}
		if held, has := s.namings[row.Key]; !has || offered.isBetterThan(held) {
			s.namings[row.Key] = offered
		}
	}
	return nil
}

func (s *sum) Total() report.Summable {
	naming := func(key string) (fen, moves string) { return s.namings[key].fen, s.namings[key].moves }
	total := &openings{Book: strings.Join(slices.Sorted(maps.Keys(s.hashes)), bookSeparator), Rows: rowsOf(s.counts, naming)}
	total.Options = s.options
	if total.mixesNamings() {
		total.setNamings(total.namesIn(s.book()))
	}
	return total
}

func (o *openings) MergeWarnings() []string {
	if strings.Contains(o.Book, bookSeparator) {
		return []string{"The reports name their openings by different books."}
	}
	return nil
}
