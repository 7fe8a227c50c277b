package main

import (
	"slices"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/console"
	"github.com/pgntool/pgntool/rules"
)

// keepAllVariants is the commands that pass games on. The others would mix the variants into one table.
var keepAllVariants = []string{"validate", "clean", "translate", "combine", "split"}

// chooseVariants follows the selection, which has read --variant.
func (r *pass) chooseVariants() error {
	r.job.Options.Variants = r.job.Fields.Variants
	if r.IsSet("variant") || slices.Contains(keepAllVariants, r.Command.Name) {
		return nil
	}
	r.job.Options.Variants = rules.OrdinaryVariants
	r.afterSummary(func() {
		if games := r.job.Totals.OtherVariants; games > 0 {
			r.console.Remark("left out " + console.Plural(games, "game") + " of variants such as Atomic, which --variant takes in")
		}
	})
	return nil
}

// soleVariant is the rules that all selected games follow, with Standard for Chess960 too.
func (r *pass) soleVariant() (_ rules.Variant, isSole bool) {
	variants := r.job.Selection.Rules()
	return variants[0], len(variants) == 1
}
