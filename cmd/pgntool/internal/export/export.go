// Package export writes games or moves as tables and as lines of notation.
package export

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/field"
	"github.com/pgntool/pgntool/cmd/pgntool/internal/job"
	"github.com/pgntool/pgntool/cmd/pgntool/internal/query"
	"github.com/pgntool/pgntool/rules"
)

// Formats lists what can be written, the default first.
var Formats = []string{"jsonl", "csv", "tsv", "parquet", "san", "uci", "fen", "epd"}

// Request is what a user asks of an export.
type Request struct {
	Format string
	// Template, unless "", takes the place of the format and the columns.
	Template string
	// Ending is that of the output's name, which tells what will open a template's lines.
	Ending string
	Per    field.Per
	// HasPer is set if the user chose Per. Otherwise a format of positions has a row for each move.
	HasPer bool
	// Columns is the values of the flag, and empty for the default columns.
	Columns  []string
	Settings *field.Settings
	// Players, unless nil, chooses the rows of players.
	Players *query.Expression
	// Rows, unless nil, chooses the plies. Unique keeps of those only the first of each position.
	Rows   *query.Condition
	Unique bool
	// Level is how hard Parquet is compressed.
	Level int
}

// Plan is a checked request.
type Plan struct {
	Request
	// Expressions is the columns, or the values of the template.
	Expressions []*query.Expression
	template    *query.Template
}

// NewPlan checks a request.
func NewPlan(r Request) (_ *Plan, err error) {
	p := &Plan{Request: r}
	line, isLines := lineFormats[r.Format]
	hasPlies := r.Per == field.PerMove || line.hasPositions && !r.HasPer
	scope := query.Scope{Settings: r.Settings, Per: r.Per, HasPerFlag: true, ForExport: true}
	switch {
	case !hasPlies && (r.Rows != nil || r.Unique && !line.hasPositions):
		err = errors.New("--rows and --unique choose among plies: use --per move, or --format fen or epd without --per game; --where and --dedupe choose among games")
	case r.Template != "":
		err = p.parseTemplate(scope)
	case !isLines:
		p.Expressions, err = findColumns(r.Columns, scope)
	case r.Per == field.PerPlayer:
		err = fmt.Errorf("--per player needs a table: use --format jsonl, csv, tsv or parquet, not %s", r.Format)
	case len(r.Columns) > 0:
		err = fmt.Errorf("--columns needs a table: use --format jsonl, csv, tsv or parquet, not %s", r.Format)
	case r.Per == field.PerMove && !line.hasPositions:
		err = fmt.Errorf("--format %s writes one line a game: for moves use --format csv --per move --columns %[1]s", r.Format)
	case hasPlies:
		p.Per = field.PerMove
	}
	return p, err
}

// reads is how much of a game the rows depend on, apart from the job's selection and cut.
func (p *Plan) reads() field.Reads {
	reads := field.ReadsTags
	if p.Per == field.PerMove || len(p.Expressions) == 0 {
		reads = field.ReadsMoves
	}
	if p.Rows != nil {
		reads = max(reads, p.Rows.Reads())
	}
	if p.Players != nil {
		reads = max(reads, p.Players.Reads())
	}
	for _, e := range p.Expressions {
		reads = max(reads, e.Reads())
	}
	return reads
}

// uses reports whether a column names such a field.
func (p *Plan) uses(such func(*field.Field) bool) bool {
	return slices.ContainsFunc(p.Expressions, func(e *query.Expression) bool { return e.Uses(such) })
}

// Run exports a job's games.
func (p *Plan) Run(ctx context.Context, j *job.Job, out io.Writer) error {
	j.Options.Replay.SkipVariations = !p.needsVariations(j.Cut)
	j.Spares.OnlyTags = p.reads() == field.ReadsTags && !p.Unique
	j.Spares.TagsByName = !p.uses(func(f *field.Field) bool { return f.Type == field.TagMap })
	if p.Format == "parquet" {
		return p.writeParquet(ctx, j, out)
	}
	drain := func(text *job.Text) error { return text.Drain(out) }
	if p.template != nil {
		return run(ctx, j, p, func(r *field.Row) encoder[job.Text] {
			return &templateEncoder{r, p.template.Compile(guardFor(p.Ending))}
		}, drain)
	}
	if line, isLines := lineFormats[p.Format]; isLines {
		return run(ctx, j, p, func(r *field.Row) encoder[job.Text] { return line.newEncoder(r, p.position()) }, drain)
	}
	return p.writeTable(ctx, j, out, drain)
}

// positionOf gives one of a row's positions.
type positionOf = func(*field.Row) *rules.Position

// position is the one that a row stands for.
func (p *Plan) position() positionOf {
	has := func(name string) bool { return p.uses(func(f *field.Field) bool { return f.Name == name }) }
	switch {
	case p.Per != field.PerMove:
		return func(r *field.Row) *rules.Position { return &r.Game.Final }
	case has("fen_before") && !has("fen") && !has("epd") && !has("zobrist"):
		return func(r *field.Row) *rules.Position { return r.Ply.Before() }
	}
	return func(r *field.Row) *rules.Position { return r.Ply.After() }
}

// needsVariations reports whether replay must keep them. The scanner notes that a game has some, but not in which part.
func (p *Plan) needsVariations(cut job.Cut) bool {
	return p.uses(func(f *field.Field) bool {
		return f.NeedsVariations || cut != job.Cut{} && (f.Name == "has_variations" || f.Name == "has_comments")
	})
}
