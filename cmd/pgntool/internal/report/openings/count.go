package openings

import (
	"slices"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/field"
	"github.com/pgntool/pgntool/cmd/pgntool/internal/grouping"
	"github.com/pgntool/pgntool/cmd/pgntool/internal/job"
	"github.com/pgntool/pgntool/cmd/pgntool/internal/report"
	"github.com/pgntool/pgntool/replay"
	"github.com/pgntool/pgntool/stats"
)

// NewCounter counts a job's games by opening, and within it by group.
func NewCounter(j *job.Job, grain stats.Grain, groups grouping.Grouping) report.Counter {
	if groups.Reads() == field.ReadsTags {
		j.Spares.Plies = stats.PliesForOpenings
	}
	book := j.Fields.Book()
	return &counter{job: j, book: book, names: stats.NewOpenings(book, grain), groups: groups, total: grouping.NewTotal(tallyWidth, addNumbers, grouping.MostRows)}
}

type counter struct {
	job    *job.Job
	book   *stats.Book
	names  *stats.Openings
	groups grouping.Grouping
	total  *grouping.Total
}

func (c *counter) NewWorker() func(*replay.Game) error {
	part := c.total.NewPart(c.job.Options.Workers)
	group := c.groups.NewWorker(c.job)
	return func(g *replay.Game) error {
		var buffer [128]byte // on the heap, it would share a cache line with another worker's
		key := grouping.Key(buffer[:0]).With([]byte(c.names.KeyOf(g)), true)
		for _, value := range group() {
			key = key.With(value, true)
		}
		addTally(part.Find(key), stats.TallyOf(g))
		return part.Spill()
	}
}

func (c *counter) Total() (report.Report, error) {
	table, err := c.total.Table()
	if err != nil {
		return nil, err
	}
	return &openings{Book: c.book.Hash(), Rows: rowsOf(table, c.names.Naming)}, nil
}

// In a [grouping.Table], a key is the opening and then the values of the group, and the numbers are a tally.
const tallyWidth = 7

func addTally(sum []int64, t stats.Tally) {
	addNumbers(sum, []int64{t.Games, t.White, t.Draws, t.Black, t.Unfinished, t.RatedGames, t.RatingSum})
}

func addNumbers(sum, added []int64) {
	for i, n := range added {
		sum[i] += n
	}
}

func keyOf(row *stats.OpeningRow) grouping.Key {
	key := grouping.Key{}.With([]byte(row.Key), true)
	for _, value := range row.Group.Values() {
		key = key.With([]byte(value), true)
	}
	return key
}

// rowsOf lists a table's rows, the most played first.
func rowsOf(table *grouping.Table, naming func(opening string) (fen, moves string)) []stats.OpeningRow {
	rows := make([]stats.OpeningRow, table.Len())
	named := map[string]stats.OpeningRow{} // so that the rows of an opening share its texts
	var values []string
	for i := range rows {
		key, n := table.Row(i)
		opening, _, group := key.Cut()
		row, isNamed := named[string(opening)]
		if !isNamed {
			row.Key = string(opening)
			row.FEN, row.Moves = naming(row.Key)
			named[row.Key] = row
		}
		for values = values[:0]; len(group) > 0; {
			var value []byte
			value, _, group = group.Cut()
			values = append(values, string(value))
		}
		row.Group = stats.NewGroup(values...)
		row.Tally = stats.Tally{Score: stats.Score{Games: n[0], White: n[1], Draws: n[2], Black: n[3], Unfinished: n[4]}, RatedGames: n[5], RatingSum: n[6]}
		rows[i] = row
	}
	slices.SortFunc(rows, func(a, b stats.OpeningRow) int { return a.Compare(&b) })
	return rows
}
