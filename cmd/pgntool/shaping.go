package main

import (
	"maps"
	"slices"
	"strconv"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/field"
	"github.com/pgntool/pgntool/cmd/pgntool/internal/query"
)

// shapingOptions adds the shared flags that change a report's counts. An option that is nil is left out.
func (r *pass) shapingOptions(own map[string][]string) map[string][]string {
	selection := r.job.Selection
	options := map[string][]string{}
	maps.Copy(options, selection.Options)
	for _, flag := range []string{"lines", "strict", "mend", "salvage", "fix-results", "dedupe", "dedupe-moves"} {
		if r.Bool(flag) {
			options[flag] = []string{"true"}
		}
	}
	r.addSeed(options)
	if r.job.Renaming != nil {
		options["rename"] = []string{r.job.Renaming.Hash()}
	}
	if set := r.job.Fields.Reference; set != nil {
		options["reference"] = []string{set.Hash()}
	}
	if r.IsSet("limit") {
		options["limit"] = []string{strconv.FormatInt(r.Int64("limit"), 10)}
	}
	if r.IsSet("book") && selection.NeedsBook() {
		options["book"] = []string{r.job.Fields.Book().Hash()} // it decides what these filters keep
	}
	maps.Copy(options, own)
	maps.DeleteFunc(options, func(_ string, values []string) bool { return len(values) == 0 })
	return options
}

// addSeed adds the seed to a report's options, if its counts depend on it.
func (r *pass) addSeed(options map[string][]string) {
	if r.job.Selection.NeedsSeed() || r.isShapedBy(func(f *field.Field) bool { return f.NeedsSeed }) {
		options["seed"] = []string{strconv.FormatInt(r.Int64("seed"), 10)}
	}
}

func (r *pass) shapeBy(expressions ...*query.Expression) {
	for _, e := range expressions {
		r.shaping = append(r.shaping, e.Fields...)
	}
}

func (r *pass) isShapedBy(such func(*field.Field) bool) bool {
	return slices.ContainsFunc(r.shaping, such)
}
