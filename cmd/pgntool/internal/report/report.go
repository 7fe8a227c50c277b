// Package report is the stored form of stats, openings and tree, and how reports add up.
package report

import (
	"errors"
	"slices"

	"github.com/pgntool/pgntool/replay/batch"
	"github.com/pgntool/pgntool/stats"
)

// Schema is the version of the JSON form. Every later release must read it.
const Schema = 1

// Report is a *Stats, an *Openings or a *Tree.
type Report interface {
	Head() *Header
	// add takes in the body of a report of the same type. tidy must follow.
	add(other Report)
	tidy()
}

// Header is what every report starts with.
type Header struct {
	Schema int    `json:"schema"`
	Kind   string `json:"report"`
	// Complete is false if an input was truncated or a shard is missing.
	Complete  bool         `json:"complete"`
	Input     batch.Counts `json:"input"`
	Truncated bool         `json:"truncated,omitempty"`
	// Options is the flags that shape the counts. Only reports that agree in them add up.
	Options map[string][]string `json:"options"`
	Sources []Source            `json:"sources"`
}

// Head gives the header of any kind of report.
func (h *Header) Head() *Header { return h }

// Stats is the report of stats.
type Stats struct {
	Header
	stats.Counts
	Rejections map[string]int64 `json:"rejections"`
}

func (s *Stats) tables() []*map[string]int64 {
	return []*map[string]int64{&s.Results, &s.Endings, &s.Outcomes, &s.Moves, &s.Speeds, &s.Ratings, &s.Lengths, &s.Years, &s.Languages, &s.Rejections}
}

func (s *Stats) add(other Report) {
	more := other.(*Stats)
	s.Games, s.Plies = s.Games+more.Games, s.Plies+more.Plies
	s.tidy()
	for i, table := range more.tables() {
		for key, n := range *table {
			(*s.tables()[i])[key] += n
		}
	}
}

func (s *Stats) tidy() {
	for _, table := range s.tables() {
		if *table == nil {
			*table = map[string]int64{}
		}
	}
}

// Openings is the report of openings.
type Openings struct {
	Header
	Book string             `json:"book"`
	Rows []stats.OpeningRow `json:"rows"`
}

func (o *Openings) add(other Report) {
	more := other.(*Openings)
	o.Book = joinBooks(o.Book, more.Book)
	o.Rows = addRows(o.Rows, more.Rows, func(row *stats.OpeningRow) [2]string { return [2]string{row.Key, row.Group} },
		func(sum, row *stats.OpeningRow) {
			sum.Merge(*row)
			sum.FEN = min(sum.FEN, row.FEN) // they differ only between books
		})
}

func (o *Openings) tidy() {
	slices.SortFunc(o.Rows, func(a, b stats.OpeningRow) int { return a.Compare(&b) })
}

// Tree is the report of tree.
type Tree struct {
	Header
	Root  string          `json:"root"`
	Games int64           `json:"games"`
	Rows  []stats.TreeRow `json:"rows"`
}

func (t *Tree) add(other Report) {
	more := other.(*Tree)
	t.Root, t.Games = min(t.Root, more.Root), t.Games+more.Games // the roots can differ in their counters only
	t.Rows = addRows(t.Rows, more.Rows, func(row *stats.TreeRow) [2]string { return [2]string{row.Position, row.SAN} },
		func(sum, row *stats.TreeRow) { sum.Merge(row.Score) })
}

func (t *Tree) tidy() { slices.SortFunc(t.Rows, func(a, b stats.TreeRow) int { return a.Compare(&b) }) }

func addRows[Row any](sum, more []Row, key func(*Row) [2]string, merge func(sum, row *Row)) []Row {
	added := make(map[[2]string]*Row, len(more))
	for i := range more {
		added[key(&more[i])] = &more[i]
	}
	for i := range sum {
		if row := added[key(&sum[i])]; row != nil {
			merge(&sum[i], row)
			delete(added, key(row))
		}
	}
	for _, row := range added {
		sum = append(sum, *row)
	}
	return sum
}

func newOfKind(kind string) (Report, error) {
	switch kind {
	case "stats":
		return &Stats{}, nil
	case "openings":
		return &Openings{Rows: []stats.OpeningRow{}}, nil
	case "tree":
		return &Tree{Rows: []stats.TreeRow{}}, nil
	}
	return nil, errors.New("it is no report of stats, openings or tree")
}
