package main

import (
	"slices"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/field"
	"github.com/pgntool/pgntool/cmd/pgntool/internal/grouping"
	"github.com/pgntool/pgntool/cmd/pgntool/internal/query"
)

// scope is the names that this run knows in such rows.
func (r *pass) scope(per field.Per) query.Scope {
	return query.Scope{Settings: &r.job.Fields, Per: per}
}

// per is the value of --per, which is a game unless the flag is given.
func (r *pass) per() (field.Per, error) {
	name, err := choice(r.Context, "per", field.Pers...)
	return field.Per(slices.Index(field.Pers, name)), err
}

// impliedPer is the first kind of row that fits what is to be written. With --rows it is a move,
// unless that and the condition are both about a player. Mistakes are left for later.
func (r *pass) impliedPer(fits func(field.Per) bool) field.Per {
	switch {
	case !r.IsSet("rows") && fits(field.PerGame):
		return field.PerGame
	case !r.IsSet("rows") && fits(field.PerPlayer):
		return field.PerPlayer
	case fits(field.PerPlayer) && !fits(field.PerGame) && r.rowsChoosePlayers():
		return field.PerPlayer
	}
	return field.PerMove
}

func (r *pass) rowsChoosePlayers() bool {
	text, _, err := r.conditionText("rows")
	if err == nil {
		_, err = query.ParseTest(text, r.scope(field.PerPlayer))
	}
	return err == nil
}

// warnOf prints what may be amiss in a flag's expressions.
func (r *pass) warnOf(flag string, expressions ...*query.Expression) {
	for _, e := range expressions {
		r.printWarnings(flag, e.Warnings)
	}
}

func (r *pass) printWarnings(flag string, warnings []string) {
	for _, warning := range warnings {
		r.console.WarnLines("--" + flag + ": warning: " + warning)
	}
}

func (r *pass) parseSplitBy() (grouping.Grouping, error) {
	groups, err := grouping.Parse(r.StringSlice("split-by"), &r.job.Fields)
	if err != nil {
		return groups, usagef("--split-by: %w", err)
	}
	if slices.Contains(groups.Names, grouping.Colour) && !r.IsSet("player") {
		return groups, usagef("--split-by colour needs --player NAME, whose colour it is")
	}
	r.warnOf("split-by", groups.Expressions()...)
	r.shapeBy(groups.Expressions()...)
	return groups, nil
}
