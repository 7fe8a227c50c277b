package main

import (
	"github.com/pgntool/pgntool/cmd/pgntool/internal/field"
	"github.com/pgntool/pgntool/cmd/pgntool/internal/output"
	"github.com/pgntool/pgntool/cmd/pgntool/internal/query"
)

// checkTemplateOutput lets a template write any kind of text, since only its author knows which.
func (r *pass) checkTemplateOutput() error {
	switch path := r.String("output"); {
	case r.String("template") == "":
		return usagef("--template needs a text, such as '{white} - {black}'")
	case r.IsSet("format"):
		return usagef("--format cannot be used with --template, which is a format of its own")
	case !output.IsText(output.Ending(path)):
		return usage(output.CheckName(path, "text"))
	}
	return nil
}

// perOfTemplate is the kind of row that the template, --rows and --unique ask for.
func (r *pass) perOfTemplate() field.Per {
	if r.Bool("unique") {
		return field.PerMove
	}
	return r.impliedPer(func(per field.Per) bool {
		_, err := query.ParseTemplate(r.String("template"), r.scope(per))
		return err == nil
	})
}
