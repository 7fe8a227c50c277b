package export

import (
	"errors"
	"fmt"
	"html"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/cell"
	"github.com/pgntool/pgntool/cmd/pgntool/internal/field"
	"github.com/pgntool/pgntool/cmd/pgntool/internal/job"
	"github.com/pgntool/pgntool/cmd/pgntool/internal/query"
)

func (p *Plan) parseTemplate(s query.Scope) (err error) {
	if len(p.Columns) > 0 {
		return errors.New("--columns cannot be used with --template, which names its own")
	}
	if p.template, err = query.ParseTemplate(p.Template, s); err != nil {
		return fmt.Errorf("--template: %w", err)
	}
	p.Expressions = p.template.Values
	return nil
}

// guardFor keeps the input's text from running in a spreadsheet or a browser. It is nil for other files.
func guardFor(ending string) query.Guard {
	switch ending {
	case "csv":
		return func(filled []byte, start int) []byte { return cell.Guard(filled, start, ",;\t") }
	case "tsv":
		return func(filled []byte, start int) []byte { return cell.Guard(filled, start, "\t") }
	case "html", "htm":
		return func(filled []byte, start int) []byte {
			return append(filled[:start], html.EscapeString(string(filled[start:]))...)
		}
	}
	return nil
}

// templateEncoder writes a line of the user's own for each row.
type templateEncoder struct {
	row  *field.Row
	fill query.Filler
}

func (*templateEncoder) beginGame() {}

func (e *templateEncoder) addRow(text *job.Text) int {
	*text = append(e.fill(*text, e.row), '\n')
	return len(*text)
}
