package count

import (
	"errors"
	"fmt"
	"math"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/field"
	"github.com/pgntool/pgntool/cmd/pgntool/internal/grouping"
	"github.com/pgntool/pgntool/cmd/pgntool/internal/job"
	"github.com/pgntool/pgntool/cmd/pgntool/internal/query"
	"github.com/pgntool/pgntool/cmd/pgntool/internal/report"
	"github.com/pgntool/pgntool/replay"
	"github.com/pgntool/pgntool/rules"
)

type counter struct {
	*Plan
	job      *job.Job
	mostRows int
	total    *grouping.Total
}

// NewCounter follows the plan for a job's games, and fails past mostRows.
func (p *Plan) NewCounter(j *job.Job, mostRows int) report.Counter {
	j.Spares.OnlyTags = p.reads() == field.ReadsTags
	return &counter{Plan: p, job: j, mostRows: mostRows, total: grouping.NewTotal(p.columns.width(), p.columns.add, mostRows)}
}

func (c *counter) NewWorker() func(*replay.Game) error {
	w := &worker{row: c.job.Row(), part: c.total.NewPart(c.job.Options.Workers)}
	for _, f := range query.CompileAll(c.Keys) {
		w.keys = append(w.keys, keyReader{Field: f})
	}
	for i, f := range query.CompileAll(c.Values) {
		column := len(c.Keys) + 1 + i
		w.values = append(w.values, valueReader{Field: f, kind: c.columns[column].Kind, at: c.columns.start(column)})
	}
	if c.Moves != nil {
		w.moves = c.Moves.NewScan()
	}
	if c.Players != nil {
		w.isChosen = c.Players.Compile().Truth
	}
	add := [...]func() error{field.PerGame: w.addGame, field.PerPlayer: w.addPlayers, field.PerMove: w.addMoves}[c.Per]
	return func(*replay.Game) error { return c.explain(add()) }
}

func (c *counter) explain(err error) error {
	if errors.Is(err, grouping.ErrTooManyRows) {
		return fmt.Errorf("the count has more than %d rows: give fewer or coarser keys, select fewer games, or raise --max-rows", c.mostRows)
	}
	return err
}

func (c *counter) Total() (report.Report, error) {
	table, err := c.total.Table()
	if err != nil {
		return nil, c.explain(err)
	}
	if len(c.Keys) == 0 {
		table.Find(nil) // the one row is there even without games
	}
	for row := range table.Len() {
		_, numbers := table.Row(row)
		if name := c.columns.tooLarge(numbers); name != "" {
			return nil, fmt.Errorf("%s is too large to add up exactly: divide its values by something", name)
		}
	}
	return &counts{Columns: c.columns, table: table}, nil
}

// worker counts the games of one goroutine. What all the rows of a game share is read once.
type worker struct {
	row      *field.Row
	part     *grouping.Part
	keys     []keyReader
	values   []valueReader
	moves    *query.Scan           // nil for all
	isChosen func(*field.Row) bool // nil for both players
	key      grouping.Key
}

type keyReader struct {
	*field.Field
	text  []byte
	known bool
}

type valueReader struct {
	*field.Field
	kind  kind
	at    int
	value float64
}

// read takes the values that vary within a game, or else the others.
func (w *worker) read(varying bool) {
	for i := range w.keys {
		if k := &w.keys[i]; k.Stage > field.OnGame == varying {
			k.text, k.known = k.AppendValue(k.text[:0], w.row)
		}
	}
	for i := range w.values {
		if v := &w.values[i]; v.Stage > field.OnGame == varying {
			v.value = v.Number(w.row)
		}
	}
}

func (w *worker) addRow() error {
	w.read(true)
	w.key = w.key[:0]
	for i := range w.keys {
		w.key = w.key.With(w.keys[i].text, w.keys[i].known)
	}
	numbers := w.part.Find(w.key)
	numbers[0]++
	for i := range w.values {
		if v := &w.values[i]; !math.IsNaN(v.value) {
			v.kind.take(numbers[v.at:], v.value)
		}
	}
	return w.part.Spill()
}

func (w *worker) addGame() error {
	w.read(false)
	return w.addRow()
}

func (w *worker) addPlayers() error {
	w.read(false)
	for w.row.Player = range rules.Color(2) {
		if w.isChosen != nil && !w.isChosen(w.row) {
			continue
		}
		if err := w.addRow(); err != nil {
			return err
		}
	}
	return nil
}

func (w *worker) addMoves() error {
	plies := len(w.row.Game.Moves)
	first := w.moves.Find(w.row, 0)
	if first < plies {
		w.read(false)
	}
	for i := first; i < plies; i = w.moves.Find(w.row, i+1) {
		w.row.Ply.Seek(i)
		if err := w.addRow(); err != nil {
			return err
		}
	}
	return nil
}
